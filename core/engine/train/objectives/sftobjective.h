#pragma once

#include "core/engine/nn/outputs.h"
#include "core/engine/nn/scoring.h"
#include "core/engine/train/objectives/objective.h"

namespace luthier {

/// Supervised fine-tuning and pre-training: the mean negative log-probability of all the step's trained tokens.
class SftObjective : public Objective
{
public:
    explicit SftObjective(const ObjectiveInputs &inputs);

    StepWork split(std::vector<Example> examples, std::optional<Random> random, int64_t partTokens) override;

protected:
    /// The tokens of a part that are learnt.
    struct Trained {
        const std::vector<Passage> &passages; ///< each of their positions predicts one
        bool sharesStarts;
        at::Tensor hidden; ///< the model's output there
        const std::vector<int64_t> &ids;
    };

    /// For each of them, the negative of its loss.
    virtual at::Tensor scoresOf(const Trained &tokens) const;
    Policy policy() const { return {&m_decoder, m_adapter}; }

private:
    struct Part {
        std::vector<Example> examples;
        std::optional<uint64_t> dropoutKey;
        bool sharesStarts;
        double tokenWeight;
        double balanceWeight; ///< per example, or per document of packed text
    };

    /// `spared` is how many tokens of a step it would leave out at least.
    bool sharingPays(int64_t spared) const;
    at::Tensor lossOf(const Part &part) const;
    /// The balance of experts counts every token of each sequence, so nothing is shared or left out.
    at::Tensor balancedLossOf(const Part &part, const std::vector<Passage> &passages,
                              const std::vector<int64_t> &targets) const;

    const Decoder &m_decoder;
    const Adapter *m_adapter;
    double m_balanceWeight; ///< in training, of the examples' mean expert-balance loss
};

} // namespace luthier
