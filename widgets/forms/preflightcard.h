#pragma once

#include "core/tasks/predict/preflight.h"
#include <QFrame>
#include <QString>

class QLabel;
class QPushButton;

namespace luthier {

class JobBar;
class ShareBar;

/// What the recipe will need, against what its host has.
class PreflightCard : public QFrame
{
    Q_OBJECT

public:
    PreflightCard();

    /// Until the next result. The last one stays, greyed out.
    void setPending(const Recipe &recipe, const QString &host);
    void setPreflight(const Preflight &preflight);
    /// Why there is no prediction.
    void setObstacle(const QString &reason);
    /// While this computer has nothing else to do, the card times a recipe that it has no speed for by itself.
    void setIdle(bool isIdle);

Q_SIGNALS:
    void fitRequested(const luthier::Fitting &fitting);
    void measured();

protected:
    void showEvent(QShowEvent *) override { measureUnasked(); }

private:
    void measure();
    void measureUnasked();

    Recipe m_recipe;
    QString m_host;
    std::optional<Fitting> m_fitting;
    bool m_isIdle = false;
    bool m_lacksSpeed = false;
    bool m_wasMeasured = false; ///< since the recipe changed
    QWidget *m_figures;
    QLabel *m_summary;
    ShareBar *m_bar;
    QLabel *m_memory;
    QLabel *m_time;
    QLabel *m_disk;
    QLabel *m_verdict;
    QLabel *m_changed;
    QPushButton *m_fit;
    QPushButton *m_force;
    JobBar *m_measuring;
};

} // namespace luthier
