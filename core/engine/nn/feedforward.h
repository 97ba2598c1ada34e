#pragma once

#include "core/engine/nn/projection.h"
#include "core/engine/ops/gating.h"
#include "core/model/mlpspec.h"

namespace luthier {

class Mlp
{
public:
    /// The spec may be a stack of experts, which Projection cuts into `slices`.
    Mlp(const MlpSpec &spec, ParameterLoader &loader, int64_t slices = 1);

    /// These do what Projection's of the same names do.
    at::Tensor forward(const at::Tensor &x, const Batch &batch) const;
    at::Tensor forwardSlice(const at::Tensor &x, size_t slice) const;
    at::Tensor forwardGrouped(const at::Tensor &x, const at::Tensor &ends) const;

private:
    at::Tensor activate(const at::Tensor &x) const;

    Projection m_input;
    Projection m_output;
    ops::Nonlinearity m_between;
};

} // namespace luthier
