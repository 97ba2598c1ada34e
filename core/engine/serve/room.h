#pragma once

#include "core/engine/nn/compute.h"
#include "core/model/modelconfig.h"
#include "core/model/quantization.h"

#include <cmath>

namespace luthier {

/// The memory that is left for replies.
struct ReplyRoom {
    int64_t tokens;    ///< whose keys and values fit beside one reply's states
    double stateShare; ///< what those states take of all the room

    /// What a reply of so many tokens takes of it.
    double shareOf(int64_t length) const
    {
        return std::lerp(stateShare, 1, static_cast<double>(length) / static_cast<double>(tokens));
    }
};

/// Refuses a model that would take more memory than is free, once the active runs have all that they are predicted to
/// need.
ReplyRoom requireRoomFor(const ModelConfig &config, bool hasSafetensors, Quantization quantization,
                         const Compute &compute);

} // namespace luthier
