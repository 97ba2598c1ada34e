#pragma once

#include "core/engine/optim/schedule.h"
#include "core/engine/train/device/stepmeter.h"
#include "core/engine/train/trainingparts.h"

#include <cmath>

namespace luthier {

/// Turns a step's loss into updates of the weights: accumulation, loss scaling, clipping and the schedule.
class Updater
{
public:
    struct Outcome {
        double loss;
        double gradientNorm;
        bool isFinite() const { return std::isfinite(loss) && std::isfinite(gradientNorm); }
    };

    /// `lossScale` is the one that checkpoints store.
    Updater(const TrainingParts &parts, StepMeter &meter, double &lossScale, std::function<void()> beforeUpdate);

    const Schedule &schedule() const { return m_schedule; }
    /// Whether the weights are those of no step: from its first update until endStep().
    bool isMidUpdate() const { return m_isMidUpdate; }

    /// Adds up the team's parts of a loss, and their gradients if any are being recorded.
    at::Tensor accumulate(const StepWork &work, const StopCheck &stopRequested);
    /// All of a step's updates. It gives the outcome of the first, or of one that was not finite and so not applied.
    Outcome learn(const StepWork &work, int64_t step, const StopCheck &stopRequested);
    /// If scaling the loss made its gradient overflow, halves the scale.
    bool backsOff(const Outcome &outcome);
    void endStep(int64_t step);

private:
    double lossScale() const;

    TrainedModel &m_model;
    AdamW &m_optimizer;
    const Team &m_team;
    StepMeter &m_meter;
    double &m_lossScale;
    std::function<void()> m_beforeUpdate;
    Schedule m_schedule;
    double m_maxGradientNorm;
    bool m_isMidUpdate = false;
};

} // namespace luthier
