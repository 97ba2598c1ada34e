#pragma once

// All that the kernels use of CUDA. The tests' fake device has a header of this name too, and so runs the same source.

#include "core/engine/gpu/cuda/launchers.h"

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#define KERNEL_CODE __device__
#define KERNEL_DATA __device__
#define BLOCK_DATA __shared__
#define UNROLLED _Pragma("unroll")

namespace luthier::gpu {

using Bf16 = __nv_bfloat16;
using Half = __half;

constexpr int largestBlock = 512;

/// Every read and write of `count` values goes through this.
template <typename T>
__device__ inline T *reach(T *address, int64_t = 1)
{
    return address;
}

__device__ inline float exchangeInWarp(uint32_t lanes, float value, int distance)
{
    return __shfl_xor_sync(lanes, value, distance);
}

#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 800
constexpr bool hasTf32 = true;
#else
constexpr bool hasTf32 = false;
#endif

/// To the nearest. multiplyInWarp() alone would cut, and so shrink every product.
__device__ inline float roundedToTf32(float value)
{
    uint32_t bits = __float_as_uint(value);
    if constexpr (hasTf32)
        asm("cvt.rna.tf32.f32 %0, %1;" : "=r"(bits) : "f"(value));
    return __uint_as_float(bits);
}

/// Adds the product of a 16 × 8 and an 8 × 8 matrix, in TF32, by all lanes of a warp. With g = lane / 4 and
/// t = lane % 4, a lane holds these rows and columns:
///   left:  (g, t), (g + 8, t), (g, t + 4), (g + 8, t + 4)
///   right: (t, g), (t + 4, g)
///   sums:  (g, 2t), (g, 2t + 1), (g + 8, 2t), (g + 8, 2t + 1)
__device__ inline void multiplyInWarp(float (&sums)[4], const float (&left)[4], const float (&right)[2])
{
    if constexpr (hasTf32) {
        asm volatile("mma.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32 "
                     "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
                     : "+f"(sums[0]), "+f"(sums[1]), "+f"(sums[2]), "+f"(sums[3])
                     : "r"(__float_as_uint(left[0])), "r"(__float_as_uint(left[1])), "r"(__float_as_uint(left[2])),
                       "r"(__float_as_uint(left[3])), "r"(__float_as_uint(right[0])), "r"(__float_as_uint(right[1])));
    }
}

__device__ inline void awaitBlock()
{
    __syncthreads();
}

template <typename Thread>
__global__ void __launch_bounds__(largestBlock) runThreads(const __grid_constant__ Thread thread)
{
    thread(blockIdx.x, threadIdx.x);
}

/// Calls thread(block, place in the block) for each.
template <typename Thread>
void startBlocks(const char *name, uint32_t blocks, uint32_t threads, const Thread &thread)
{
    runThreads<<<blocks, threads, 0, static_cast<cudaStream_t>(currentStream())>>>(thread);
    if (const cudaError_t error = cudaGetLastError(); error != cudaSuccess)
        throwLaunchError(name, cudaGetErrorString(error));
}

} // namespace luthier::gpu
