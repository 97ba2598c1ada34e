#pragma once

#include "core/engine/nn/parameter.h"
#include "core/engine/optim/bytemoments.h"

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
        bool onHost = false;   ///< the moments come to the device a slice at a time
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
    const NamedTensors &state() const { return m_state; }

private:
    /// Tensors that are updated in one call.
    struct Group {
        double weightDecay;
        std::vector<at::Tensor> values;
        std::vector<at::Tensor> gradients;
        std::vector<at::Tensor> means;
        std::vector<at::Tensor> squares;

        void update(int64_t step, double learningRate) const;
    };

    /// A flat run of values whose moments must be fetched or expanded first.
    struct Slice {
        double weightDecay;
        at::Tensor values;
        at::Tensor gradients;
        at::Tensor moments; ///< fp32, [2, values]; or else:
        ByteMoments bytes;
    };

    void addSlices(const Slice &whole);

    std::vector<Group> m_groups;
    std::vector<Slice> m_slices;
    std::vector<at::Tensor> m_gradients;
    NamedTensors m_state;
};

} // namespace luthier
