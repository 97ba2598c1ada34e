#include "core/engine/nn/feedforward.h"

namespace luthier {

Mlp::Mlp(const MlpSpec &spec, ParameterLoader &loader, int64_t slices)
    : m_input(spec.input, loader, slices)
    , m_output(spec.output, loader, slices)
    , m_between{spec.activation, spec.gated, spec.clamp}
{
}

at::Tensor Mlp::activate(const at::Tensor &x) const
{
    return m_between.of(x);
}

at::Tensor Mlp::forward(const at::Tensor &x, const Batch &batch) const
{
    return m_output.forward(activate(m_input.forward(x, batch)), batch);
}

at::Tensor Mlp::forwardSlice(const at::Tensor &x, size_t slice) const
{
    return m_output.forwardSlice(activate(m_input.forwardSlice(x, slice)), slice);
}

at::Tensor Mlp::forwardGrouped(const at::Tensor &x, const at::Tensor &ends) const
{
    return m_output.forwardGrouped(activate(m_input.forwardGrouped(x, ends)), ends);
}

} // namespace luthier
