#pragma once

#include "core/engine/nn/parameterloader.h"

namespace luthier {

/// Does nothing where the spec has no norm.
class Norm
{
public:
    Norm(const NormSpec &spec, ParameterLoader &loader);

    /// Normalises each run of the spec's size along the last dimension.
    at::Tensor forward(const at::Tensor &x) const;

private:
    at::Tensor m_weight;
    at::Tensor m_bias;
    double m_epsilon;
    bool m_plusOne;
};

} // namespace luthier
