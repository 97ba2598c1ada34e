// What tells LibTorch, and Luthier, that there is a GPU: the hooks, the driver, NVML and Luthier's module.

#include "core/engine/gpu/cuda/launchers.h"
#include "core/engine/gpu/module.h"
#include "tests/gpu/fake/activity.h"
#include "tests/gpu/fake/memory.h"

#include <ATen/detail/CUDAHooksInterface.h>

using namespace luthier;
using fake::gpu0;

namespace at {

struct CUDAHooks : CUDAHooksInterface {
    explicit CUDAHooks(CUDAHooksArgs) { c10::SetAllocator(kCUDA, &fake::deviceAllocator()); }

    void init() const override {}
    bool hasCUDA() const override { return true; }
    bool isBuilt() const override { return true; }
    bool isAvailable() const override { return true; }
    bool hasPrimaryContext(DeviceIndex) const override { return true; }
    int getNumGPUs() const override { return 1; }
    DeviceIndex deviceCount() const override { return 1; }
    DeviceIndex current_device() const override { return 0; }
    DeviceIndex getCurrentDevice() const override { return 0; }
    Allocator *getPinnedMemoryAllocator() const override { return &fake::pinnedAllocator(); }
    bool isPinnedPtr(const void *address) const override { return fake::isPinned(address); }
};
REGISTER_CUDA_HOOKS(CUDAHooks)

} // namespace at

namespace {

/// One device with one stream, on which everything has already happened.
struct Guard final : c10::impl::DeviceGuardImplInterface {
    c10::DeviceType type() const override { return at::kCUDA; }
    c10::DeviceIndex deviceCount() const noexcept override { return 1; }
    at::Device exchangeDevice(at::Device) const override { return gpu0; }
    at::Device getDevice() const override { return gpu0; }
    void setDevice(at::Device) const override {}
    void uncheckedSetDevice(at::Device) const noexcept override {}
    c10::Stream getStream(at::Device) const override { return c10::Stream(c10::Stream::DEFAULT, gpu0); }
    c10::Stream getDefaultStream(at::Device device) const override { return getStream(device); }
    c10::Stream exchangeStream(c10::Stream stream) const override { return stream; }
    void record(void **, const c10::Stream &, c10::DeviceIndex, c10::EventFlag) const override {}
    void block(void *, const c10::Stream &) const override {}
    bool queryEvent(void *) const override { return true; }
    void synchronizeStream(const c10::Stream &) const override { fake::await("stream"); }
    void synchronizeDevice(c10::DeviceIndex) const override { fake::await("device"); }
};
C10_REGISTER_GUARD_IMPL(CUDA, Guard)

std::shared_ptr<void> allocatePinned(size_t bytes)
{
    const auto memory = std::make_shared<c10::DataPtr>(fake::pinnedAllocator().allocate(bytes));
    return {memory, memory->get()};
}

} // namespace

extern "C" {

extern const gpu::Module luthierCudaModule;
const gpu::Module luthierCudaModule{gpu::allKernels(), fake::capture, allocatePinned};

int cuInit(unsigned)
{
    return 0;
}

int cuDeviceGet(int *device, int index)
{
    *device = index;
    return 0;
}

int cuDeviceGetAttribute(int *value, int attribute, int)
{
    constexpr int major = 75;
    *value = attribute == major ? fake::capability() / 10 : fake::capability() % 10;
    return attribute == major || attribute == major + 1 ? 0 : 1;
}

// NOLINTBEGIN(readability-identifier-naming): the names are NVML's
int nvmlInit_v2()
{
    return 0;
}

int nvmlDeviceGetHandleByIndex_v2(unsigned index, void **)
{
    return index == 0 ? 0 : 1;
}
// NOLINTEND(readability-identifier-naming)

int nvmlDeviceGetMemoryInfo(void *, uint64_t *totalFreeUsed)
{
    const auto [free, total] = fake::deviceAllocator().getMemoryInfo(0);
    std::ranges::copy(std::array{total, free, total - free}, totalFreeUsed);
    return 0;
}

int nvmlDeviceGetCudaComputeCapability(void *, int *major, int *minor)
{
    *major = fake::capability() / 10;
    *minor = fake::capability() % 10;
    return 0;
}
}
