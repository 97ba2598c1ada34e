#pragma once

#include "core/engine/gpu/module.h"

#include <ATen/core/Tensor.h>

namespace luthier::ops {

/// The fast paths of a GPU that are in use.
struct GpuPaths {
    const gpu::Module *module = nullptr;
    bool flashAttention = false; ///< over sequences of different lengths at once
};

/// None for another device than the one that they were tried on.
const GpuPaths &gpuPathsFor(const at::Tensor &x);

/// Compares each path with its plain twin on a small input, and from then on uses those that agree. The others
/// leave a notice. The tests name a CPU, with a module that runs there.
void tryGpuPaths(const at::TensorOptions &activations, const gpu::Module *module);

/// Whether a fast path's result is what its rounding allows.
bool agrees(const at::Tensor &actual, const at::Tensor &expected);

} // namespace luthier::ops
