#pragma once

#include "core/engine/nn/projection.h"

namespace luthier {

/// What one layer's router did. Both are fp32, [tokens, experts].
struct Routing {
    at::Tensor probabilities;
    at::Tensor picked; ///< 1 or 0
};

/// A layer's MLP, or its mixture of experts.
class FeedForward
{
public:
    FeedForward(const LayerLayout &layout, const ModelConfig &config, ParameterLoader &loader);

    /// A mixture appends to `routings`, if given.
    at::Tensor forward(const at::Tensor &x, const Batch &batch, std::vector<Routing> *routings) const;
    /// Whether the host must learn which experts were chosen, which no CUDA graph can record.
    bool waitsForDevice() const { return m_router && !m_isGrouped; }

private:
    struct Mlp {
        Projection input;
        Projection output;
    };

    at::Tensor activate(const at::Tensor &x) const;
    at::Tensor mixExperts(const at::Tensor &x, std::vector<Routing> *routings) const;
    /// For rows that are sorted by expert. `ends` has one past each expert's last.
    at::Tensor applyExperts(const at::Tensor &rows, const at::Tensor &ends) const;

    std::optional<Projection> m_router;
    std::vector<Mlp> m_mlps;
    ExpertConfig m_experts;
    Activation m_activation;
    bool m_gated;
    bool m_isGrouped = false; ///< then one Mlp holds all experts
};

/// The Switch Transformer's balance loss (Fedus et al., 2021), pooled over layers as Transformers pools it, but for
/// each sequence alone, so that it does not depend on what shares the batch. One value per sequence.
at::Tensor balanceLosses(const std::vector<Routing> &routings, const Batch &batch);

} // namespace luthier
