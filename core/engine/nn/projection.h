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
    /// For modules that are the experts' in turn; see ops::groupedLinear().
    at::Tensor forwardByExpert(const at::Tensor &x, const at::Tensor &ends) const;

private:
    /// `dropoutKeys` may be undefined.
    at::Tensor adapted(const at::Tensor &x, const Adapter *adapter, const at::Tensor &dropoutKeys) const;
    std::vector<ops::LoraTerm> termsOf(const Adapter *adapter) const;
    /// DoRA: what gives each output its trained magnitude.
    at::Tensor factorsOf(const Adapter &adapter) const;

    std::vector<LinearModule> m_modules;
    ops::WeightPointer m_weight;
    at::Tensor m_bias;
};

} // namespace luthier
