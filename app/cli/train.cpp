#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/launch.h"
#include "core/base/system.h"
#include "core/base/units.h"
#include "core/recipe/recipefile.h"

namespace luthier::cli {
namespace {

struct Arguments {
    RecipeArguments recipe;
    std::string out;
    std::string host = "local";
    bool detach = false;
};

void train(const Arguments &arguments)
{
    const Recipe recipe = arguments.recipe.load();
    const auto out = arguments.out.empty() ? std::nullopt : std::optional(absolutePath(arguments.out));
    if (out)
        requireUnusedFolder(*out);

    // Bad input is refused before the run exists. A detached run checks very large data by itself, later.
    Watcher watcher = consoleWatcher();
    watcher.notice = {}; // they go to the run's log, which is shown
    Plan plan =
        makePlan(recipe, unixTime(), {.wholeUpToBytes = arguments.detach ? 64 * mebibyte : UINT64_MAX}, watcher);
    const StopCheck interrupted = catchStopSignals();
    const RunStatus status{.name = plan.recipe[settings::name],
                           .totalSteps = plan.recipe[settings::steps].value_or(0),
                           .created = plan.created,
                           .model = plan.recipe[settings::modelId]};
    RunClaim claim = createRun(status, recipeYaml(plan.recipe), out);
    if (arguments.detach) // it plans again from the settled recipe, where some of these no longer arise
        std::ranges::for_each(plan.notices, printNotice);
    launchRun(std::move(claim), std::move(plan), arguments.detach, interrupted);
}

} // namespace

Command trainCommand()
{
    const auto arguments = std::make_shared<Arguments>();
    return {
        "train", "Run a recipe",
        arguments->recipe.options({{"--out", &arguments->out, "A new or empty folder for the run"},
                                   {"--on", &arguments->host, "The host to run on", false, {"local"}},
                                   {"--detach", &arguments->detach, "Return at once, and train in the background"}}),
        [arguments] { train(*arguments); }};
}

} // namespace luthier::cli
