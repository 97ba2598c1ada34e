#pragma once

// Takes the place of core/engine/gpu/cuda/nvcc/kernelplatform.h, so that a C++ compiler builds the CUDA kernels.

#include "core/engine/gpu/cuda/launchers.h"

#include <c10/util/BFloat16.h>
#include <c10/util/Half.h>

#include <bit>
#include <cmath>
#include <functional>

#define KERNEL_CODE
#define KERNEL_DATA
#define BLOCK_DATA static thread_local
#define UNROLLED

namespace luthier::fake {

/// Where the host holds these bytes of the device. It throws unless all lie within one living allocation.
void *resolve(const void *address, size_t bytes);

} // namespace luthier::fake

namespace luthier::gpu {

using Bf16 = c10::BFloat16;
using Half = c10::Half;

constexpr int largestBlock = 512;
constexpr bool hasTf32 = true;

template <typename T>
T *reach(T *address, int64_t count = 1)
{
    if (reinterpret_cast<uintptr_t>(address) % alignof(T) != 0)
        throwLaunchError("a kernel", "misaligned address");
    return static_cast<T *>(fake::resolve(address, count * sizeof(T)));
}

inline float roundedToTf32(float value)
{
    return std::isnan(value) ? value : std::bit_cast<float>((std::bit_cast<uint32_t>(value) + 0x1000) & 0xFFFFE000);
}

/// These throw if a thread that is named does not make the same call.
float exchangeInWarp(uint32_t lanes, float value, int distance);
void multiplyInWarp(float (&sums)[4], const float (&left)[4], const float (&right)[2]);
void awaitBlock();

void startBlocks(const char *name, uint32_t blocks, uint32_t threads,
                 const std::function<void(uint32_t, uint32_t)> &thread);

} // namespace luthier::gpu
