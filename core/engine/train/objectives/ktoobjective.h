#pragma once

#include "core/engine/train/objectives/objective.h"

namespace luthier {

/// Learning from replies that are each rated good or bad: KTO (Ethayarajh et al., 2024), as TRL computes it.
class KtoObjective : public Objective
{
public:
    explicit KtoObjective(const ObjectiveInputs &inputs);

    /// It measures the step's KL divergence at once, as every part's loss depends on that.
    StepWork split(std::vector<Example> examples, std::optional<Random> random, int64_t partTokens) override;

private:
    struct Part {
        std::vector<TextGroup> texts; ///< each alone in its group
        std::vector<double> signs;    ///< 1 for a good reply, and -1 for a bad one
        at::Tensor referenceSums;
    };

    /// The prompt of one with the reply of another.
    ScoredText mismatched(const Example &asking, const Example &answering) const;
    /// Fills in the part's referenceSums, and returns by how much the model's sum over `others` exceeds the
    /// reference's.
    at::Tensor lookAhead(Part &part, std::vector<TextGroup> others) const;

    Policy m_policy;
    Policy m_reference;
    double m_beta;
    double m_goodWeight;
    double m_badWeight;
    size_t m_maxLength;
    StopCheck m_stopRequested;
};

} // namespace luthier
