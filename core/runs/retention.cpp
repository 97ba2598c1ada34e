#include "core/runs/retention.h"

#include "core/base/message.h"
#include "core/base/strings.h"
#include "core/runs/linetailer.h"
#include "core/runs/queue.h"
#include "core/runs/runwriter.h"

#include <fstream>

namespace luthier {

std::map<int64_t, double> readEvalLosses(const RunFolder &run)
{
    std::map<int64_t, double> losses;
    for (const Json &line : readJsonLines(run.metricsFile(), "\"eval\"")) {
        if (line.value("kind", Json()) == "eval" && line.value("loss", Json()).is_number()
            && line.value("step", Json()).is_number())
            losses[line["step"]] = line["loss"];
    }
    return losses;
}

std::vector<CheckpointInfo> listCheckpoints(const RunFolder &run)
{
    const std::map<int64_t, double> losses = readEvalLosses(run);
    const std::vector<RunListing> runs = listRuns();
    const Queue queue = Queue::read();
    std::vector<CheckpointInfo> checkpoints;
    for (const int64_t step : run.checkpointSteps()) {
        CheckpointInfo info{.step = step, .isPinned = run.isPinned(step)};
        if (losses.contains(step))
            info.evalLoss = losses.at(step);
        std::error_code gone; // the trainer may be deleting it
        for (const RunListing &other : runs) {
            if (fs::equivalent(other.status.model, run.checkpoint(step), gone))
                info.children.push_back(other.status.name);
        }
        for (const QueueEntry &entry : queue.entries) {
            if (entry.run.empty() && fs::equivalent(entry.model, run.checkpoint(step), gone))
                info.children.push_back(entry.name);
        }
        for (const fs::directory_entry &file : fs::directory_iterator(run.checkpoint(step), gone)) {
            if (const uint64_t size = file.file_size(gone); !gone)
                info.bytes += size;
        }
        if (uint64_t bytes = 0; std::ifstream(run.checkpoint(step) / absenceName) >> bytes) {
            info.bytes = bytes;
            info.isOnHost = true;
        }
        checkpoints.push_back(std::move(info));
    }
    const auto best = std::ranges::min_element(
        checkpoints, {}, [](const CheckpointInfo &info) { return info.evalLoss.value_or(INFINITY); });
    if (best != checkpoints.end() && best->evalLoss)
        best->isBest = true;
    return checkpoints;
}

std::vector<int64_t> pruneCheckpoints(const RunFolder &run, int64_t keepLast)
{
    std::vector<CheckpointInfo> checkpoints;
    try {
        checkpoints = listCheckpoints(run);
    } catch (const Error &error) { // a queue that cannot be read may need any of them, and must not end the run
        appendToLog(run, filled("No checkpoint is deleted. %1", error.what()));
    }
    const fs::path leaving = run.checkpointsFolder() / ".deleted"; // so that none is ever seen half gone
    std::vector<int64_t> deleted;
    for (int64_t i = 0; i < std::ssize(checkpoints) - std::max<int64_t>(keepLast, 1); ++i) {
        if (checkpoints[i].isProtected())
            continue;
        fs::remove_all(leaving);
        fs::rename(run.checkpoint(checkpoints[i].step), leaving);
        deleted.push_back(checkpoints[i].step);
    }
    fs::remove_all(leaving);
    return deleted;
}

std::string describeRetention(std::optional<int64_t> keepLast)
{
    return keepLast ? tr("Kept: the last %1, the best, pinned ones, and any that another run starts from.", *keepLast)
                    : tr("Every checkpoint is kept.");
}

std::string CheckpointInfo::describeProtection() const
{
    std::vector<std::string> reasons;
    if (isBest)
        reasons.push_back(tr("best"));
    if (isOnHost)
        reasons.push_back(tr("on the host"));
    if (isPinned)
        reasons.push_back(tr("pinned"));
    if (!children.empty())
        reasons.push_back(tr("start of %1", join(children, ", ")));
    return join(reasons, ", ");
}

} // namespace luthier
