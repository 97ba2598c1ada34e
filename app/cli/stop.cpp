#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/launch.h"
#include "app/cli/runview.h"
#include "core/base/message.h"
#include "core/runs/runstatus.h"

#include <thread>

namespace luthier::cli {
namespace {

struct StopArguments {
    std::string run;
    bool noWait = false;
};

void stop(const StopArguments &arguments)
{
    const RunFolder run = requireLiveRun(arguments.run);
    if (isActive(run.status().state))
        run.requestStop();
    if (!arguments.noWait && run.status().state == RunState::Stale)
        printNotice(tr("Its host is out of reach, and will be told when it is back."));
    while (!arguments.noWait && run.hasProcess())
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    const RunStatus status = run.status();
    printResult(describeRun(status, run.path()),
                filled("The run %1 is %2 at step %3.", status.name, stateName(status.state), status.step));
}

} // namespace

Command stopCommand()
{
    const auto arguments = std::make_shared<StopArguments>();
    return {
        "stop",
        "Save a checkpoint and stop a run",
        {runOption(&arguments->run), {"--no-wait", &arguments->noWait, "Return without waiting for the run to stop"}},
        [arguments] { stop(*arguments); }};
}

} // namespace luthier::cli
