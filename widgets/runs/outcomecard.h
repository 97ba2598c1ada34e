#pragma once

#include "core/runs/outcome.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace luthier {

/// Says whether a finished run helped, and leads on to what is next. Hidden while there is nothing to say.
class OutcomeCard : public QFrame
{
    Q_OBJECT

public:
    OutcomeCard();

    void setOutcome(const std::optional<RunOutcome> &outcome);
    /// `best` is that of the run's sweep, or null.
    void setSweep(const RunListing &run, const RunListing *best);

Q_SIGNALS:
    void compareRequested();
    void deployRequested();
    void runRequested(const QString &path);

private:
    QLabel *m_text;
    QLabel *m_sweep;
    QPushButton *m_showBest;
    QPushButton *m_deploy;
    QString m_best;
};

} // namespace luthier
