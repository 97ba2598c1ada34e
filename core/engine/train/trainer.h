#pragma once

#include "core/engine/train/checkpointer.h"
#include "core/engine/train/device/profiler.h"
#include "core/engine/train/imageprefetch.h"
#include "core/engine/train/updater.h"
#include "core/tasks/plan/resumption.h"

#include <optional>
#include <vector>

namespace luthier {

/// The one training loop. It takes the steps, and decides when to evaluate, save and stop.
class Trainer
{
public:
    /// `state` is where the run stands: at the start, or at the checkpoint that the parts were loaded from.
    Trainer(const TrainingParts &parts, TrainerState state, StopCheck stopRequested);

    /// Trains to the last step. A stop drops the unfinished step, saves the last whole one and throws Cancelled.
    void train();

private:
    /// What the metrics have already of the step that a run resumes from.
    struct Written {
        bool evaluation = false;
        bool samples = false;
    };
    struct Measured {
        double seconds = 0;
        double tokensPerSecond = 0;
        std::optional<uint64_t> memoryBytes;
        MetricValues figures; ///< the method's, then the hardware's
    };

    /// A step's examples, with their images on the way.
    struct Fetched {
        int64_t position;
        std::vector<Example> examples;
        ImagePrefetch images;
    };

    /// Where memory runs out before the weights have moved, it halves the micro-batch and tries again.
    void withinMemory(void (Trainer::*work)());
    void takeProfiledStep();
    void takeStep();
    Measured measure(const StepWork &work, double flops);
    void writeMetrics(int64_t step, const StepWork &work, const Updater::Outcome &outcome, const Measured &measured);
    void showProgress(double loss, const Measured &measured);
    void restoreTotals();
    /// What is due between steps.
    void review(Written written);
    void evaluate();
    /// How many evaluations have followed the best one.
    int64_t evaluationsSinceBest() const;
    bool stopsEarly() const;
    bool isDue(int64_t interval) const;
    std::vector<Example> examplesOf(std::span<const RowRef> rows) const;
    /// Those of the step that starts at this position in the data.
    Fetched fetch(int64_t position);
    StepWork split(std::vector<Example> examples, std::optional<Random> random);
    [[noreturn]] void refuseNonFinite(const std::vector<RowRef> &rows) const;
    double secondsLeft() const;

    TrainingParts m_parts;
    const Plan &m_plan;
    TrainedModel &m_model;
    RunWriter &m_run;
    const Team &m_team;
    TrainerState m_state;
    StopCheck m_teamAsked;     ///< a team stops only between steps, where all can do so together
    StopCheck m_stopRequested; ///< empty in a team
    Sampler m_sampler;
    int64_t m_totalSteps;
    int64_t m_saveInterval;
    int64_t m_evalInterval;
    int64_t m_partTokens;
    StepMeter m_meter;
    Updater m_updater;
    Checkpointer m_checkpointer;
    std::optional<Profiler> m_profiler;
    bool m_hasImages = m_plan.data.hasImages();
    std::optional<Fetched> m_next;

    int64_t m_timedSteps = 0;
    double m_stepSeconds = 0; ///< a running mean
    double m_evalSeconds = 0;
};

} // namespace luthier
