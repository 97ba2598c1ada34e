#include "core/runs/outcome.h"

#include "core/base/units.h"
#include "core/runs/retention.h"

#include <numeric>
#include <ranges>

namespace luthier {
namespace {

/// One figure over a run's evaluations.
struct Course {
    double first;
    double best;
    double last;
    int64_t bestStep;

    // For a loss, by more than its noise.
    bool hasFallen() const { return best < 0.99 * first; }
    bool hasRisenAgain() const { return !(last < 1.02 * best + 0.01); }
};

std::optional<Course> courseOf(const MetricTable &evaluations, const char *key, bool risesWhenBetter)
{
    const Series &values = evaluations[key];
    if (values.size() < 2 || !std::isfinite(values[0]) || evaluations.along(Axis::Steps)[0] != 0)
        return std::nullopt;
    size_t best = 0;
    for (size_t index = 1; index < values.size(); ++index)
        best = (risesWhenBetter ? values[index] > values[best] : values[index] < values[best]) ? index : best;
    return Course{values[0], values[best], values[values.size() - 1],
                  static_cast<int64_t>(evaluations.along(Axis::Steps)[best])};
}

RunOutcome withoutGain(const Message &finding)
{
    return {RunOutcome::Kind::NoBetter,
            tr("It did not help: on held-out rows, %1. Try more epochs, another learning rate or more data.", finding)};
}

RunOutcome withGain(const Message &finding, const Course &course, bool hasFallenBack)
{
    if (!hasFallenBack)
        return {RunOutcome::Kind::Helped, tr("It helped: on held-out rows, %1.", finding)};
    return {RunOutcome::Kind::Overfitted,
            tr("It helped until step %1, and then overfitted: on held-out rows, %2, but got worse again. Use the best "
               "checkpoint, not the last.",
               course.bestStep, finding)};
}

RunOutcome judgedByReward(const Course &reward)
{
    if (!(reward.best > reward.first))
        return withoutGain(tr("the reward never rose above %1", formatFixed(reward.first, 2)));
    return withGain(tr("the reward rose from %1 to %2", formatFixed(reward.first, 2), formatFixed(reward.best, 2)),
                    reward, reward.last < std::midpoint(reward.first, reward.best));
}

RunOutcome judgedByAnswers(const Course &accuracy, const Course &loss)
{
    const auto share = [](double value) { return formatFixed(100 * value, 0) + '%'; };
    if (!(accuracy.best > accuracy.first) && loss.hasFallen())
        return {RunOutcome::Kind::Unknown,
                tr("It is unclear whether it helped: on held-out rows the loss fell, but the share of right answers "
                   "never rose above %1. Try more epochs, or hold out more rows.",
                   share(accuracy.first))};
    if (!(accuracy.best > accuracy.first))
        return withoutGain(tr("the share of right answers never rose above %1", share(accuracy.first)));
    return withGain(tr("the share of right answers rose from %1 to %2", share(accuracy.first), share(accuracy.best)),
                    accuracy, loss.hasRisenAgain() && accuracy.last < accuracy.best);
}

} // namespace

const char *RunOutcome::name() const
{
    return std::array{"helped", "overfitted", "no_better", "diverged", "unknown"}.at(static_cast<size_t>(kind));
}

std::optional<RunOutcome> RunOutcome::of(const RunHistory &history, const RunStatus &status)
{
    if (status.state != RunState::Finished || history.train.size() == 0
        || history.train.along(Axis::Steps).back() < static_cast<double>(status.step))
        return std::nullopt;
    if (status.hasDiverged)
        return RunOutcome{Kind::Diverged, tr("It diverged, so its last checkpoint is of no use.")};
    if (history.eval[examplesSinceKey].size() > 0)
        return RunOutcome{Kind::Unknown, tr("Its held-out rows changed on the way. Compare it with its base model.")};
    if (const auto reward = courseOf(history.eval, "reward", true))
        return judgedByReward(*reward);
    const auto loss = courseOf(history.eval, "loss", false);
    if (!loss)
        return RunOutcome{Kind::Unknown,
                          tr("No held-out rows tell whether it helped. Try it on questions of your own.")};

    // Beside a margin, the accuracy is that of preferences, which starts at zero whatever the model.
    if (const auto accuracy = courseOf(history.eval, "accuracy", true); accuracy && history.eval["margin"].size() == 0)
        return judgedByAnswers(*accuracy, *loss);
    if (!loss->hasFallen())
        return withoutGain(tr("the loss stayed near %1 or rose", formatFixed(loss->first, 2)));
    return withGain(tr("the loss fell from %1 to %2", formatFixed(loss->first, 2),
                       formatFixed(loss->best, loss->best < 0.1 ? 3 : 2)),
                    *loss, loss->hasRisenAgain());
}

const RunListing *bestOfSweep(const RunListing &run, const std::vector<RunListing> &runs)
{
    const RunListing *best = nullptr;
    int count = 0;
    for (const RunListing &other : runs) {
        const RunStatus &status = other.status;
        // Equal fingerprints mean equal held-out rows, without which losses cannot be compared.
        if (run.labels.swept.empty() || status.state != RunState::Finished || !status.evalLoss
            || !std::isfinite(*status.evalLoss) || status.dataFingerprint != run.status.dataFingerprint
            || !std::ranges::equal(std::views::keys(other.labels.swept), std::views::keys(run.labels.swept)))
            continue;
        ++count;
        best = !best || status.evalLoss < best->status.evalLoss ? &other : best;
    }
    return count > 1 ? best : nullptr;
}

} // namespace luthier
