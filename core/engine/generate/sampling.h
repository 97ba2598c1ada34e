#pragma once

#include "core/base/error.h"
#include "core/base/token.h"

#include <span>

namespace luthier {

struct Sampling {
    double temperature = 0; ///< 0 always takes the likeliest token
    int64_t topK = 0;       ///< 0 for no limit
    double topP = 1;
    uint64_t seed = 0;

    /// Multiplies the logits.
    float sharpness() const;
    /// In [0, 1), for the token at this place in the reply.
    double drawAt(int64_t index) const;
    bool cuts() const { return topK > 0 || topP < 1; }
};

/// Applies temperature, top-k and top-p, in Transformers' order. The draw depends only on the seed and `index`, the
/// token's place in the reply, so a reply does not depend on what else is being generated.
TokenId sampleToken(std::span<const float> logits, const Sampling &sampling, int64_t index);

Error outputIsNoNumber();

} // namespace luthier
