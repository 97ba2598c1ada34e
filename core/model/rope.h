#pragma once

#include "core/base/json.h"

#include <vector>

namespace luthier {

class ConfigKeys;

/// Rotary position embedding, with its scaling worked out. Dimension i is paired with i + frequencies.size();
/// any dimensions after those are not rotated.
struct Rope {
    std::vector<float> frequencies;     ///< radians per position
    std::vector<float> longFrequencies; ///< LongRoPE's, for a sequence of more than `longAfter` tokens
    int64_t longAfter = 0;
    double amplitude = 1;         ///< multiplies cos and sin
    Json parameters;              ///< what it was made from
    double latentScoreFactor = 1; ///< multiplies the scores of latent attention, and of no other
};

/// That of the layers that see all tokens, or else of the sliding ones where a family gives those their own.
Rope readRope(const ConfigKeys &keys, int64_t headSize, bool sliding);
/// Those two, as far as the model has them.
std::vector<Rope> readRopes(const ConfigKeys &keys);
bool usesRope(const ConfigKeys &keys, int64_t layer);

} // namespace luthier
