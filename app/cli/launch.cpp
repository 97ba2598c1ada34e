#include "app/cli/launch.h"

#include "app/cli/console.h"
#include "app/cli/runview.h"
#include "core/engine/train/session.h"
#include "core/hosts/localhost.h"
#include "core/recipe/recipefile.h"

#include <condition_variable>
#include <thread>

namespace luthier::cli {
namespace {

/// Only this thread writes to the terminal, so a reader that is slow or gone cannot hold up the trainer.
std::jthread watch(const RunFolder &folder)
{
    const auto view =
        std::make_shared<RunView>(folder, isJsonOutput() ? RunView::Content::Metrics : RunView::Content::Log);
    view->skipExisting();
    return std::jthread([view](const std::stop_token &stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any sleeper;
        try {
            for (bool last = false; !last; view->refresh())
                last =
                    sleeper.wait_for(lock, stop, std::chrono::milliseconds(200), [&] { return stop.stop_requested(); });
        } catch (...) {
            printNotice(tr("The run can no longer be shown here: %1", currentError().what()));
        }
    });
}

} // namespace

void launchRun(RunClaim claim, std::optional<Plan> plan, bool detach, const StopCheck &interrupted)
{
    const RunFolder folder = claim.folder;
    if (detach) {
        startDetached(claim);
    } else {
        const std::jthread viewer = watch(folder);
        trainRun(std::move(claim), std::move(plan), interrupted);
    }
    const RunStatus status = folder.status();
    printResult(describeRun(status, folder.path()),
                tr("The run %1 is %2, in %3", status.name, stateName(status.state), folder.path()));
}

std::vector<Option> RecipeArguments::options(std::vector<Option> own)
{
    own.insert(own.begin(), {{"RECIPE", &path, "A YAML file, or the first key=value", true},
                             {"OVERRIDES", &overrides, "key=value, such as train.steps=60"}});
    return own;
}

Recipe RecipeArguments::read() const
{
    Recipe recipe;
    std::error_code unreadable;
    if (contains(path, "=") && findSetting(path.substr(0, path.find('='))) && !fs::exists(path, unreadable))
        applyOverride(recipe, path);
    else
        recipe = readRecipe(path);
    for (const std::string &assignment : overrides)
        applyOverride(recipe, assignment);
    return recipe;
}

Recipe RecipeArguments::load() const
{
    Recipe recipe = read();
    recipe.validate();
    return recipe;
}

} // namespace luthier::cli
