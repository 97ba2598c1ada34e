#pragma once

#include <c10/util/FunctionRef.h>

#include <cstdint>

namespace luthier::cpu {

int64_t threadCount();

/// Shares the tasks among LibTorch's threads. Each takes a run of neighbours, then helps whichever is behind, so a
/// task's result must not depend on which thread has it.
void forEachTask(int64_t count, c10::function_ref<void(int64_t)> task);

/// How many rows of so many values are worth a task. It does not depend on the threads, so sums by task do not either.
int64_t rowsPerTask(int64_t columns);
void forEachRows(int64_t rows, int64_t columns, c10::function_ref<void(int64_t first, int64_t count)> task);

} // namespace luthier::cpu
