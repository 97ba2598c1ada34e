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
