#pragma once

#include "core/engine/nn/batch.h"
#include "core/engine/nn/parameterloader.h"
#include "core/engine/ops/linear.h"

namespace luthier {

/// One or more linear modules over the same input, as a single product.
class Projection
{
public:
    enum class Held { AsOthers, Unquantized, InFp32 };

    Projection(const ProjectionSpec &spec, ParameterLoader &loader, Held held = Held::AsOthers);

    /// For x with one row per token of the batch, each under its sequence's adapter.
    at::Tensor forward(const at::Tensor &x, const Batch &batch) const;

    /// What an adapter changes: the terms are added to the product, and DoRA's factors, if any, multiply the sum.
    struct Update {
        std::vector<ops::LoraTerm> terms;
        at::Tensor factors;
    };
    /// These two are for other products than forward()'s, without gradients. The matrix is [outputs, inputs].
    at::Tensor matrix(at::ScalarType type) const;
    Update updateBy(const Adapter *adapter) const;

private:
    /// A module that has bounds, which are fp32 numbers without dimensions.
    struct Clamped;

    at::Tensor forwardClamped(const at::Tensor &x, const Batch &batch) const;
    void addTerms(std::vector<ops::LoraTerm> &terms, const Batch::AdapterRows &rows, bool coversAll) const;
    /// DoRA: what gives each output its trained magnitude. Undefined if it adapts none of the modules.
    at::Tensor factorsOf(const Adapter &adapter) const;

    std::vector<LinearModule> m_modules;
    ops::WeightPointer m_weight;
    at::Tensor m_bias;
    std::vector<std::shared_ptr<const Clamped>> m_clamped; ///< in place of those two
};

} // namespace luthier
