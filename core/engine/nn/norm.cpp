#include "core/engine/nn/norm.h"

#include "core/engine/ops/rmsnorm.h"

#include <ATen/ops/layer_norm.h>

namespace luthier {

Norm::Norm(const NormLayout &layout, const ModelConfig &config, ParameterLoader &loader)
    : m_epsilon(config.normEpsilon)
    , m_plusOne(config.family->normWeightPlusOne)
{
    if (layout.name.empty())
        return;
    m_weight = loader.vector({{layout.name + ".weight", layout.size}});
    if (config.family->layerNorm)
        m_bias = loader.vector({{layout.name + ".bias", layout.size}});
}

at::Tensor Norm::forward(const at::Tensor &x) const
{
    if (!m_weight.defined())
        return x;
    if (m_bias.defined())
        return at::layer_norm(x.to(at::kFloat), m_weight.sizes(), m_weight, m_bias, m_epsilon).to(x.scalar_type());
    return ops::rmsNorm(x, m_plusOne ? m_weight.add(1) : m_weight, m_epsilon);
}

} // namespace luthier
