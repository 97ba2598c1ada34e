#pragma once

#include "core/engine/gpu/kernels.h"

namespace luthier::gpu {

/// From kernels.cu, which sees nothing of LibTorch.
Kernels cudaKernels();

/// From module.cpp: LibTorch's cudaStream_t for this thread.
void *currentStream();
[[noreturn]] void throwLaunchError(const char *text);

} // namespace luthier::gpu
