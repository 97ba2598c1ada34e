#pragma once

#include "core/engine/nn/parameter.h"
#include "core/engine/optim/adamupdates.h"
#include "core/engine/optim/gradients.h"

#include <functional>

namespace luthier {

/// AdamW with PyTorch's betas and epsilon, over fp32 parameters. As in Transformers' Trainer, biases and norm
/// weights do not decay.
class AdamW
{
public:
    struct Options {
        double weightDecay = 0;
        bool eightBit = false; ///< for the moments of tensors of 4,096 values or more
        bool onHost = false;   ///< the moments stay in the host's memory
    };

    AdamW(const std::vector<Parameter> &parameters, const Options &options);

    void zeroGradients();
    void scaleGradients(double factor);
    /// Scales the gradients down to `maxNorm` (0 for no limit), and returns their norm from before.
    /// `widen` turns the norms of the parameters held here into those of the whole ones.
    at::Tensor clipGradients(double maxNorm, const std::function<at::Tensor(const at::Tensor &)> &widen = {});
    /// `step` counts from 1.
    void update(int64_t step, double learningRate);

    /// Views of the moments, named after the tensors of the model's files. Writing to them restores a state.
    const NamedTensors &state() const;

private:
    std::vector<AdamGroup> m_groups;
    std::vector<AdamRun> m_runs;
    /// With a GPU's kernel, it does all the runs.
    std::optional<AdamRunTable> m_table;
    GradientSet m_gradients;
    NamedTensors m_state;
};

} // namespace luthier
