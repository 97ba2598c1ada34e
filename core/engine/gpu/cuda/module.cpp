#ifdef HAS_CUDA_HEADERS
#include "core/engine/gpu/module.h"
#include "core/engine/gpu/cuda/launchers.h"

#include <ATen/cuda/CUDAGraph.h>
#include <c10/cuda/CUDAGuard.h>

namespace luthier::gpu {
namespace {

/// Freed memory is reused only within one pool and one stream, so all graphs share both.
struct Recorder {
    c10::cuda::CUDAStream stream = c10::cuda::getStreamFromPool(); // the default stream cannot be recorded
    std::shared_ptr<at::cuda::CUDAGraph> newest;                   // a pool closes when its last graph goes
};

Module::Work capture(const Module::Work &work)
{
    static Recorder &recorder = *new Recorder; // never destroyed, as CUDA may have shut down by then
    const auto graph = std::make_shared<at::cuda::CUDAGraph>();
    c10::cuda::device_synchronize();
    const c10::cuda::CUDAStreamGuard aside(recorder.stream);
    work(); // cuBLAS sets up its workspace for this stream
    c10::cuda::device_synchronize();
    graph->capture_begin(recorder.newest ? recorder.newest->pool() : c10::MempoolId_t(),
                         cudaStreamCaptureModeThreadLocal);
    try {
        work();
    } catch (...) {
        graph->capture_end();
        throw;
    }
    graph->capture_end();
    recorder.newest = graph;
    return [graph] { graph->replay(); };
}

std::shared_ptr<void> allocatePinned(size_t bytes)
{
    void *memory = nullptr;
    if (cudaHostAlloc(&memory, bytes, cudaHostAllocMapped) == cudaSuccess)
        return {memory, cudaFreeHost};
    cudaGetLastError(); // or the next launch would report it
    return {};
}

} // namespace

void *currentStream()
{
    return c10::cuda::getCurrentCUDAStream().stream();
}

void throwLaunchError(const char *kernel, const char *reason)
{
    throw std::runtime_error(std::string("CUDA error: ") + reason + ", in " + kernel);
}

extern "C" const Module luthierCudaModule{allKernels(), capture, allocatePinned};

} // namespace luthier::gpu
#endif
