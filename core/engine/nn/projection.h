#pragma once

#include "core/engine/nn/batch.h"
#include "core/engine/nn/parameterloader.h"
#include "core/engine/ops/linear.h"

namespace luthier {

/// One or more linear modules over the same input, as a single product.
class Projection
{
public:
    /// Modules that are experts' in turn can be cut into equal `slices`, each a product of its own.
    Projection(const ProjectionSpec &spec, ParameterLoader &loader, int64_t slices = 1, bool mayQuantize = true);

    /// For x with one row per token of the batch, each under its sequence's adapter.
    at::Tensor forward(const at::Tensor &x, const Batch &batch) const;
    /// For any rows, with no adapter.
    at::Tensor forwardSlice(const at::Tensor &x, size_t slice = 0) const;
    /// For experts that are not cut into slices; see ops::groupedLinear().
    at::Tensor forwardGrouped(const at::Tensor &x, const at::Tensor &ends) const;

    /// What an adapter changes: the terms are added to the product, and DoRA's factors, if any, multiply the sum.
    struct Update {
        std::vector<ops::LoraTerm> terms;
        at::Tensor factors;
    };
    /// These two are for other products than forward()'s, without gradients. The matrix is [outputs, inputs].
    at::Tensor matrix(at::ScalarType type) const;
    Update updateBy(const Adapter *adapter) const;

private:
    void addTerms(std::vector<ops::LoraTerm> &terms, const Batch::AdapterRows &rows, bool coversAll) const;
    /// DoRA: what gives each output its trained magnitude. Undefined if it adapts none of the modules.
    at::Tensor factorsOf(const Adapter &adapter) const;

    std::vector<LinearModule> m_modules;
    std::vector<ops::WeightPointer> m_slices;
    at::Tensor m_bias;
};

} // namespace luthier
