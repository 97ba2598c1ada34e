#pragma once

// The CUDA kernels of core/engine/cpu/recurrence.h. All pointers are to the GPU's memory.

#include "core/engine/cpu/recurrence.h"
#include "core/engine/gpu/kernels.h"

namespace luthier::gpu {

struct Chunk {
    static constexpr int size = 64;

    int64_t firstRow;
    int64_t rows;
    int64_t slot; ///< of the state before it; that after it is in the next
};

/// A sequence has a slot for its state before each of its chunks, and one after the last. One that is one step has
/// neither chunks nor slots.
struct ChunkedRecurrence {
    cpu::Recurrence recurrence;
    const cpu::RecurrentSequence *sequences;
    const int64_t *firstSlots; ///< for each sequence, and one more
    const Chunk *chunks;
    int64_t sequenceCount;
    int64_t chunkCount;
    int64_t slotCount;
    int64_t depths;
};

/// One token of each of some sequences. Their states are in a table with a row for each token, at place `slot` of its
/// stacks, or else the sequences say where. Those that are not one step are then left out.
struct RecurrentSteps {
    cpu::Recurrence recurrence;
    const CacheEntry *table;
    int64_t slot;
    const cpu::RecurrentSequence *sequences;
    int64_t count;
};

struct RecurrenceKernels {
    int64_t (*scratchFloats)(const ChunkedRecurrence &chunked, bool isBack);
    void (*forward)(const ChunkedRecurrence &chunked, float *scratch, const Matrix &result);
    void (*backward)(const ChunkedRecurrence &chunked, float *scratch, const cpu::RecurrenceGradients &gradients);
    void (*step)(const RecurrentSteps &steps, const Matrix &result);
};

} // namespace luthier::gpu
