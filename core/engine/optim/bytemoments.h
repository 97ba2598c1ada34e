#pragma once

#include "core/engine/gpu/kernels.h"

#include <ATen/core/Tensor.h>
#include <functional>

namespace luthier {

/// Adam's two moments for a run of values, in a byte each, with one scale for every 256 (after Dettmers et al., 2022).
/// A byte holds the square root of its share of the scale, which keeps small values apart. The second moment is held
/// as its root, so both have the same range.
struct ByteMoments {
    static constexpr int64_t blockSize = gpu::MomentRun::blockSize;

    at::Tensor codes;  ///< uint8, [2, blocks, 256]
    at::Tensor scales; ///< fp32, [2, blocks, 1]

    using MakeZeros = std::function<at::Tensor(at::IntArrayRef, at::ScalarType)>;
    static ByteMoments zeros(int64_t count, const MakeZeros &make);
    ByteMoments blocks(int64_t first, int64_t count) const;

    /// Where the rounding of a step starts, in [0, 1).
    static double roundingPhase(int64_t step);

    /// fp32, [2, blocks · 256]: the means, then the mean squares.
    at::Tensor expand(at::Device device) const;
    /// Overwrites `moments`. The rounding varies with `step`, so that changes smaller than one code still add up.
    void store(const at::Tensor &moments, int64_t step) const;
};

} // namespace luthier
