#pragma once

#include "core/engine/optim/adamw.h"
#include "core/engine/optim/schedule.h"
#include "core/engine/train/objective.h"
#include "core/engine/train/trainee.h"
#include "core/engine/train/trainerstate.h"
#include "core/plan/plan.h"
#include "core/runs/runwriter.h"

namespace luthier {

inline constexpr const char *optimizerFile = "optimizer.safetensors";

/// The one training loop: accumulation, clipping, schedule, evaluation, checkpoints and stopping.
class Trainer
{
public:
    struct Parts {
        const Plan &plan;
        const Trainee &trainee;
        AdamW &optimizer;
        const Objective &objective;
        RunWriter &run;
    };

    /// `state` is where the run stands: at the start, or at the checkpoint that the parts were loaded from.
    Trainer(const Parts &parts, TrainerState state, StopCheck stopRequested);

    /// Trains to the last step. A stop drops the unfinished step, saves the last whole one and throws Cancelled.
    void train();

private:
    void takeStep();
    void evaluate();
    void save();
    bool isDue(int64_t interval) const;
    std::vector<Example> examplesOf(std::span<const RowRef> rows) const;
    /// Adds up the parts of a loss, and their gradients if any are being recorded.
    at::Tensor accumulate(const StepWork &work) const;
    [[noreturn]] void refuseNonFinite(const std::vector<RowRef> &rows) const;
    double secondsLeft() const;

    const Plan &m_plan;
    const Trainee &m_trainee;
    AdamW &m_optimizer;
    const Objective &m_objective;
    RunWriter &m_run;
    TrainerState m_state;
    StopCheck m_stopRequested;
    Schedule m_schedule;
    Sampler m_sampler;
    int64_t m_savedStep;

    int64_t m_timedSteps = 0;
    double m_stepSeconds = 0; ///< a running mean
    double m_evalSeconds = 0;
};

} // namespace luthier
