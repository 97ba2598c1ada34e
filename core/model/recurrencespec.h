#pragma once

#include "core/model/convolutionspec.h"

#include <limits>

namespace luthier {

struct RecurrenceSizes {
    int64_t heads = 0;
    int64_t keyHeads = 0; ///< each serves consecutive heads; Mamba's groups
    int64_t keySize = 0;  ///< Mamba's state size
    int64_t valueSize = 0;

    int64_t keyWidth() const { return keyHeads * keySize; }
    int64_t valueWidth() const { return heads * valueSize; }
};

/// A mixer whose heads each keep a matrix of [key size, value size], which fades, and which each token writes to and
/// reads. Queries, keys and values pass a convolution and SiLU first, and the result passes a gated norm.
struct RecurrenceSpec : MixerSpec, RecurrenceSizes {
    ProjectionSpec input;
    ConvolutionSpec convolution;
    WeightSpec stepBias; ///< a token's step is softplus(a projection + this)
    WeightSpec logRates; ///< the state fades by exp(-step · exp(this))
    NormSpec norm;
    ProjectionSpec output;

    /// Of the kind that the family has modules for.
    static MixerPointer read(const LayerPlace &layer);

    std::vector<ProjectionSpec> projections() const override { return {input, output}; }
    std::vector<WeightSpec> otherWeights() const override;
    std::vector<StateSpec> state() const override { return {convolution.state(), {{heads, keySize, valueSize}}}; }

protected:
    MixerCost costWith(int64_t flopsPerHead) const;
};

/// Gated DeltaNet (Yang et al., 2025). Its input gives queries, keys, values, the gate, strengths and steps. Its norm
/// is of each head, before the gate.
struct DeltaNetSpec : RecurrenceSpec {
    MixerCost cost() const override;
};

/// Mamba-2 (Dao and Gu, 2024). Its input gives the gate, values, keys, queries and steps. Its norm is of each group of
/// heads, after the gate.
struct MambaSpec : RecurrenceSpec {
    WeightSpec skips; ///< how much of a head's values goes straight to its result
    double leastStep = 0;
    double largestStep = std::numeric_limits<double>::infinity();

    std::vector<WeightSpec> otherWeights() const override;
    MixerCost cost() const override;
};

} // namespace luthier
