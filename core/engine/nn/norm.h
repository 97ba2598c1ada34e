#pragma once

#include "core/engine/nn/parameterloader.h"

namespace luthier {

/// The family's norm, or nothing where the layout names none.
class Norm
{
public:
    Norm(const NormLayout &layout, const ModelConfig &config, ParameterLoader &loader);

    /// Normalises each run of the layout's size along the last dimension.
    at::Tensor forward(const at::Tensor &x) const;

private:
    at::Tensor m_weight;
    at::Tensor m_bias;
    double m_epsilon;
    bool m_plusOne;
};

} // namespace luthier
