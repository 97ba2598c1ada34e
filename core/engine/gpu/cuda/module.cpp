#ifdef HAS_CUDA_HEADERS
#include "core/engine/gpu/module.h"
#include "core/engine/gpu/cuda/launch.h"

#include <ATen/cuda/CUDAGraph.h>
#include <c10/cuda/CUDAGuard.h>

namespace luthier::gpu {
namespace {

Module::Work capture(const Module::Work &work)
{
    const auto graph = std::make_shared<at::cuda::CUDAGraph>();
    c10::cuda::device_synchronize();
    const c10::cuda::CUDAStreamGuard aside(c10::cuda::getStreamFromPool()); // the default stream cannot be recorded
    work(); // cuBLAS sets up its workspace for this stream
    c10::cuda::device_synchronize();
    graph->capture_begin({0, 0}, cudaStreamCaptureModeThreadLocal);
    try {
        work();
    } catch (...) {
        graph->capture_end();
        throw;
    }
    graph->capture_end();
    return [graph] { graph->replay(); };
}

} // namespace

void *currentStream()
{
    return c10::cuda::getCurrentCUDAStream().stream();
}

void throwLaunchError(const char *text)
{
    throw std::runtime_error(text);
}

extern "C" const Module luthierCudaModule{cudaKernels(), capture};

} // namespace luthier::gpu
#endif
