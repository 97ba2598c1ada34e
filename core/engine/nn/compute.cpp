#include "core/engine/nn/compute.h"

#include <ATen/Context.h>
#include <ATen/ops/_scaled_dot_product_flash_attention.h>
#include <ATen/ops/zeros.h>

#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

namespace luthier {
namespace {

#if defined(__x86_64__)
bool cpuMultipliesBf16()
{
    return __builtin_cpu_supports("avx512bf16");
}

// MKL keeps to AVX2 on AMD's processors, while oneDNN uses their AVX-512.
bool blasIsHeldBack()
{
    return __builtin_cpu_is("amd") && __builtin_cpu_supports("avx512f");
}
#else
bool cpuMultipliesBf16()
{
    return false;
}

bool blasIsHeldBack()
{
    return false;
}
#endif

/// Flash attention arrived with the same GPUs as bf16 products, and can be tried without CUDA's headers.
bool gpuMultipliesBf16(at::Device device)
{
    try {
        const at::Tensor x = at::zeros({1, 1, 8, 64}, at::TensorOptions(device).dtype(at::kBFloat16));
        at::_scaled_dot_product_flash_attention(x, x, x);
        return true;
    } catch (const c10::Error &) {
        return false;
    }
}

} // namespace

bool hasCuda()
{
    return at::hasCUDA();
}

at::ScalarType fastestType(at::Device device)
{
    return (device.is_cpu() ? cpuMultipliesBf16() : gpuMultipliesBf16(device)) ? at::kBFloat16 : at::kFloat;
}

ops::MatrixRoute fastestRoute()
{
    return at::hasMKLDNN() && blasIsHeldBack() ? ops::MatrixRoute::OneDnn : ops::MatrixRoute::Blas;
}

Compute fastestCompute(std::string_view precision)
{
    const at::Device device = hasCuda() ? at::Device(at::kCUDA, 0) : at::Device(at::kCPU);
    const at::ScalarType type = precision == "auto"   ? fastestType(device)
                                : precision == "bf16" ? at::kBFloat16
                                                      : at::kFloat;
    return {device, type, fastestRoute()};
}

void reuseFreedMemory()
{
#ifdef M_MMAP_MAX
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, INT32_MAX);
#endif
}

} // namespace luthier
