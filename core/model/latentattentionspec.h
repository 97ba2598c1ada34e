#pragma once

#include "core/model/mixerspec.h"

#include <optional>

namespace luthier {

/// Attention whose keys and values are all made from one narrow vector for each token, beside a rotated part of the key
/// that the heads share (DeepSeek-V2, 2024). It uses the first of ModelConfig::ropes.
struct LatentAttentionSpec : MixerSpec {
    int64_t heads = 0;
    int64_t queryRank = 0; ///< 0 if the queries come straight from the input
    int64_t latentSize = 0;
    int64_t plainSize = 0; ///< of a head's query and key, without the rotated part
    int64_t rotarySize = 0;
    int64_t valueSize = 0;
    bool pairsNeighbours = true; ///< in RoPE, rather than the halves of the rotated part
    double scale = 1;

    std::optional<ProjectionSpec> queryDown;
    NormSpec queryNorm;
    ProjectionSpec queryUp;    ///< for each head, the plain part and then the rotated one
    ProjectionSpec latentDown; ///< the latent vector, and then the rotated part of the key
    NormSpec latentNorm;
    ProjectionSpec latentUp; ///< for each head, the plain part of the key and then the value
    ProjectionSpec output;

    static MixerPointer read(const LayerPlace &layer);

    std::vector<ProjectionSpec> projections() const override;
    std::vector<WeightSpec> otherWeights() const override { return weightsOf<NormSpec>({queryNorm, latentNorm}); }
    /// The rotated part and the latent vector, which serve all heads both as the key and as the value.
    std::vector<StateSpec> state() const override { return {{{2, 1, rotarySize + latentSize}, true}}; }
    MixerCost cost() const override;
};

} // namespace luthier
