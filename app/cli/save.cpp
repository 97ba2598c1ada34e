#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/launch.h"
#include "core/runs/runfolder.h"

#include <thread>

namespace luthier::cli {

namespace {

void save(const std::string &reference)
{
    const RunFolder run = requireLiveRun(reference);
    if (!isActive(run.status().state))
        throw badInput(tr("This run is %1, so there is nothing new to save.", stateName(run.status().state)), reference,
                       tr("See its checkpoints with \"luthier-cli checkpoints\"."));
    run.requestSave();
    while (fs::exists(run.saveFile()) && run.hasProcess())
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    const std::vector<int64_t> steps = run.checkpointSteps();
    const RunState state = run.status().state;
    if (steps.empty() || state == RunState::Failed || state == RunState::Interrupted)
        throw failure(tr("The run ended before it could save."), reference, tr("Read its log."));
    printResult({{"step", steps.back()}, {"path", run.checkpoint(steps.back()).string()}},
                filled("Saved step %1.", steps.back()));
}

} // namespace

Command saveCommand()
{
    const auto run = std::make_shared<std::string>();
    return {"save", "Have a run save a checkpoint after its current step, and go on", {runOption(run.get())}, [run] {
                save(*run);
            }};
}

} // namespace luthier::cli
