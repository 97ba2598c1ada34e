#pragma once

#include "core/model/modules.h"

#include <map>
#include <memory>
#include <optional>

namespace luthier {

class ConfigKeys;
class ModuleMaker;

/// A tensor that a mixer keeps of a sequence between the steps of generating.
struct StateSpec {
    Shape shape;
    /// Then it has the activations' type, and a dimension of tokens before the last. Otherwise it is fp32, and starts
    /// as zeros.
    bool perToken = false;

    bool operator==(const StateSpec &) const = default;
};

/// What a mixer takes for each token, beyond its projections' products.
struct MixerCost {
    int64_t keptValues = 0; ///< for the backward pass
    /// For each of the tokens that it looks at, which are at most `window`. A recurrence looks at one.
    int64_t flopsPerKey = 0;
    int64_t window = INT32_MAX;
    int64_t scoresPerKey = 0;
    bool holdsScores = false; ///< even where there is flash attention
};

/// The part of a layer in which tokens meet. It says all that is known of it without LibTorch; the engine has a Mixer
/// for each kind.
struct MixerSpec {
    virtual ~MixerSpec() = default;

    /// These can be quantised and adapted. The last one gives the mixer's result.
    virtual std::vector<ProjectionSpec> projections() const = 0;
    virtual std::vector<WeightSpec> otherWeights() const = 0;
    virtual std::vector<StateSpec> state() const = 0;
    virtual MixerCost cost() const = 0;
};

/// The layer that a spec is read for.
struct LayerPlace {
    const ConfigKeys &keys; ///< as this layer sees them
    const ModuleMaker &modules;
    int64_t index;
    std::string type; ///< see readLayerTypes()
    /// The earlier layer whose keys and values this one uses, having none of its own.
    std::optional<int64_t> lender;
};

using MixerPointer = std::shared_ptr<const MixerSpec>;

/// Refuses a type of layer that no mixer is known for.
MixerPointer readMixer(const LayerPlace &layer);

} // namespace luthier
