#pragma once

#include "core/engine/gpu/kernels.h"

#include <initializer_list>

namespace luthier::gpu {

// Each .cu file fills in its part of the table. They see nothing of LibTorch.
void listRowKernels(Kernels &kernels);
void listAttentionKernels(Kernels &kernels);
void listMixerKernels(Kernels &kernels);
void listRecurrenceKernels(Kernels &kernels);
void listHeadKernels(Kernels &kernels);
void listAdapterKernels(Kernels &kernels);
void listGroupKernels(Kernels &kernels);
void listOptimizerKernels(Kernels &kernels);

inline Kernels allKernels()
{
    Kernels kernels{};
    for (const auto list : {listRowKernels, listAttentionKernels, listMixerKernels, listRecurrenceKernels,
                            listHeadKernels, listAdapterKernels, listGroupKernels, listOptimizerKernels})
        list(kernels);
    return kernels;
}

/// These are the module's. The stream is LibTorch's cudaStream_t for this thread.
void *currentStream();
[[noreturn]] void throwLaunchError(const char *kernel, const char *reason);

} // namespace luthier::gpu
