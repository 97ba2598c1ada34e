#pragma once

#include "core/engine/cpu/matrix.h"

#include <optional>
#include <span>

namespace luthier::cpu {

/// One sequence's rows of a batch, and what comes before them.
struct AttentionSegment {
    int64_t start;
    int64_t length;
    std::optional<size_t> prefix; ///< an earlier segment
    /// Or a cache, as [keys or values · heads · capacity, size]. It holds `cached` tokens, and receives these.
    Matrix cache;
    int64_t cached = 0;
};

/// Each has a row for each token, with its heads side by side.
struct AttentionInputs {
    Matrix queries;
    Matrix keys;
    Matrix values;
};

struct Attention {
    AttentionInputs inputs;
    std::span<const AttentionSegment> segments;
    int64_t headSize;
    float scale;
    float softCap;
    int64_t window;
    const float *sinks;   ///< null, or for each head a further score that brings no value
    const int32_t *ahead; ///< null, or for each query how many of the keys after its own it sees

    void forward(const Matrix &result) const;
    /// Recomputes the scores. No segment may have a cache. With sinks, it adds to `dSinks`.
    void backward(const Matrix &upstream, const AttentionInputs &gradients, float *dSinks) const;
};

} // namespace luthier::cpu
