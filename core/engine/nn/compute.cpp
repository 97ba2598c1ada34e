#include "core/engine/nn/compute.h"

#include "core/base/cudasupport.h"
#include "core/engine/cpu/instructions.h"
#include "core/engine/gpu/card.h"
#include "core/engine/ops/gpupaths.h"
#include "core/model/computerules.h"

#include <ATen/Context.h>

#include <sys/mman.h>
#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

namespace luthier {
namespace {

constexpr std::array routeNames{"blas", "onednn", "builtin", "int8"};

} // namespace

bool hasCuda()
{
    static const bool isUsable = [] {
        const int capability = at::hasCUDA() ? gpu::computeCapability() : 0;
        if (capability > 0 && capability < oldestCapability)
            gpu::addNotice(describeOldCard(capability));
        return capability >= oldestCapability;
    }();
    return isUsable;
}

at::ScalarType typeFor(std::string_view precision, at::Device device)
{
    if (precision != "auto")
        return precision == "bf16" ? at::kBFloat16 : precision == "fp16" ? at::kHalf : at::kFloat;
    if (device.is_cpu())
        return cpu::kernels().multipliesBf16 ? at::kBFloat16 : at::kFloat;
    return gpu::computeCapability() >= oldestCapabilityWithBf16 ? at::kBFloat16 : at::kHalf;
}

const char *precisionOf(at::ScalarType type)
{
    return type == at::kBFloat16 ? "bf16" : type == at::kHalf ? "fp16" : "fp32";
}

ops::MatrixRoute fastestRoute(at::ScalarType type)
{
    const bool isBuiltin = ProcessorTraits::here().favoursBuiltinRoute(type == at::kBFloat16);
    return isBuiltin ? ops::MatrixRoute::Builtin : ops::MatrixRoute::Blas;
}

const char *nameOf(ops::MatrixRoute route)
{
    return routeNames.at(static_cast<size_t>(route));
}

ops::MatrixRoute routeNamed(std::string_view name)
{
    return static_cast<ops::MatrixRoute>(std::ranges::find(routeNames, name) - routeNames.begin());
}

Compute fastestCompute(std::string_view precision, bool allowsGpu)
{
    const at::Device device = allowsGpu && hasCuda() ? at::Device(at::kCUDA, 0) : at::Device(at::kCPU);
    const at::ScalarType type = typeFor(precision, device);
    return {device, type, fastestRoute(type)};
}

Compute generationCompute(std::string_view precision, bool allowsGpu)
{
    Compute compute = fastestCompute(precision, allowsGpu);
    if (compute.route == ops::MatrixRoute::Builtin && cpu::kernels().integerBytes == 2)
        compute.route = ops::MatrixRoute::Integers;
    return compute;
}

void prepareDevice(const Compute &compute)
{
    static std::optional<at::ScalarType> tried;
    if (!compute.device.is_cuda() || tried == compute.type)
        return;
    tried.reset();
    ops::tryGpuPaths(at::TensorOptions(compute.device).dtype(compute.type), gpu::loadModule());
    tried = compute.type;
}

void reuseFreedMemory()
{
#ifdef M_MMAP_MAX
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, INT32_MAX);
#endif
}

void preferLargePages([[maybe_unused]] const at::Tensor &tensor)
{
#ifdef MADV_HUGEPAGE
    constexpr uintptr_t page = 4096;
    if (!tensor.is_cpu())
        return;
    const uintptr_t offset = reinterpret_cast<uintptr_t>(tensor.data_ptr()) % page;
    madvise(static_cast<char *>(tensor.data_ptr()) - offset, tensor.nbytes() + offset, MADV_HUGEPAGE);
#endif
}

} // namespace luthier
