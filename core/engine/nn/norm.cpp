#include "core/engine/nn/norm.h"

#include "core/engine/ops/rmsnorm.h"

#include <ATen/ops/layer_norm.h>
#include <ATen/ops/ones.h>

namespace luthier {

Norm::Norm(const NormSpec &spec, ParameterLoader &loader)
    : m_epsilon(spec.epsilon)
    , m_plusOne(spec.plusOne)
{
    if (!spec.exists())
        return;
    if (spec.name.empty())
        m_weight = at::ones({spec.size}, at::TensorOptions(loader.compute().device));
    else
        m_weight = loader.vector({{spec.name + ".weight", spec.size}});
    if (spec.centres)
        m_bias = loader.vector({{spec.name + ".bias", spec.size}});
}

at::Tensor Norm::forward(const at::Tensor &x) const
{
    if (!m_weight.defined())
        return x;
    if (m_bias.defined() && x.is_cpu()) // where ATen takes weights of another type
        return at::layer_norm(x, m_weight.sizes(), m_weight, m_bias, m_epsilon);
    if (m_bias.defined())
        return at::layer_norm(x.to(at::kFloat), m_weight.sizes(), m_weight, m_bias, m_epsilon).to(x.scalar_type());
    return ops::rmsNorm(x, m_plusOne ? m_weight.add(1) : m_weight, m_epsilon);
}

} // namespace luthier
