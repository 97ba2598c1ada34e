#include "app/cli/command.h"
#include "app/cli/console.h"
#include "core/base/units.h"
#include "core/recipe/cadence.h"
#include "core/recipe/recipefile.h"
#include "core/runs/retention.h"

namespace luthier::cli {

namespace {

struct CheckpointsArguments {
    std::string run;
    int64_t pin = -1;
    int64_t unpin = -1;
};

void printCheckpoints(const CheckpointsArguments &arguments)
{
    const RunFolder run = requireRun(arguments.run);
    if (arguments.pin >= 0)
        run.setPinned(arguments.pin, true);
    if (arguments.unpin >= 0)
        run.setPinned(arguments.unpin, false);
    std::vector<std::vector<std::string>> table{{"STEP", "EVAL LOSS", "SIZE", "KEPT AS"}};
    for (const CheckpointInfo &info : listCheckpoints(run)) {
        Json json{{"step", info.step},       {"path", run.checkpoint(info.step).string()},
                  {"bytes", info.bytes},     {"best", info.isBest},
                  {"pinned", info.isPinned}, {"children", info.children}};
        if (info.mark)
            json["eval_loss"] = info.mark->loss;
        if (info.mark && info.mark->accuracy)
            json["accuracy"] = *info.mark->accuracy;
        if (isJsonOutput())
            print(jsonLine(json));
        table.push_back(
            {std::to_string(info.step), info.describeMark(), formatBytes(info.bytes), info.describeProtection()});
    }
    if (!isJsonOutput())
        print(formatTable(table) + describeRetention(readRecipe(run.recipeFile())) + '\n');
}

} // namespace

Command checkpointsCommand()
{
    const auto arguments = std::make_shared<CheckpointsArguments>();
    return {"checkpoints",
            "List a run's checkpoints, and why each is kept",
            {runOption(&arguments->run),
             {"--pin", &arguments->pin, "First protect this step from deletion"},
             {"--unpin", &arguments->unpin, "First take that protection from this step"}},
            [arguments] { printCheckpoints(*arguments); }};
}

} // namespace luthier::cli
