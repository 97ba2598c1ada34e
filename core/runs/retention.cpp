#include "core/runs/retention.h"

#include "core/base/message.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/runs/checkpoints.h"
#include "core/runs/lineage.h"
#include "core/runs/metrics.h"
#include "core/runs/runwriter.h"

#include <fstream>
#include <set>

namespace luthier {

namespace {

std::vector<int64_t> deleteUnprotected(const RunFolder &run, const std::set<int64_t> &steps)
{
    std::vector<CheckpointInfo> checkpoints;
    try {
        checkpoints = steps.empty() ? checkpoints : listCheckpoints(run);
    } catch (const Error &error) { // a queue that cannot be read may need any of them, and must not end the run
        appendToLog(run, filled("No checkpoint is deleted. %1", error.what()));
    }
    const fs::path leaving = run.checkpointsFolder() / ".deleted"; // so that none is ever seen half gone
    std::vector<int64_t> deleted;
    for (const CheckpointInfo &checkpoint : checkpoints) {
        if (!steps.contains(checkpoint.step) || checkpoint.isProtected())
            continue;
        fs::remove_all(leaving);
        if (moveUnlessHeld(run.checkpoint(checkpoint.step), leaving))
            deleted.push_back(checkpoint.step);
    }
    fs::remove_all(leaving);
    return deleted;
}

} // namespace

std::map<int64_t, EvalMark> readEvalMarks(const RunFolder &run)
{
    std::map<int64_t, EvalMark> marks;
    std::optional<double> since;
    for (const MetricsLine &line : readMetrics(run, "eval")) {
        if (!line.figure("loss"))
            continue;
        if (const auto own = line.figure(examplesSinceKey); std::exchange(since, own) != own)
            marks.clear();
        marks[line.step] = {*line.figure("loss"), line.isScored ? line.figure("accuracy") : std::nullopt};
    }
    return marks;
}

std::vector<CheckpointInfo> listCheckpoints(const RunFolder &run)
{
    const std::map<int64_t, EvalMark> marks = readEvalMarks(run);
    const std::vector<ChildRun> children = childrenOf(run);
    std::vector<CheckpointInfo> checkpoints;
    for (const int64_t step : run.checkpointSteps()) {
        CheckpointInfo info{.step = step, .isPinned = run.isPinned(step)};
        if (marks.contains(step))
            info.mark = marks.at(step);
        for (const ChildRun &child : children) {
            if (child.step == step)
                info.children.push_back(child.name);
        }
        std::error_code gone; // the trainer may be deleting it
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
        checkpoints, {}, [](const CheckpointInfo &info) { return info.mark.value_or(EvalMark{INFINITY}).rank(); });
    if (best != checkpoints.end() && best->mark)
        best->isBest = true;
    return checkpoints;
}

std::vector<int64_t> pruneCheckpoints(const RunFolder &run, int64_t keepLast)
{
    std::vector<int64_t> steps = run.checkpointSteps();
    steps.resize(std::max<int64_t>(0, std::ssize(steps) - std::max<int64_t>(keepLast, 1)));
    return deleteUnprotected(run, {steps.begin(), steps.end()});
}

std::vector<int64_t> thinCheckpoints(const RunFolder &run, int64_t interval)
{
    const std::vector<int64_t> steps = run.checkpointSteps();
    std::set<int64_t> spare;
    for (size_t next = 1; next < steps.size(); ++next) {
        if ((steps[next - 1] - 1) / interval == (steps[next] - 1) / interval)
            spare.insert(steps[next - 1]);
    }
    for (const MetricsLine &line : spare.empty() ? std::vector<MetricsLine>() : readMetrics(run, "save")) {
        if (line.isRequested)
            spare.erase(line.step);
    }
    return deleteUnprotected(run, spare);
}

std::string CheckpointInfo::describeMark() const
{
    if (!mark)
        return {};
    const std::string loss = formatFixed(mark->loss, 4);
    return mark->accuracy ? tr("%1 (%2% right)", loss, formatFixed(100 * *mark->accuracy, 1)) : loss;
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
