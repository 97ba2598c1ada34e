#include "core/engine/nn/tensorheap.h"

#include <atomic>
#include <c10/core/CPUAllocator.h>
#include <cstdint>
#include <cstdlib>
#include <new>
#include <sys/mman.h>
#include <unistd.h>
#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

namespace luthier {

namespace {

/// Asks for large pages wherever the heap has grown to. They take fewer faults to fill, and fewer misses to read.
void followHeap()
{
#ifdef MADV_HUGEPAGE
    constexpr uintptr_t page = 4096;
    static std::atomic<char *> advised = static_cast<char *>(sbrk(0));
    auto *end = static_cast<char *>(sbrk(0));
    if (end <= advised.load(std::memory_order_relaxed))
        return;
    char *start = advised.exchange(end);
    start -= reinterpret_cast<uintptr_t>(start) % page;
    if (start < end)
        madvise(start, end - start, MADV_HUGEPAGE);
#endif
}

/// Makes a tensor fit into the place that one of its size has left. LibTorch's own allocator asks for aligned blocks,
/// which glibc cuts out of slightly larger ones, so such a place is just too small, and the heap grows by hundreds of
/// megabytes that cannot be predicted. This one aligns within a plain block, and keeps the distance to its start in the
/// byte before the data.
class TightAllocator : public c10::Allocator
{
public:
    c10::DataPtr allocate(size_t bytes) override
    {
        constexpr size_t alignment = 64;
        if (bytes == 0)
            return {nullptr, nullptr, &release, c10::kCPU};
        auto *block = static_cast<uint8_t *>(bytes < PTRDIFF_MAX ? std::malloc(bytes + alignment) : nullptr);
        if (!block)
            throw std::bad_alloc();
        followHeap();
        const size_t distance = alignment - reinterpret_cast<uintptr_t>(block) % alignment;
        block[distance - 1] = static_cast<uint8_t>(distance);
        return {block + distance, block + distance, &release, c10::kCPU};
    }

    c10::DeleterFnPtr raw_deleter() const override { return &release; }
    void copy_data(void *target, const void *source, size_t bytes) const override
    {
        default_copy_data(target, source, bytes);
    }

private:
    static void release(void *data)
    {
        if (auto *bytes = static_cast<uint8_t *>(data))
            std::free(bytes - bytes[-1]);
    }
};

} // namespace

void reuseFreedMemory()
{
#ifdef M_MMAP_MAX
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, INT32_MAX);
    mallopt(M_TOP_PAD, 32 << 20);
#endif
    followHeap();
    static auto *const allocator = new TightAllocator; // tensors may outlive any static
    c10::SetCPUAllocator(allocator);
}

} // namespace luthier
