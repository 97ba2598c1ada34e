#pragma once

#include "core/engine/train/objectives/sftobjective.h"

namespace luthier {

/// Distillation on the data's replies: the mean divergence from a teacher's distribution at each trained token, which
/// is the generalised Jensen-Shannon divergence of Agarwal et al. (2024), as TRL computes it.
class DistillObjective : public SftObjective
{
public:
    explicit DistillObjective(const ObjectiveInputs &inputs);

private:
    at::Tensor scoresOf(const Trained &tokens) const override;

    Policy m_teacher;
    double m_beta;
    double m_temperature;
};

} // namespace luthier
