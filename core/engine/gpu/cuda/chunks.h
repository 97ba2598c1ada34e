#pragma once

// What the kernels of the recurrence share. core/engine/cpu/recurrence.h has the formulas. Only the state goes from
// chunk to chunk in order; all else is done for all chunks at once (after Yang et al., 2024).

#include "core/engine/gpu/cuda/tile.h"
#include "core/engine/gpu/recurrence.h"

namespace luthier::gpu {

struct RecurrenceViews {
    View queries, keys, values, logDecays, strengths;

    explicit RecurrenceViews(const cpu::RecurrenceRows &rows)
        : queries(View::of(rows.queries))
        , keys(View::of(rows.keys))
        , values(View::of(rows.values))
        , logDecays(View::of(rows.logDecays))
        , strengths(View::of(rows.strengths))
    {
    }
};

struct RecurrenceShape {
    RecurrenceViews given;
    const float *skips;
    int keyHeads, heads, headsPerKey, keySize, valueSize;
    bool isDelta;
    float queryLength;

    explicit RecurrenceShape(const cpu::Recurrence &recurrence)
        : given(recurrence.inputs)
        , skips(recurrence.skips)
        , keyHeads(static_cast<int>(recurrence.keyHeads))
        , heads(static_cast<int>(recurrence.heads))
        , headsPerKey(static_cast<int>(recurrence.headsPerKey()))
        , keySize(static_cast<int>(recurrence.keySize))
        , valueSize(static_cast<int>(recurrence.valueSize))
        , isDelta(recurrence.isDelta)
        , queryLength(1 / sqrtf(static_cast<float>(keySize)))
    {
    }

    KERNEL_CODE float skipOf(int head) const { return skips ? *reach(skips + head) : 0; }
    KERNEL_CODE View ofHead(const View &x, int64_t row, int head) const
    {
        return x.from(row, int64_t{head} * valueSize);
    }
    /// `half` is 0 for the queries and 1 for the keys.
    KERNEL_CODE View ofKeyHead(const RecurrenceViews &x, int half, int64_t row, int keyHead) const
    {
        return (half == 0 ? x.queries : x.keys).from(row, int64_t{keyHead} * keySize);
    }
    /// Of the first row of a key head's queries or keys, by the whole group.
    KERNEL_CODE float inverseLengthOf(const Group &group, const View &x) const
    {
        float squares[]{0};
        for (int i = group.lane; i < keySize; i += group.width)
            squares[0] += x(0, i) * x(0, i);
        group.sum(squares);
        return 1 / sqrtf(squares[0] + cpu::Recurrence::epsilon);
    }
    int lanesForKey() const { return static_cast<int>(std::min(32U, std::bit_ceil(static_cast<unsigned>(keySize)))); }
};

/// Scratch memory for some fp32 matrices of one shape.
struct Sheets {
    float *data;
    int64_t rows;
    int64_t stride;

    KERNEL_CODE float *start(int64_t sheet, int64_t row) const { return data + (sheet * rows + row) * stride; }
    KERNEL_CODE View operator()(int64_t sheet, int64_t row = 0) const
    {
        return {data, stride, cpu::Format::Float, (sheet * rows + row) * stride};
    }
};

struct ChunkWork : RecurrenceShape {
    const Course *courses;
    const Chunk *chunks;
    int64_t sequenceCount, chunkCount, depths, tokens;
    int slices; ///< of a state's columns, which do not affect one another
    bool isExact;
    float *scratch;
    int64_t scratchUsed = 0;

    // These have a row for each token. The first two have a sheet for each half of each key head, and the others one
    // for each head.
    Sheets scaled, scores;
    Sheets decays, weights, inverses; ///< Γ, QKᵀ ∘ B and N
    Sheets fromStart, lasting;        ///< γ and f
    Sheets written;                   ///< Z
    Sheets states;                    ///< for each head of each slot

    /// Without scratch memory, it only counts what it needs.
    ChunkWork(const ChunkedRecurrence &chunked, float *memory)
        : RecurrenceShape(chunked.recurrence)
        , courses(chunked.courses)
        , chunks(chunked.chunks)
        , sequenceCount(chunked.sequenceCount)
        , chunkCount(chunked.chunkCount)
        , depths(chunked.depths)
        , tokens(chunked.recurrence.inputs.values.rows)
        , slices((valueSize + Tile::size - 1) / Tile::size)
        , isExact(given.values.format == cpu::Format::Float)
        , scratch(memory)
        , scaled(take(isDelta ? 2 * keyHeads : 0, tokens, keySize))
        , scores(take(int64_t{2} * keyHeads, tokens, Chunk::size))
        , decays(take(heads, tokens, Chunk::size))
        , weights(take(heads, tokens, Chunk::size))
        , inverses(take(isDelta ? heads : 0, tokens, Chunk::size))
        , fromStart(take(heads, tokens, 1))
        , lasting(take(heads, tokens, 1))
        , written(take(isDelta ? heads : 0, tokens, valueSize))
        , states(take(chunked.slotCount * heads, keySize, valueSize))
    {
    }

    Sheets take(int64_t count, int64_t rows, int64_t columns)
    {
        const Sheets sheets{scratch ? scratch + scratchUsed : nullptr, rows, columns};
        scratchUsed += (count * rows * columns + 31) / 32 * 32;
        return sheets;
    }

    /// How many of the two halves read the state.
    KERNEL_CODE int readers() const { return isDelta ? 2 : 1; }
    /// Q or K.
    KERNEL_CODE View halfOf(int half, int64_t row, int keyHead) const
    {
        return isDelta ? scaled(2 * keyHead + half, row) : ofKeyHead(given, half, row, keyHead);
    }
    /// A head's, among `states` or their gradients. Without a slot it has no data.
    KERNEL_CODE View stateIn(const Sheets &all, int64_t slot, int head) const
    {
        return slot < 0 ? View() : all(slot * heads + head);
    }
    KERNEL_CODE View writtenOf(int64_t row, int head) const
    {
        return isDelta ? written(head, row) : ofHead(given.values, row, head);
    }
};

/// A block's part in a pass along the sequences: one slice of one head of one sequence.
struct Strand : Course {
    int head, keyHead, column, columns;

    KERNEL_CODE Strand(const ChunkWork &work, int64_t unit)
        : Course(*reach(work.courses + unit / work.slices / work.heads))
        , head(static_cast<int>(unit / work.slices % work.heads))
        , keyHead(head / work.headsPerKey)
        , column(static_cast<int>(unit % work.slices) * Tile::size)
        , columns(work.valueSize - column < Tile::size ? work.valueSize - column : Tile::size)
    {
    }

    KERNEL_CODE View stateIn(const ChunkWork &work, const Sheets &all, int64_t slot) const
    {
        return work.stateIn(all, slot, head).from(0, column);
    }
};

/// Fills all of the work's sheets, and updates the stored states.
void passStates(const ChunkWork &work);
int64_t scratchFloatsBack(const ChunkedRecurrence &chunked);
void recurBack(const ChunkedRecurrence &chunked, float *scratch, const cpu::RecurrenceGradients &gradients);

} // namespace luthier::gpu
