#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/launch.h"
#include "app/cli/runview.h"

#include <thread>

namespace luthier::cli {
namespace {

struct LogsArguments {
    std::string run;
    bool follow = false;
};

void showLog(const LogsArguments &arguments)
{
    const RunFolder run = requireLiveRun(arguments.run);
    RunView view(run, RunView::Content::Log);
    while (arguments.follow && run.hasProcess()) {
        view.refresh();
        std::this_thread::sleep_for(std::chrono::milliseconds(200));
    }
    view.refresh();
    hideProgress();
}

} // namespace

Command logsCommand()
{
    const auto arguments = std::make_shared<LogsArguments>();
    return {"logs",
            "Print a run's log",
            {runOption(&arguments->run), {"-f,--follow", &arguments->follow, "Go on printing until the run ends"}},
            [arguments] { showLog(*arguments); }};
}

} // namespace luthier::cli
