#pragma once

#include "core/engine/ops/segments.h"

namespace luthier::ops {

struct ConvolutionOptions {
    bool hasSilu = false;
    /// Then x has three parts side by side, b, c and u, and the result is c · convolved(b · u).
    bool hasGates = false;
};

/// For each channel of [tokens, channels], the bias plus a weighted sum of its last few inputs. `weights` are fp32
/// [channels, taps], the present token's last, and `bias` may be undefined. States are [taps - 1, channels], the
/// oldest input first. Only x is kept for the backward pass.
at::Tensor convolve(const at::Tensor &x, const at::Tensor &weights, const at::Tensor &bias,
                    const StateSegments &segments, const ConvolutionOptions &options);

namespace reference {
at::Tensor convolve(const at::Tensor &x, const at::Tensor &weights, const at::Tensor &bias,
                    const StateSegments &segments, const ConvolutionOptions &options);
}

} // namespace luthier::ops
