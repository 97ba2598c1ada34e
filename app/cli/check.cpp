#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/launch.h"
#include "core/base/system.h"
#include "core/base/units.h"
#include "core/engine/train/trial.h"
#include "core/preflight/preflight.h"
#include "core/runs/runfolder.h"

namespace luthier::cli {
namespace {

struct Arguments {
    RecipeArguments recipe;
    std::string out;
    std::string host = "local";
    std::string speed = "auto";
    bool fit = false;
};

void measure(Preflight &preflight, const Plan &plan, const Workload &workload)
{
    showProgress(0, tr("Timing a scale model"));
    const Speed speed = measureSpeed(plan, workload, preflight.target);
    preflight.time = estimateTime(plan, workload, speed);
    if (std::ranges::any_of(listRuns(), [](const RunListing &run) { return isActive(run.status.state); }))
        printNotice(tr("A run is going on, so this speed is that of a shared computer, and is not kept."));
    else
        speed.remember(plan, workload, preflight.target);
}

void report(const Preflight &preflight, const std::optional<Fitting> &applied)
{
    Json json{{"ok", preflight.problems.empty()},
              {"problems", preflight.problems},
              {"memory_bytes", std::llround(preflight.memory.total())},
              {"free_bytes", preflight.target.freeBytes},
              {"disk_bytes", std::llround(preflight.diskBytes)},
              {"download_bytes", std::llround(preflight.downloadBytes)}};
    std::vector<std::vector<std::string>> table{{tr("Memory"), preflight.describeMemory()}};
    for (const MemoryEstimate::Part &part : preflight.memory.parts()) {
        json["memory"][part.key] = std::llround(part.bytes);
        table.push_back({"  " + part.label, formatBytes(std::llround(part.bytes))});
    }
    table.push_back({tr("Time"), preflight.describeTime()});
    table.push_back({tr("Disk"), preflight.describeDisk()});
    if (preflight.time)
        json["step_seconds"] = preflight.time->stepSeconds;
    if (preflight.time && preflight.time->seconds)
        json["seconds"] = *preflight.time->seconds;
    if (const auto &fitting = applied ? applied : preflight.fitting) {
        json["fit"] = Json::object();
        for (const auto &[setting, value] : fitting->changes)
            json["fit"][std::string(setting->key)] = value;
    }
    print(isJsonOutput() ? jsonLine(json) : (applied ? applied->describe() + '\n' : "") + formatTable(table));
}

Preflight examine(const Arguments &arguments, std::optional<Fitting> &applied)
{
    Recipe recipe = arguments.recipe.load();
    const auto out = arguments.out.empty() ? std::nullopt : std::optional(absolutePath(arguments.out));
    const Machine machine = Machine::here();
    for (Watcher watcher = consoleWatcher();; watcher.notice = {}) {
        const Plan plan = makePlan(recipe, unixTime(), preflightExtent, watcher);
        const Workload workload = Workload::of(plan);
        Preflight preflight = Preflight::of(plan, workload, machine, out);
        if (arguments.fit && preflight.fitting && !applied) {
            applied = preflight.fitting;
            for (const auto &[setting, value] : applied->changes)
                recipe.set(*setting, value);
            continue;
        }
        if (preflight.problems.empty()
            && (arguments.speed == "measure" || (arguments.speed == "auto" && !preflight.time)))
            measure(preflight, plan, workload);
        return preflight;
    }
}

void check(const Arguments &arguments)
{
    std::optional<Fitting> applied;
    Preflight preflight;
    try {
        preflight = examine(arguments, applied);
    } catch (...) {
        if (isJsonOutput())
            print(jsonLine({{"ok", false}, {"problems", Json::array({currentError().what()})}}));
        throw;
    }
    report(preflight, applied);
    if (!preflight.problems.empty())
        throw failure(join(preflight.problems, "\n"), {}, {});
}

} // namespace

Command checkCommand()
{
    const auto arguments = std::make_shared<Arguments>();
    return {"check", "Predict a run's memory, time and disk, and look for what would stop it",
            arguments->recipe.options(
                {{"--on", &arguments->host, "The host to run on", false, {"local"}},
                 {"--out", &arguments->out, "The folder that the run would get"},
                 {"--fit", &arguments->fit, "If memory is short, check the fastest settings that fit, and name them"},
                 {"--speed",
                  &arguments->speed,
                  "Whether to time a scale model; auto does so unless an earlier timing holds",
                  false,
                  {"auto", "measure", "skip"}}}),
            [arguments] { check(*arguments); }};
}

} // namespace luthier::cli
