#pragma once

#include "core/engine/gpu/module.h"

#include <ATen/core/Tensor.h>

namespace luthier::ops {

/// The fast paths of a GPU that are in use.
struct GpuPaths {
    const gpu::Module *module = nullptr;
    int64_t largestFlashHead = 0; ///< 0 without flash attention
    bool flashWithSinks = false;
    bool bandedAttention = false;
    bool convolutions = false; ///< and gated norms
    bool recurrence = false;
    bool groupKernels = false;
    bool groupedProducts = false; ///< ATen's, in place of those kernels where they apply

    bool flashTakes(const at::Tensor &queries) const;
};

/// None for a CPU.
const GpuPaths &gpuPathsOn(at::Device device);
/// Null for a CPU's tensor, or if the module is not in use.
const gpu::Kernels *gpuKernelsFor(const at::Tensor &x);

/// Compares each path that the card has with its plain twin on a small input, and from then on uses those that agree.
/// The others leave a notice.
void tryGpuPaths(const at::TensorOptions &activations, const gpu::Module *module);

} // namespace luthier::ops
