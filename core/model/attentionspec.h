#pragma once

#include "core/model/mixerspec.h"

#include <optional>

namespace luthier {

/// Self-attention, with grouped keys and values. It is causal in text.
struct AttentionSpec : MixerSpec {
    /// Queries are multiplied by 1 + beta · ln(1 + ⌊position / step⌋).
    struct QueryGrowth {
        double beta = 0;
        int64_t step = 1;
    };

    int64_t heads = 0;
    int64_t keyValueHeads = 0;
    int64_t headSize = 0;
    int64_t window = 0;         ///< how many tokens each token sees, itself included; 0 for all
    std::optional<size_t> rope; ///< index into ModelConfig::ropes
    double scale = 1;
    double softCap = 0; ///< 0 for none
    QueryGrowth queryGrowth;
    bool gated = false;         ///< each head's query is followed by as many values, whose sigmoids multiply its result
    bool valuesAreKeys = false; ///< as those are before their norm and RoPE
    bool borrowsKeys = false;   ///< and values, from an earlier layer
    bool seesAhead = false;     ///< the tokens of a tile see one another both ways
    bool rotatesHalvesApart = false; ///< RoPE pairs dimensions within each half of a head

    ProjectionSpec input; ///< queries, keys and values, as far as it has its own
    NormSpec queryNorm;
    NormSpec keyNorm;
    NormSpec valueNorm;
    ProjectionSpec output;
    std::optional<WeightSpec> sinks; ///< for each head, a further score that brings no value

    static MixerPointer read(const LayerPlace &layer);

    int64_t queryWidth() const { return heads * headSize; }
    int64_t keyWidth() const { return keyValueHeads * headSize; }
    /// Of the parts of `input`.
    std::vector<int64_t> inputWidths() const;

    std::vector<ProjectionSpec> projections() const override { return {input, output}; }
    std::vector<WeightSpec> otherWeights() const override;
    /// Keys and values, laid out so that a head's keys lie together.
    std::vector<StateSpec> state() const override;
    MixerCost cost() const override;
};

} // namespace luthier
