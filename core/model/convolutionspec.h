#pragma once

#include "core/model/mixerspec.h"

#include <optional>

namespace luthier {

/// A causal depthwise convolution: each channel becomes a weighted sum of its last few values.
struct ConvolutionSpec {
    int64_t channels = 0;
    int64_t taps = 0;
    WeightSpec weight; ///< [channels, 1, taps]
    std::optional<WeightSpec> bias;

    static ConvolutionSpec read(const LayerPlace &layer, const std::string &role, int64_t channels, const char *tapsKey,
                                bool hasBias);

    std::vector<WeightSpec> weights() const;
    StateSpec state() const { return {{taps - 1, channels}}; }
};

/// A convolution between two gates: c · convolved(b · x).
struct ShortConvolutionSpec : MixerSpec {
    ProjectionSpec input; ///< b, c and x
    ConvolutionSpec convolution;
    ProjectionSpec output;

    static MixerPointer read(const LayerPlace &layer);

    std::vector<ProjectionSpec> projections() const override { return {input, output}; }
    std::vector<WeightSpec> otherWeights() const override { return convolution.weights(); }
    std::vector<StateSpec> state() const override { return {convolution.state()}; }
    MixerCost cost() const override;
};

} // namespace luthier
