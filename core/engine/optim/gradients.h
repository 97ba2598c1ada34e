#pragma once

#include <ATen/core/Tensor.h>

#include <span>

namespace luthier {

/// Dense fp32 gradients on one device, treated as a whole. An adapter has hundreds, each too small to share among a
/// CPU's threads.
class GradientSet
{
public:
    void add(const at::Tensor &gradient);

    at::Device device() const { return m_tensors.at(0).device(); }
    void zero() const;
    /// `factor` has no dimensions.
    void scale(const at::Tensor &factor) const;
    /// Of each, in fp64.
    at::Tensor norms() const;

private:
    struct Stretch {
        size_t tensor;
        std::span<float> values;
    };

    std::vector<at::Tensor> m_tensors;
    std::vector<Stretch> m_stretches; ///< on a CPU, each a task
};

} // namespace luthier
