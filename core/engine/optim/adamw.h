#pragma once

#include "core/engine/nn/parameter.h"

namespace luthier {

/// AdamW with PyTorch's betas and epsilon, over fp32 parameters. As in Transformers' Trainer, biases and norm
/// weights do not decay.
class AdamW
{
public:
    AdamW(std::vector<Parameter> parameters, double weightDecay);

    void zeroGradients();
    /// Scales the gradients down to `maxNorm` (0 for no limit), and returns their norm from before.
    at::Tensor clipGradients(double maxNorm);
    /// `step` counts from 1.
    void update(int64_t step, double learningRate);

    /// Views of the moments, named after the tensors of the model's files. Writing to them restores a state.
    NamedTensors state() const;

private:
    struct Group {
        double weightDecay;
        std::vector<Parameter> parameters;
        std::vector<at::Tensor> values;
        std::vector<at::Tensor> gradients;
        std::vector<at::Tensor> means;
        std::vector<at::Tensor> squares;
    };

    std::vector<Group> m_groups;
    std::vector<at::Tensor> m_gradients;
};

} // namespace luthier
