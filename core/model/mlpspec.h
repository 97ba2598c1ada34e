#pragma once

#include "core/model/activation.h"
#include "core/model/mixerspec.h"

namespace luthier {

Activation activationOf(const ConfigKeys &keys);

struct MlpSpec {
    ProjectionSpec input; ///< the gate first, if it has one
    ProjectionSpec output;
    Activation activation = Activation::Silu;
    bool gated = true;
    GateClamp clamp;

    /// `suffix` ends its roles. A gate without a module of its own is the first half of "ffn_up".
    static MlpSpec read(const LayerPlace &layer, const std::string &suffix, int64_t size);
    /// One that reads and gives `width` values, rather than the hidden size.
    static MlpSpec read(const LayerPlace &layer, const std::string &suffix, int64_t size, int64_t width, bool bias);

    int64_t size() const { return output.inputs(); }
};

} // namespace luthier
