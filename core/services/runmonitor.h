#pragma once

#include "core/runs/runfolder.h"
#include "core/services/backgroundjob.h"
#include "core/services/runnews.h"

#include <QTimer>

namespace luthier {

/// Watches the list of runs, and one run in detail, by reading their folders.
class RunMonitor : public QObject
{
    Q_OBJECT

public:
    explicit RunMonitor(QObject *parent = nullptr);

    /// Reports this run's metrics and log from their start. An empty path follows none.
    void follow(const QString &path);
    void refresh();

Q_SIGNALS:
    /// Also once at the start, even with no runs.
    void runsChanged(const std::vector<luthier::RunListing> &runs);
    void newsArrived(const luthier::RunNews &news);
    void failed(const QString &message);

private:
    struct Tailers;

    void readNews();
    void reportFailure(const QString &message);

    QTimer m_timer;
    std::optional<std::vector<RunListing>> m_runs;
    std::shared_ptr<Tailers> m_tailers;
    QString m_lastFailure;
    BackgroundJob m_listing;
    BackgroundJob m_reading;
};

} // namespace luthier
