#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/engine.h"
#include "app/cli/forward.h"
#include "app/cli/recipearguments.h"
#include "core/base/json.h"
#include "core/base/message.h"
#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/base/units.h"
#include "core/hosts/connection/engine.h"
#include "core/hosts/connection/remotemachine.h"
#include "core/hosts/kinds/resources.h"
#include "core/hosts/remoteinputs.h"
#include "core/net/hub/hubclient.h"
#include "core/recipe/setting.h"
#include "core/runs/runfolder.h"
#include "core/runs/runstatus.h"
#include "core/tasks/plan/plan.h"
#include "core/tasks/predict/preflight.h"

#include <optional>
#include <string>
#include <vector>

namespace luthier::cli {
namespace {

struct CheckArguments : RunArguments {
    std::string speed = "auto";
    bool fit = false;
};

void measureOnHost(Preflight &preflight, const Plan &plan)
{
    const Watcher watcher = consoleWatcher();
    const RemoteMachine host = machineForCommands(preflight.resources.host, watcher);
    RemoteInputs inputs(host, watcher);
    const Recipe recipe = inputs.recipe(plan.recipe);
    inputs.send();
    std::vector<std::string> words{"--json", "check", "--speed=measure", "--"};
    for (const SettingInfo *setting : allSettings()) {
        if (recipe.isGiven(*setting))
            words.push_back(filled("%1=%2", setting->key, recipe.text(*setting)));
    }
    showProgress(0, tr("Timing a scale model"));
    const Json result = parseJson(openEngine(host, words, inputs.secrets(join(words, " ")), {})->succeed());
    const auto nodes = static_cast<double>(preflight.resources.nodes);
    preflight.time = {result.at("step_seconds").get<double>() / nodes,
                      result.contains("seconds") ? std::optional(result["seconds"].get<double>() / nodes)
                                                 : std::nullopt};
}

void measure(Preflight &preflight, const Plan &plan, const Workload &workload)
{
    showProgress(0, tr("Timing a scale model"));
    const Speed speed = requireEngine().measureSpeed(plan, workload, preflight.target);
    preflight.time = estimateTime(plan, workload, speed, preflight.target);
    if (std::ranges::any_of(listRuns(), [](const RunListing &run) { return run.status.isActiveHere(); }))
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
    if (!preflight.resources.knowsMemory)
        json.erase("free_bytes");
    std::vector<std::vector<std::string>> table{{"Memory", preflight.describeMemory()}};
    for (const MemoryEstimate::Part &part : preflight.memory.parts()) {
        json["memory"][part.key] = std::llround(part.bytes);
        table.push_back({"  " + part.label, formatBytes(std::llround(part.bytes))});
    }
    table.push_back({"Time", preflight.describeTime()});
    table.push_back({"Disk", preflight.describeDisk()});
    if (const auto &theirs = preflight.maxText)
        json["maxtext"] = {{"module", theirs->module}, {"file", theirs->file}, {"settings", theirs->words}};
    if (preflight.time)
        json["step_seconds"] = preflight.time->stepSeconds;
    if (preflight.time && preflight.time->seconds)
        json["seconds"] = *preflight.time->seconds;
    if (const auto &fitting = applied ? applied : preflight.fitting) {
        json["fit"] = Json::object();
        for (const auto &[setting, value] : fitting->changes)
            json["fit"][std::string(setting->key)] = value;
    }
    print(isJsonOutput()
              ? jsonLine(json)
              : (applied ? applied->describe() + '\n' : "") + preflight.describe() + "\n\n" + formatTable(table)
                    + (preflight.maxText ? '\n' + preflight.maxText->describe() + '\n' : ""));
}

Preflight examine(const CheckArguments &arguments, std::optional<Fitting> &applied)
{
    Recipe recipe = arguments.recipe.load();
    const auto out = arguments.folder();
    const HostResources resources = resourcesOf(arguments.host);
    for (Watcher watcher = consoleWatcher();; watcher.notice = {}) {
        const Plan plan = makePlanFor(resources, recipe, preflightExtent, watcher);
        const Workload workload = Workload::of(plan);
        Preflight preflight = Preflight::of(plan, workload, resources, out);
        if (arguments.fit && preflight.fitting && !applied) {
            applied = preflight.fitting;
            for (const auto &[setting, value] : applied->changes)
                recipe.set(*setting, value);
            continue;
        }
        if (preflight.problems.empty() && resources.host != localHost && !resources.slice
            && arguments.speed == "measure")
            measureOnHost(preflight, plan);
        else if (preflight.problems.empty() && resources.host == localHost
                 && (arguments.speed == "measure" || (arguments.speed == "auto" && !preflight.time && hasEngine())))
            measure(preflight, plan, workload);
        return preflight;
    }
}

void check(const CheckArguments &arguments)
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
    const auto arguments = std::make_shared<CheckArguments>();
    return {"check", "Predict a run's memory, time and disk, and look for what would stop it",
            arguments->options(
                {{"--fit", &arguments->fit,
                  "If memory or disk is short, check the fastest settings that fit, and name them"},
                 {"--speed",
                  &arguments->speed,
                  "Whether to time a scale model; auto does so on this computer, unless an earlier timing holds",
                  false,
                  {"auto", "measure", "skip"}}}),
            [arguments] { check(*arguments); }};
}

} // namespace luthier::cli
