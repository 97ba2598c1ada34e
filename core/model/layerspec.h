#pragma once

#include "core/model/expertsspec.h"
#include "core/model/mixerspec.h"

#include <optional>

namespace luthier {

/// A mixer and then a feed-forward, each between its norms and added to the residual. The feed-forward is the sum of
/// the MLP and the experts, as far as the layer has them.
struct LayerSpec {
    NormSpec beforeMixer;
    MixerPointer mixer;
    NormSpec afterMixer;
    NormSpec beforeFeedForward;
    std::optional<MlpSpec> mlp;
    std::optional<ExpertsSpec> experts;
    NormSpec afterFeedForward;
    double residualScale = 1;

    static LayerSpec read(const ConfigKeys &keys, int64_t index);

    /// The MLP, or else one of the experts.
    const MlpSpec &anyMlp() const { return mlp ? *mlp : experts->each; }
    /// Those of the mixer, the MLP and each expert, but not the router.
    std::vector<ProjectionSpec> projections() const;
    /// Models' fingerprints depend on their order.
    std::vector<WeightSpec> weights() const;
};

} // namespace luthier
