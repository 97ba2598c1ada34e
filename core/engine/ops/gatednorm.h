#pragma once

#include <ATen/core/Tensor.h>

namespace luthier::ops {

struct GatedNormOptions {
    int64_t size; ///< of each run that is normalised
    double epsilon;
    bool gatesFirst; ///< before the norm, as Mamba-2 does, rather than after it
};

/// rmsNorm() of [tokens, width], and a factor of SiLU(gate). The weights cover some whole runs, and repeat along a
/// row. Only x and the gate are kept for the backward pass.
at::Tensor gatedNorm(const at::Tensor &x, const at::Tensor &gate, const at::Tensor &weights,
                     const GatedNormOptions &options);

namespace reference {
at::Tensor gatedNorm(const at::Tensor &x, const at::Tensor &gate, const at::Tensor &weights,
                     const GatedNormOptions &options);
}

} // namespace luthier::ops
