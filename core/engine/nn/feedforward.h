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

private:
    struct Mlp {
        Projection input;
        Projection output;
    };

    at::Tensor activate(const at::Tensor &x) const;
    at::Tensor mixExperts(const at::Tensor &x, std::vector<Routing> *routings) const;

    std::optional<Projection> m_router;
    std::vector<Mlp> m_mlps;
    ExpertConfig m_experts;
    Activation m_activation;
    bool m_gated;
};

/// The Switch Transformer's balance loss (Fedus et al., 2021), pooled over layers as Transformers pools it, but for
/// each sequence alone, so that it does not depend on what shares the batch. One value per sequence.
at::Tensor balanceLosses(const std::vector<Routing> &routings, const Batch &batch);

} // namespace luthier
