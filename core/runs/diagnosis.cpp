#include "core/runs/diagnosis.h"

#include "core/base/message.h"
#include "core/base/units.h"
#include "core/runs/runstatus.h"
#include <cmath>

namespace luthier {
namespace {

std::string percent(double share)
{
    return formatFixed(100 * share, 0) + '%';
}

/// A mean of consecutive losses, with its standard error.
struct Level {
    double mean;
    double error;
};

Level levelOf(const Series &series, size_t first, size_t count)
{
    const double mean = series.summarise(first, first + count).mean();
    double squares = 0;
    for (size_t index = first; index < first + count; ++index)
        squares += std::pow(series[index] - mean, 2);
    return {mean, std::sqrt(squares) / static_cast<double>(count)};
}

std::optional<std::string> findOverfitting(const RunHistory &history)
{
    const Series &held = history.eval["loss"];
    size_t best = 0;
    for (size_t index = 1; index < held.size(); ++index)
        best = held[index] < held[best] ? index : best;
    if (best + 2 >= held.size() || held.summarise(held.size() - 2).low < 1.02 * held[best])
        return std::nullopt;
    const Series &loss = history.train["loss"];
    const auto step = static_cast<size_t>(history.eval.along(Axis::Steps)[best]);
    const size_t span = std::max<size_t>(1, (loss.size() - std::min(step, loss.size())) / 3);
    if (!(loss.summarise(loss.size() - span).mean() < loss.summarise(step, step + span).mean()))
        return std::nullopt;
    return tr("The model is overfitting: the training loss still falls, but the evaluation loss has risen since step "
              "%1. Use the checkpoint nearest to that step, or add data.",
              step);
}

std::optional<std::string> findClimb(const Series &loss)
{
    const auto describe = [](double from, double to) {
        return tr("The run is diverging: the loss has climbed from %1 to %2 and stays there. Start again with a lower "
                  "train.learning_rate or a longer warm-up.",
                  formatFixed(from, 2), formatFixed(to, 2));
    };
    if (loss.size() < 3)
        return std::nullopt;
    const size_t span = std::clamp<size_t>(loss.size() / 10, 5, 1000);
    double lowest = INFINITY;
    for (size_t first = 0; first + 2 * span <= loss.size(); first += span)
        lowest = std::min(lowest, loss.summarise(first, first + span).mean());
    // Every one of the last losses must be high, or one bad batch would count.
    const Series::Summary last = loss.summarise(loss.size() - std::min(span, std::max<size_t>(2, loss.size() / 2)));
    if (last.count > 0 && last.low >= 1.5 * lowest + 0.1)
        return describe(lowest, last.mean());
    // A loss that leaps at once has no calm stretch to compare with, only that of the untouched model.
    if (last.count > 0 && last.low >= 1.5 * loss[0] + 1)
        return describe(loss[0], last.mean());
    return std::nullopt;
}

/// Only a run that has never learnt anything: a curve that flattens out later is as it should be.
std::optional<std::string> findPlateau(const Series &loss)
{
    const size_t span = std::min<size_t>(loss.size() / 3, 5000);
    if (span < 20)
        return std::nullopt;
    const Level start = levelOf(loss, 0, span);
    const Level end = levelOf(loss, loss.size() - span, span);
    if (!(std::abs(start.mean - end.mean) < std::hypot(start.error, end.error) + 0.002 * start.mean))
        return std::nullopt;
    return tr("Learning has stalled: after %1 steps the loss is where it started. Raise train.learning_rate, or check "
              "what is trained on the Data page.",
              loss.size());
}

std::string describeBottleneck(const Efficiency &efficiency)
{
    double total = 0;
    for (const Phase &phase : efficiency.phases)
        total += phase.seconds;
    const std::map<std::string_view, std::pair<double, std::string>> remedies{
        {"generate_s", {0.4, tr("Lower grpo.max_completion_length, or speed up the reward program.")}},
        {"exchange_s", {0.2, tr("Raise train.batch_size, or use a faster network.")}},
        {"data_s", {0.2, tr("Put the data on a faster disk.")}},
        {"optimizer_s", {0.2, tr("A larger train.batch_size makes updates rarer.")}},
        {"eval_s", {0.2, tr("Raise train.eval_every, or lower data.eval_rows.")}},
        {"save_s", {0.1, tr("Raise train.save_every.")}}};
    const Phase *worst = nullptr;
    for (const Phase &phase : efficiency.phases) {
        const auto remedy = remedies.find(phase.key);
        if (remedy != remedies.end() && phase.seconds > remedy->second.first * total
            && (!worst || phase.seconds > worst->seconds))
            worst = &phase;
    }
    if (worst)
        return tr("%1 takes %2 of the time. %3", worst->label, percent(worst->seconds / total),
                  remedies.at(worst->key).second);
    const auto gauge = [&](std::string_view key) {
        return std::ranges::find(efficiency.gauges, key, &Gauge::key)->value;
    };
    if (gauge("gpu_share").value_or(1) < 0.7)
        return tr("The GPU often waits for work. Raise train.micro_batch_tokens or train.batch_size.");
    if (!gauge("gpu_share") && gauge("cpu_share").value_or(1) < 0.7)
        return tr("The run gets only %1 of its cores. Other programs may be using them.", percent(*gauge("cpu_share")));
    if (gauge("mfu").value_or(1) < 0.4)
        return tr("Small operations and memory traffic are the limit, as with small models or few tokens at a time.");
    return tr("Matrix products are the limit, as they should be.");
}

} // namespace

std::optional<std::string> findDivergence(const RunHistory &history)
{
    return history.train["reward"].size() == 0 ? findClimb(history.train["loss"]) : std::nullopt;
}

std::vector<std::string> findTroubles(const RunHistory &history, const RunStatus &status, double silentSeconds)
{
    std::vector<std::string> troubles;
    if (history.train.size() == 0)
        return troubles;
    if (history.train["reward"].size() == 0) { // GRPO's loss says nothing
        const Series &loss = history.train["loss"];
        for (const auto &trouble : {findClimb(loss), findOverfitting(history), findPlateau(loss)}) {
            if (trouble)
                troubles.push_back(*trouble);
        }
    }
    const double usual = history.train.along(Axis::Seconds).back() / static_cast<double>(history.train.size());
    if (status.state == RunState::Running && status.activity.empty() && usual > 0 && silentSeconds > 60 + 10 * usual)
        troubles.push_back(tr("The run has stalled: a step usually takes %1, and this one is far overdue. The computer "
                              "may be swapping, or a disk not answering.",
                              formatDuration(usual)));
    return troubles;
}

double silentSecondsOf(const RunFolder &run)
{
    std::error_code absent;
    const fs::file_time_type written = fs::last_write_time(run.metricsFile(), absent);
    return absent ? 0 : std::chrono::duration<double>(fs::file_time_type::clock::now() - written).count();
}

Efficiency efficiencyOf(const RunHistory &history, const RunStatus &status)
{
    Efficiency efficiency;
    const MetricTable &train = history.train;
    if (train.size() == 0)
        return efficiency;
    const auto recent = [&](const char *key) {
        const auto values = train[key].summarise(train.size() - std::min<size_t>(train.size(), 100));
        return values.count > 0 ? std::optional(values.mean()) : std::nullopt;
    };
    const auto perStep = [&](const MetricTable &table) {
        const auto values = table["seconds"].summarise();
        return values.count > 0 ? std::optional(values.sum / static_cast<double>(train.size())) : std::nullopt;
    };
    for (const auto &[key, label, seconds] : {std::tuple{"data_s", tr("Reading data"), recent("data_s")},
                                              {"generate_s", tr("Generating"), recent("generate_s")},
                                              {"forward_s", tr("Forward"), recent("forward_s")},
                                              {"backward_s", tr("Backward"), recent("backward_s")},
                                              {"exchange_s", tr("Waiting for other workers"), recent("exchange_s")},
                                              {"optimizer_s", tr("The optimizer"), recent("optimizer_s")},
                                              {"eval_s", tr("Evaluating"), perStep(history.eval)},
                                              {"save_s", tr("Saving"), perStep(history.save)}}) {
        if (seconds)
            efficiency.phases.push_back({key, label, *seconds});
    }

    using Format = std::function<std::string(double)>;
    const auto add = [&](const char *key, const std::string &label, const char *counter, const Format &format) {
        const std::optional<double> value = recent(key);
        const auto reason = status.unavailable.find(counter);
        efficiency.gauges.push_back(
            {key, label, value,
             value ? format(*value) : tr("Unavailable. %1", reason == status.unavailable.end() ? "" : reason->second)});
    };
    const auto inUnit = [](const char *pattern, double unit) {
        return [=](double value) { return tr(pattern, formatFixed(value / unit, 1)); };
    };
    add("cpu_share", tr("CPU"), "cpu_share", percent);
    add("gpu_share", tr("GPU"), "gpu_share", percent);
    add("mfu", tr("Model FLOP utilisation"), "mfu",
        [](double share) { return tr("%1 of the best matrix rate measured here", percent(share)); });
    add("memory_bytes_per_s", tr("Memory bandwidth"), "cache_misses",
        inUnit(trLater("%1 GB/s, from cache misses"), 1e9));
    add("cache_misses", tr("Cache misses"), "cache_misses", inUnit(trLater("%1 million a step"), 1e6));
    add("power_w", tr("Power"), "power_w", inUnit(trLater("%1 W"), 1));
    add("energy_j", tr("Energy"), "power_w", [&](double step) {
        return tr("%1 J a step, %2 Wh in all", formatFixed(step, 1),
                  formatFixed(train["energy_j"].summarise().sum / 3600, 1));
    });
    add("tokens_per_j", tr("Tokens per joule"), "power_w", inUnit("%1", 1));
    efficiency.bottleneck = describeBottleneck(efficiency);
    return efficiency;
}

} // namespace luthier
