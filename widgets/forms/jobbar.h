#pragma once

#include "widgets/services/clijob.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QWidget>

namespace luthier {

class Banner;

/// The button that starts a command, then its progress with a way to stop it, then its outcome.
/// The button has the bar's name; the others add "Status", "Stop" and "Error" to it.
class JobBar : public QWidget
{
    Q_OBJECT

public:
    /// The status bar calls its work `activity`, or else by the action. Work with an empty one is not worth a word.
    JobBar(const QString &name, const QString &action, const char *role = "primary",
           const std::optional<QString> &activity = {});

    CliJob &job() { return m_job; }
    /// Why the command cannot start; empty if it can.
    void setObstacle(const QString &reason);
    void showOutcome(const QString &text);
    /// For a failure before the command starts.
    void showError(const QString &message);
    /// Puts a button for a second command beside the first. It is hidden while either runs.
    void addButton(QPushButton *button);
    /// Stops the command, and forgets how the last one ended.
    void clear();

Q_SIGNALS:
    void requested();

private:
    void showState(bool isRunning);

    CliJob m_job;
    QPushButton *m_start;
    QPushButton *m_stop;
    QPushButton *m_other = nullptr;
    QHBoxLayout *m_row;
    QLabel *m_status;
    QProgressBar *m_progress;
    Banner *m_error;
    QString m_obstacle;
};

} // namespace luthier
