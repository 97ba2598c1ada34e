#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/launch.h"
#include "app/cli/runview.h"
#include "core/engine/train/session.h"
#include "core/hosts/localhost.h"
#include "core/recipe/recipefile.h"
#include "core/runs/checkpoints.h"

namespace luthier::cli {
namespace {

struct Arguments {
    std::string run;
    std::vector<std::string> overrides;
    bool detach = false;
    bool claimed = false;
};

void changeRecipe(const RunFolder &run, const std::vector<std::string> &overrides)
{
    const Recipe before = readRecipe(run.recipeFile());
    const Recipe after = RecipeArguments{run.recipeFile(), overrides}.load();
    for (const SettingInfo *setting : allSettings()) {
        if (!setting->mayChangeOnResume && before.text(*setting) != after.text(*setting)) {
            throw badInput(tr("This setting cannot change within a run."), std::string(setting->key),
                           tr("Start a new run from this one's checkpoint, with model.id=RUN@STEP."));
        }
    }
    writeFileAtomically(run.recipeFile(), recipeYaml(after));
}

void resume(const Arguments &arguments)
{
    const StopCheck interrupted = catchStopSignals();
    const RunFolder run = requireRun(arguments.run);
    if (arguments.claimed) {
        try {
            trainRun(inheritedClaim(run), std::nullopt, interrupted);
        } catch (const Error &) {
            if (run.status().state != RunState::Failed) // else it is in the log, where standard error also goes
                throw;
        }
        return;
    }

    const RunStatus status = run.status();
    if (status.state == RunState::Finished && fs::exists(run.checkpoint(status.step))
        && !findDamage(run.checkpoint(status.step)))
        return printResult(describeRun(status, run.path()), tr("The run %1 has already finished.", status.name));
    RunClaim claim = claimRun(run);
    if (!arguments.overrides.empty())
        changeRecipe(run, arguments.overrides);
    launchRun(std::move(claim), std::nullopt, arguments.detach, interrupted);
}

} // namespace

Command resumeCommand()
{
    const auto arguments = std::make_shared<Arguments>();
    return {"resume",
            "Go on with a run from its newest intact checkpoint",
            {runOption(&arguments->run),
             {"OVERRIDES", &arguments->overrides, "key=value, for the settings that may change on resume"},
             {"--detach", &arguments->detach, "Return at once, and train in the background"},
             {claimedFlag, &arguments->claimed, ""}},
            [arguments] { resume(*arguments); }};
}

} // namespace luthier::cli
