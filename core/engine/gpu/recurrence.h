#pragma once

// The CUDA kernels of core/engine/cpu/recurrence.h. All pointers are to the GPU's memory.

#include "core/engine/cpu/recurrence.h"
#include "core/engine/gpu/kernels.h"

namespace luthier::gpu {

struct Chunk {
    static constexpr int size = 64;

    int64_t firstRow;
    int64_t rows;
    int64_t slot; ///< of the state before it, or -1
    int64_t nextSlot;
};

/// A sequence's chunks, and the slots in scratch memory for those of its states that matter.
struct Course {
    cpu::RecurrentSequence sequence;
    int64_t firstSlot;

    constexpr int64_t chunkCount() const
    {
        return sequence.isOneStep() ? 0 : (sequence.length + Chunk::size - 1) / Chunk::size;
    }
    /// Of its state after so many chunks, or -1.
    constexpr int64_t slotAfter(int64_t chunks) const
    {
        const cpu::OuterStates outer = sequence.outerStates();
        const bool matters =
            !sequence.isOneStep() && (chunks > 0 || outer.hasFirst) && (chunks < chunkCount() || outer.hasLast);
        return matters ? firstSlot + chunks - (outer.hasFirst ? 0 : 1) : -1;
    }
    constexpr int64_t lastSlot() const { return slotAfter(chunkCount()); }
    constexpr Chunk chunk(int64_t index) const
    {
        const int64_t left = sequence.length - index * Chunk::size;
        return {sequence.start + index * Chunk::size, left < Chunk::size ? left : Chunk::size, slotAfter(index),
                slotAfter(index + 1)};
    }
};

struct ChunkedRecurrence {
    cpu::Recurrence recurrence;
    const Course *courses;
    const Chunk *chunks;
    int64_t sequenceCount;
    int64_t chunkCount;
    int64_t slotCount;
    int64_t depths;
};

/// One token of each of some sequences. Their states are in a table with a row for each token, at place `slot` of its
/// stacks, or else the courses say where. Those that are not one step are then left out.
struct RecurrentSteps {
    cpu::Recurrence recurrence;
    const CacheEntry *table;
    int64_t slot;
    const Course *courses;
    int64_t count;
};

struct RecurrenceKernels {
    int64_t (*scratchFloats)(const ChunkedRecurrence &chunked, bool isBack);
    void (*forward)(const ChunkedRecurrence &chunked, float *scratch, const Matrix &result);
    void (*backward)(const ChunkedRecurrence &chunked, float *scratch, const cpu::RecurrenceGradients &gradients);
    void (*step)(const RecurrentSteps &steps, const Matrix &result);
};

} // namespace luthier::gpu
