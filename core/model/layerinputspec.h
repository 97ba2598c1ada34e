#pragma once

#include "core/model/activation.h"
#include "core/model/mixerspec.h"

#include <optional>

// Per-layer embeddings: each layer gets a short vector of its own for each token, beside the residual.
namespace luthier {

/// Makes those of all layers at once: (the token's row · √width + norm(projection(embedding) / √hidden size)) / √2.
struct LayerInputsSpec {
    WeightSpec table; ///< [tokens, layers · width]
    ProjectionSpec projection;
    NormSpec norm;

    static std::optional<LayerInputsSpec> read(const ConfigKeys &keys);

    int64_t width() const { return norm.size; }
    std::vector<WeightSpec> weights() const;
};

/// A layer's third branch: norm(output(activation(gate(residual)) · its input)).
struct InputBranchSpec {
    ProjectionSpec gate;
    Activation activation = Activation::GeluTanh;
    ProjectionSpec output;
    NormSpec norm;

    static std::optional<InputBranchSpec> read(const LayerPlace &layer, Activation activation);
};

} // namespace luthier
