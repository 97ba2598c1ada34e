#pragma once

// The fake GPU's memory. Its addresses name an allocation and an offset, and fault if the host follows them.

#include <ATen/core/Tensor.h>
#include <c10/core/CachingDeviceAllocator.h>

namespace luthier::fake {

inline const at::Device gpu0(at::kCUDA, 0);
constexpr size_t totalBytes = size_t{80} << 30;

/// It throws LibTorch's out-of-memory error past LUTHIER_FAKE_USABLE_BYTES. New memory holds NaN.
c10::DeviceAllocator &deviceAllocator();
c10::Allocator &pinnedAllocator();
bool isPinned(const void *address);

/// While it lives, what is allocated stays so, as in a CUDA graph's pool.
class Pool
{
public:
    Pool();
    Pool(const Pool &) = delete;
    Pool &operator=(const Pool &) = delete;
    ~Pool();

    /// Takes no more allocations, and fills those that it has with NaN.
    void close();

private:
    uint64_t m_first;
    uint64_t m_end = 0;
};

/// A CPU tensor over the same values. Other tensors pass as they are.
at::Tensor onHost(const at::Tensor &x);
at::Tensor emptyOnDevice(at::IntArrayRef sizes, at::IntArrayRef strides, at::ScalarType type);
/// One at the same address, which does not keep the memory alive.
at::Tensor unowned(const at::Tensor &x);

} // namespace luthier::fake
