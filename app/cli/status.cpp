#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/launch.h"
#include "app/cli/runview.h"
#include "core/base/message.h"
#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/base/units.h"
#include "core/runs/diagnosis.h"
#include "core/runs/housekeeping.h"
#include "core/runs/outcome.h"
#include "core/runs/timeline.h"

namespace luthier::cli {
namespace {

void showStatus(const std::string &reference)
{
    const RunFolder run = requireLiveRun(reference);
    const RunStatus status = run.status();
    const RunHistory history = RunHistory::read(run);
    const Efficiency efficiency = efficiencyOf(history, status);
    std::vector<std::string> notices(status.warnings.begin(), status.warnings.end());
    std::ranges::move(findTroubles(history, status, silentSecondsOf(run)), std::back_inserter(notices));

    Json json = describeRun(status, run.path());
    json.update({{"disk_bytes", diskBytesOf(run)}, {"notices", notices}, {"bottleneck", efficiency.bottleneck}});
    std::vector<std::vector<std::string>> table{
        {status.name, filled("%1, at step %2 of %3", status.outcomeName(), status.step, status.totalSteps)},
        {"Disk", formatBytes(json["disk_bytes"])}};
    if (status.isRemote())
        table.push_back({"Host", status.staleSince
                                     ? filled("%1, last heard %2 ago. %3", status.host,
                                              formatDuration(unixTime() - *status.staleSince), status.activity)
                                     : status.host});
    for (const TimelineEvent &event : readTimeline(run)) {
        json["events"].push_back(
            {{"time", event.time}, {"step", event.step}, {"kind", event.kind}, {"text", event.text}});
        table.push_back({filled("%1 ago", formatDuration(unixTime() - event.time)), event.text});
    }
    for (const Phase &phase : efficiency.phases) {
        json["recent"][phase.key] = phase.seconds;
        table.push_back({phase.label, filled("%1 s a step", formatFixed(phase.seconds, 3))});
    }
    for (const Gauge &gauge : efficiency.gauges) {
        if (gauge.value)
            json["recent"][gauge.key] = *gauge.value;
        table.push_back({gauge.label, gauge.text});
    }
    notices.insert(notices.begin(), {efficiency.bottleneck, status.error});
    if (const auto outcome = RunOutcome::of(history, status)) {
        json["outcome"] = outcome->name();
        notices.push_back(outcome->text);
    }
    std::erase(notices, "");
    printResult(json, formatTable(table) + join(notices, "\n"));
}

} // namespace

Command statusCommand()
{
    const auto run = std::make_shared<std::string>();
    return {"status",
            "Show where a run's time and energy go, and what seems wrong with it",
            {runOption(run.get())},
            [run] { showStatus(*run); }};
}

} // namespace luthier::cli
