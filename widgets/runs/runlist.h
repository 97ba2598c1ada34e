#pragma once

#include "core/runs/runfolder.h"

#include <QListWidget>

namespace luthier {

/// The runs, newest first, each with its colour, state and step.
class RunList : public QListWidget
{
    Q_OBJECT

public:
    RunList();

    /// Keeps the selection on the same run.
    void setRuns(const std::vector<RunListing> &runs);
    /// Null if there is none.
    const RunListing *currentRun() const;
    /// False if the run is not listed.
    bool select(const QString &path);

Q_SIGNALS:
    /// Another run, or news of the same one.
    void currentRunChanged();

private:
    std::vector<RunListing> m_runs;
};

} // namespace luthier
