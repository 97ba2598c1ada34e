#pragma once

#include "core/runs/runfolder.h"
#include <QFrame>
#include <map>

class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace luthier {

/// Edits a run's name, tags and notes. What was typed is also saved when the card moves on or is hidden.
class LabelsCard : public QFrame
{
    Q_OBJECT

public:
    LabelsCard();

    /// Null for none.
    void setRun(const RunListing *run);

Q_SIGNALS:
    void saved();
    void failed(const QString &message);

protected:
    void hideEvent(QHideEvent *event) override;

private:
    struct Texts {
        QString name;
        QString tags;
        QString notes;
    };

    void save();

    std::map<fs::path, Texts> m_unsaved; ///< what could not be saved when the card moved on
    RunListing m_run;
    QLineEdit *m_name;
    QLineEdit *m_tags;
    QPlainTextEdit *m_notes;
    QPushButton *m_save;
};

} // namespace luthier
