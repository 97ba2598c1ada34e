#include "core/engine/gpu/cuda/launch.h"

#define KERNEL_CODE __device__
#include "core/engine/gpu/cuda/bodies.h"

#include <cuda_bf16.h>
#include <cuda_fp16.h>

namespace luthier::gpu {
namespace {

constexpr int warpsPerBlock = 4;

struct Warp {
    static constexpr int size = 32;

    __device__ static int lane() { return static_cast<int>(threadIdx.x); }
    __device__ static float sum(float value)
    {
        for (int distance = size / 2; distance > 0; distance /= 2)
            value += __shfl_xor_sync(0xFFFFFFFF, value, distance);
        return value;
    }
};

template <typename Body>
__global__ void runUnits(int64_t units, Body body)
{
    if (const int64_t unit = int64_t{blockIdx.x} * warpsPerBlock + threadIdx.y; unit < units)
        body.template run<Warp>(unit);
}

struct Cuda {
    using Bf16 = __nv_bfloat16;
    using Half = __half;

    template <typename Body>
    static void launch(int64_t units, const Body &body)
    {
        const auto blocks = static_cast<unsigned>((units + warpsPerBlock - 1) / warpsPerBlock);
        runUnits<<<blocks, dim3(Warp::size, warpsPerBlock), 0, static_cast<cudaStream_t>(currentStream())>>>(units,
                                                                                                             body);
        if (const cudaError_t error = cudaGetLastError(); error != cudaSuccess)
            throwLaunchError(cudaGetErrorString(error));
    }
};

} // namespace

Kernels cudaKernels()
{
    return Launchers<Cuda>::table();
}

} // namespace luthier::gpu
