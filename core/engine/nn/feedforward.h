#pragma once

#include "core/engine/nn/projection.h"
#include "core/engine/ops/gating.h"
#include "core/model/mlpspec.h"

namespace luthier {

class Mlp
{
public:
    Mlp(const MlpSpec &spec, ParameterLoader &loader);

    /// For x with one row per token of the batch, each under its sequence's adapter.
    at::Tensor forward(const at::Tensor &x, const Batch &batch) const;

private:
    Projection m_input;
    Projection m_output;
    ops::Nonlinearity m_between;
};

} // namespace luthier
