#include "tests/gpu/fake/memory.h"

#include "tests/gpu/fake/kernelplatform.h"

#include <ATen/EmptyTensor.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/from_blob.h>
#include <c10/core/CPUAllocator.h>
#include <c10/core/impl/alloc_cpu.h>

#include <bit>
#include <map>
#include <mutex>

namespace luthier::fake {
namespace {

constexpr uint64_t deviceMark = uint64_t{1} << 62; // no x86-64 or Arm address has it
constexpr int offsetBits = 32;
constexpr unsigned char poison = 0xFF;

struct Allocation {
    c10::DataPtr values;
    size_t bytes;
    int owners;
};

struct Heap {
    std::mutex lock;
    std::map<uint64_t, Allocation> allocations; ///< by a number that is never used again
    std::map<uintptr_t, size_t> pinned;
    uint64_t nextNumber = 1;
    bool isPooling = false;
    size_t usedBytes = 0;
    size_t peakBytes = 0;

    void release(uint64_t number)
    {
        if (const auto found = allocations.find(number); --found->second.owners == 0) {
            usedBytes -= found->second.bytes;
            allocations.erase(found);
        }
    }
    bool pins(uintptr_t address, size_t bytes) const
    {
        const auto after = pinned.upper_bound(address);
        return after != pinned.begin() && address + bytes <= std::prev(after)->first + std::prev(after)->second;
    }
};

Heap &heap()
{
    static Heap &only = *new Heap; // static tensors are freed after it would be
    return only;
}

uint64_t numberOf(const void *address)
{
    return (reinterpret_cast<uintptr_t>(address) ^ deviceMark) >> offsetBits;
}

void freeOnDevice(void *address)
{
    const std::scoped_lock lock(heap().lock);
    heap().release(numberOf(address));
}

struct DeviceMemory : c10::DeviceAllocator {
    c10::DataPtr allocate(size_t bytes) override
    {
        static const char *const limit = std::getenv("LUTHIER_FAKE_USABLE_BYTES");
        if (bytes == 0)
            return {nullptr, gpu0};
        Heap &all = heap();
        const std::scoped_lock lock(all.lock);
        TORCH_CHECK_WITH(OutOfMemoryError, all.usedBytes + bytes <= (limit ? std::stoull(limit) : totalBytes),
                         "CUDA out of memory. Tried to allocate ", bytes, " bytes.");
        TORCH_CHECK(bytes >> offsetBits == 0, "fake GPU: no allocation may have 4 GiB");
        Allocation &made =
            all.allocations[all.nextNumber] = {c10::GetCPUAllocator()->allocate(bytes), bytes, all.isPooling ? 2 : 1};
        std::memset(made.values.get(), poison, bytes);
        all.peakBytes = std::max(all.peakBytes, all.usedBytes += bytes);
        void *const address = std::bit_cast<void *>(deviceMark | all.nextNumber++ << offsetBits);
        return {address, address, freeOnDevice, gpu0};
    }
    void copy_data(void *to, const void *from, size_t bytes) const override
    {
        std::memcpy(resolve(to, bytes), resolve(from, bytes), bytes);
    }
    c10::CachingDeviceAllocator::DeviceStats getDeviceStats(c10::DeviceIndex) override
    {
        c10::CachingDeviceAllocator::DeviceStats statistics;
        statistics.reserved_bytes[0].peak = static_cast<int64_t>(heap().peakBytes);
        return statistics;
    }
    std::pair<size_t, size_t> getMemoryInfo(c10::DeviceIndex) override
    {
        return {totalBytes - heap().usedBytes, totalBytes};
    }
    bool initialized() override { return true; }
    void emptyCache(c10::MempoolId_t) override {}
    void recordStream(const c10::DataPtr &, c10::Stream) override {}
    void resetAccumulatedStats(c10::DeviceIndex) override {}
    void resetPeakStats(c10::DeviceIndex) override {}
};

struct PinnedMemory : c10::Allocator {
    c10::DataPtr allocate(size_t bytes) override
    {
        void *const address = c10::alloc_cpu(std::max<size_t>(1, bytes));
        const std::scoped_lock lock(heap().lock);
        heap().pinned[reinterpret_cast<uintptr_t>(address)] = bytes;
        const auto free = [](void *gone) {
            const std::scoped_lock again(heap().lock);
            heap().pinned.erase(reinterpret_cast<uintptr_t>(gone));
            c10::free_cpu(gone);
        };
        return {address, address, free, at::kCPU};
    }
    void copy_data(void *to, const void *from, size_t bytes) const override { default_copy_data(to, from, bytes); }
};

} // namespace

c10::DeviceAllocator &deviceAllocator()
{
    static DeviceMemory &only = *new DeviceMemory;
    return only;
}

c10::Allocator &pinnedAllocator()
{
    static PinnedMemory &only = *new PinnedMemory;
    return only;
}

bool isPinned(const void *address)
{
    const std::scoped_lock lock(heap().lock);
    return heap().pins(reinterpret_cast<uintptr_t>(address), 1);
}

void *resolve(const void *address, size_t bytes)
{
    const std::scoped_lock lock(heap().lock);
    const auto bits = reinterpret_cast<uintptr_t>(address);
    if ((bits & deviceMark) == 0) {
        TORCH_CHECK(heap().pins(bits, bytes), "fake GPU: it was given an address of the host that is not pinned");
        return const_cast<void *>(address);
    }
    const auto found = heap().allocations.find(numberOf(address));
    TORCH_CHECK(found != heap().allocations.end(), "fake GPU: memory is used after it was freed");
    const uint64_t offset = bits & ((uint64_t{1} << offsetBits) - 1);
    TORCH_CHECK(offset + bytes <= found->second.bytes, "fake GPU: an access is out of bounds");
    return static_cast<char *>(found->second.values.get()) + offset;
}

Pool::Pool()
    : m_first(heap().nextNumber)
{
    heap().isPooling = true;
}

void Pool::close()
{
    const std::scoped_lock lock(heap().lock);
    heap().isPooling = false;
    m_end = heap().nextNumber;
    for (uint64_t number = m_first; number < m_end; ++number) {
        const Allocation &allocation = heap().allocations[number];
        std::memset(allocation.values.get(), poison, allocation.bytes);
    }
}

Pool::~Pool()
{
    if (m_end == 0)
        close();
    const std::scoped_lock lock(heap().lock);
    for (uint64_t number = m_first; number < m_end; ++number)
        heap().release(number);
}

at::Tensor onHost(const at::Tensor &x)
{
    if (!x.defined() || !x.is_cuda())
        return x;
    if (x.numel() == 0)
        return at::empty_strided(x.sizes(), x.strides(), x.scalar_type());
    const size_t bytes = at::detail::computeStorageNbytes(x.sizes(), x.strides(), x.itemsize());
    return at::from_blob(resolve(x.const_data_ptr(), bytes), x.sizes(), x.strides(), x.scalar_type());
}

at::Tensor emptyOnDevice(at::IntArrayRef sizes, at::IntArrayRef strides, at::ScalarType type)
{
    return at::detail::empty_strided_generic(sizes, strides, &deviceAllocator(),
                                             c10::DispatchKeySet(c10::DispatchKey::CUDA), type);
}

at::Tensor unowned(const at::Tensor &x)
{
    if (!x.defined() || !x.is_cuda() || x.numel() == 0)
        return x;
    return at::for_blob(const_cast<void *>(x.const_data_ptr()), x.sizes())
        .strides(x.strides())
        .options(x.options())
        .target_device(gpu0)
        .make_tensor();
}

} // namespace luthier::fake
