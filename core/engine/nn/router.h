#pragma once

#include "core/engine/nn/projection.h"
#include "core/model/expertsspec.h"

namespace luthier {

/// What one layer's router did. Both are fp32, [tokens, experts].
struct Routing {
    at::Tensor probabilities;
    at::Tensor picked; ///< 1 or 0
};

/// Chooses experts for each token.
class Router
{
public:
    /// Both are [tokens, choices of each].
    struct Choice {
        at::Tensor experts;
        at::Tensor weights; ///< fp32
    };

    Router(const ExpertsSpec &spec, ParameterLoader &loader);

    /// Appends to `routings`, if given.
    Choice choose(const at::Tensor &x, const Batch &batch, std::vector<Routing> *routings) const;

private:
    at::Tensor scoresOf(const at::Tensor &x, const Batch &batch) const;
    /// Minus infinity outside the groups that are kept.
    at::Tensor withinBestGroups(const at::Tensor &scores) const;

    ExpertsSpec m_spec;
    Projection m_logits;
    at::Tensor m_correctionBias;
    at::Tensor m_inputScale;
    at::Tensor m_expertScales;
};

/// The Switch Transformer's balance loss (Fedus et al., 2021), pooled over layers as Transformers pools it, but for
/// each sequence alone, so that it does not depend on what shares the batch. One value per sequence.
at::Tensor balanceLosses(const std::vector<Routing> &routings, const Batch &batch);

} // namespace luthier
