#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/runview.h"
#include "core/runs/history.h"

namespace luthier::cli {

Command metricsCommand()
{
    const auto reference = std::make_shared<std::string>();
    return {"metrics", "Print a run's metrics as CSV", {runOption(reference.get())}, [reference] {
                const RunFolder run = requireRun(*reference);
                if (isJsonOutput())
                    RunView(run, RunView::Content::Metrics).refresh();
                else
                    print(metricsCsv(run));
            }};
}

} // namespace luthier::cli
