#pragma once

#include "core/runs/linetailer.h"
#include "core/runs/runfolder.h"

namespace luthier::cli {

/// Shows a run in the terminal by reading its folder, as the window does.
class RunView
{
public:
    enum class Content { Log, Metrics };

    RunView(RunFolder run, Content content);

    /// Passes over what is there already.
    void skipExisting();
    /// Prints what is new, and the progress bar.
    void refresh();

private:
    RunFolder m_run;
    Content m_content;
    LineTailer m_tailer;
    double m_notBefore = 0;
    double m_skippedAt = 0; ///< the same moment, on the steady clock
};

/// The run's status with its folder, as `runs --json` gives it.
Json describeRun(const RunStatus &status, const fs::path &path);

} // namespace luthier::cli
