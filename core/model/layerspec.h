#pragma once

#include "core/model/expertsspec.h"
#include "core/model/layerinputspec.h"

#include <optional>

namespace luthier {

/// A mixer and then a feed-forward, each between its norms and added to the residual. The feed-forward is the sum of
/// the MLP and the experts. A layer has any of these, but at least one.
struct LayerSpec {
    NormSpec beforeMixer;
    MixerPointer mixer; ///< may be null
    NormSpec afterMixer;
    NormSpec beforeFeedForward;
    std::optional<MlpSpec> mlp;
    std::optional<ExpertsSpec> experts;
    NormSpec afterFeedForward;
    double residualScale = 1;

    /// Where the MLP and the experts each have norms of their own. The router then reads the residual itself.
    NormSpec afterMlp;
    NormSpec beforeExperts; ///< in place of beforeFeedForward
    NormSpec afterExperts;

    std::optional<InputBranchSpec> inputBranch;
    std::optional<WeightSpec> outputScale; ///< one number, which multiplies the residual at the end

    std::optional<int64_t> lender; ///< see LayerPlace
    bool lends = false;

    /// `earlier` are the layers before it, one of which may become its lender.
    static LayerSpec read(const ConfigKeys &modelKeys, std::vector<LayerSpec> &earlier);

    /// The MLP, or else one of the experts. It must have either.
    const MlpSpec &anyMlp() const { return mlp ? *mlp : experts->each; }
    /// All but the chosen experts'.
    std::vector<ProjectionSpec> denseProjections() const;
    /// Those and each expert's, but not the router.
    std::vector<ProjectionSpec> projections() const;
    /// Models' fingerprints depend on their order.
    std::vector<WeightSpec> weights() const;
};

} // namespace luthier
