#include "core/engine/cpu/tasks.h"

#include <ATen/Parallel.h>
#include <ATen/TensorIterator.h>

#include <atomic>

namespace luthier::cpu {
namespace {

/// An iterator over the threads' numbers. It reaches LibTorch's own threads, which at::parallel_for() would do only
/// in code compiled with the same OpenMP.
struct Crew {
    at::Tensor numbers;
    at::TensorIterator iterator;
};

/// A run of tasks. Its owner takes them from the front, and so knows its next one; helpers take them from the back.
class alignas(64) Cursor
{
public:
    void set(uint64_t first, uint64_t end) { m_ends.store(first | end << 32, std::memory_order_relaxed); }

    /// Negative if none is left.
    int64_t take(bool fromFront)
    {
        uint64_t ends = m_ends.load(std::memory_order_relaxed);
        while ((ends & UINT32_MAX) < ends >> 32) {
            if (m_ends.compare_exchange_weak(ends, fromFront ? ends + 1 : ends - (uint64_t{1} << 32)))
                return static_cast<int64_t>(fromFront ? ends & UINT32_MAX : (ends >> 32) - 1);
        }
        return -1;
    }

private:
    std::atomic<uint64_t> m_ends;
};

} // namespace

int64_t threadCount()
{
    return at::get_num_threads();
}

void forEachTask(int64_t count, c10::function_ref<void(int64_t)> task)
{
    const int64_t threads = count > 1 ? threadCount() : 1;
    if (threads == 1) {
        for (int64_t index = 0; index < count; ++index)
            task(index);
        return;
    }
    thread_local std::optional<Crew> crew;
    if (!crew || crew->numbers.numel() != threads) {
        const at::Tensor numbers = at::arange(threads, at::kLong);
        crew.emplace(numbers, at::TensorIteratorConfig().add_owned_const_input(numbers).build());
    }
    std::vector<Cursor> cursors(threads);
    for (int64_t thread = 0; thread < threads; ++thread)
        cursors[thread].set(count * thread / threads, count * (thread + 1) / threads);
    crew->iterator.for_each(
        [&](char **data, const int64_t *, int64_t, int64_t) {
            const int64_t own = *reinterpret_cast<const int64_t *>(data[0]);
            for (int64_t turn = 0; turn < threads; ++turn) {
                Cursor &cursor = cursors[(own + turn) % threads];
                for (int64_t index = cursor.take(turn == 0); index >= 0; index = cursor.take(turn == 0))
                    task(index);
            }
        },
        1);
}

int64_t rowsPerTask(int64_t columns)
{
    return std::max<int64_t>(1, 32768 / std::max<int64_t>(1, columns));
}

void forEachRows(int64_t rows, int64_t columns, c10::function_ref<void(int64_t, int64_t)> task)
{
    const int64_t each = rowsPerTask(columns);
    forEachTask((rows + each - 1) / each,
                [&](int64_t index) { task(index * each, std::min(each, rows - index * each)); });
}

} // namespace luthier::cpu
