#include "core/engine/nn/feedforward.h"

namespace luthier {

Mlp::Mlp(const MlpSpec &spec, ParameterLoader &loader)
    : m_input(spec.input, loader)
    , m_output(spec.output, loader)
    , m_between{spec.activation, spec.gated, spec.clamp}
{
}

at::Tensor Mlp::forward(const at::Tensor &x, const Batch &batch) const
{
    return m_output.forward(m_between.of(m_input.forward(x, batch)), batch);
}

} // namespace luthier
