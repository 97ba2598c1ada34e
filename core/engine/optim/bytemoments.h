#pragma once

#include <ATen/core/Tensor.h>

namespace luthier {

/// Adam's two moments for a run of values, in a byte each, with one scale for every 256 (after Dettmers et al., 2022).
/// A byte holds the square root of its share of the scale, which keeps small values apart. The second moment is held
/// as its root, so both have the same range.
struct ByteMoments {
    static constexpr int64_t blockSize = 256;

    at::Tensor codes;  ///< uint8, [2, blocks, 256]
    at::Tensor scales; ///< fp32, [2, blocks, 1]

    static ByteMoments zeros(int64_t count, at::Device device);
    ByteMoments blocks(int64_t first, int64_t count) const;

    /// fp32, [2, blocks · 256]: the means, then the mean squares.
    at::Tensor expand(at::Device device) const;
    /// Overwrites `moments`. The rounding varies with `step`, so that changes smaller than one code still add up.
    void store(const at::Tensor &moments, int64_t step) const;
};

} // namespace luthier
