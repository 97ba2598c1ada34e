#pragma once

#include "core/engine/nn/projection.h"
#include "core/engine/ops/gating.h"
#include "core/model/layerspec.h"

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

/// What one layer's router did. Both are fp32, [tokens, experts].
struct Routing {
    at::Tensor probabilities;
    at::Tensor picked; ///< 1 or 0
};

/// A mixture of experts. Their matrices are stacked in two tensors.
class Experts
{
public:
    Experts(const ExpertsSpec &spec, ParameterLoader &loader);

    /// Appends to `routings`, if given.
    at::Tensor forward(const at::Tensor &x, std::vector<Routing> *routings) const;
    /// Whether the host must learn which experts were chosen, which no CUDA graph can record.
    bool waitsForDevice() const { return !m_isGrouped; }

private:
    /// For rows that are sorted by expert. `ends` has one past each expert's last.
    at::Tensor applyExperts(const at::Tensor &rows, const at::Tensor &ends) const;

    int64_t m_perToken;
    bool m_renormalize;
    bool m_isGrouped; ///< all experts in one product, rather than one after the other
    Projection m_router;
    Mlp m_stack;
};

/// The Switch Transformer's balance loss (Fedus et al., 2021), pooled over layers as Transformers pools it, but for
/// each sequence alone, so that it does not depend on what shares the batch. One value per sequence.
at::Tensor balanceLosses(const std::vector<Routing> &routings, const Batch &batch);

} // namespace luthier
