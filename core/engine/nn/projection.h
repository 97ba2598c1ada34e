#pragma once

#include "core/engine/nn/batch.h"
#include "core/engine/nn/parameterloader.h"
#include "core/engine/ops/linear.h"

namespace luthier {

/// One or more linear modules over the same input, as a single product.
class Projection
{
public:
    Projection(const ProjectionLayout &layout, const ModelConfig &config, ParameterLoader &loader,
               bool mayQuantize = true);

    /// For x with one row per token of the batch, each under its sequence's adapter.
    at::Tensor forward(const at::Tensor &x, const Batch &batch) const;
    /// For any rows, with no adapter.
    at::Tensor forward(const at::Tensor &x) const;

private:
    std::vector<ops::LoraTerm> termsOf(const Adapter *adapter) const;
    /// DoRA: gives each output its trained magnitude. `y` includes the bias, which keeps its size.
    at::Tensor rescaled(const at::Tensor &y, const Adapter *adapter) const;

    std::vector<LinearModule> m_modules;
    ops::WeightPointer m_weight;
    at::Tensor m_bias;
};

} // namespace luthier
