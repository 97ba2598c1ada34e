#pragma once

#include "core/base/json.h"

#include <vector>

namespace luthier {

/// Rotary position embedding, with its scaling worked out. Dimension i is paired with i + frequencies.size();
/// any dimensions after those are not rotated.
struct Rope {
    std::vector<float> frequencies;     ///< radians per position
    std::vector<float> longFrequencies; ///< LongRoPE's, for a sequence of more than `longAfter` tokens
    int64_t longAfter = 0;
    double amplitude = 1; ///< multiplies cos and sin
    Json parameters;      ///< what it was made from
};

/// `parameters` is one complete rope_parameters object, with rope_theta and original_max_position_embeddings.
Rope makeRope(const Json &parameters, int64_t headSize, int64_t maxPositions);

} // namespace luthier
