// The forward pass of the recurrence, in chunks and for single tokens.

#include "core/engine/gpu/cuda/chunks.h"

namespace luthier::gpu {
namespace {

/// A unit is a token's query or key in one key head.
void scaleKeys(const ChunkWork &work)
{
    launch("scaleKeys", work.tokens * work.keyHeads * 2, work.lanesForKey(), [=] KERNEL_CODE(const Group &group) {
        const auto sheet = static_cast<int>(group.unit % (2 * work.keyHeads));
        const int64_t row = group.unit / (2 * work.keyHeads);
        const View x = work.ofKeyHead(work.given, sheet % 2, row, sheet / 2);
        const float factor = work.inverseLengthOf(group, x) * (sheet % 2 == 0 ? work.queryLength : 1);
        for (int i = group.lane; i < work.keySize; i += group.width)
            work.scaled(sheet, row).at(0, i) = x(0, i) * factor;
    });
}

/// A unit is a key head of a chunk.
void scoreKeys(const ChunkWork &work)
{
    launch("scoreKeys", work.chunkCount * work.keyHeads, Tile::threads, [=] KERNEL_CODE(const Group &group) {
        const Chunk chunk = *reach(work.chunks + group.unit / work.keyHeads);
        const auto keyHead = static_cast<int>(group.unit % work.keyHeads), rows = static_cast<int>(chunk.rows);
        for (int half = 0; half < work.readers(); ++half) {
            const View scores = work.scores(2 * keyHead + half, chunk.firstRow);
            Tile(group, rows, rows, work.isExact)
                .add<Side::Plain, Side::Turned>(work.halfOf(half, chunk.firstRow, keyHead),
                                                work.halfOf(1, chunk.firstRow, keyHead), work.keySize)
                .forEach([&](int i, int j, float sum) { scores.at(i, j) = sum; });
        }
    });
}

/// A unit is a head of a chunk, and each lane has a column of its squares. N is Γ ∘ what it would be with no decays.
void weighChunks(const ChunkWork &work)
{
    launch("weighChunks", work.chunkCount * work.heads, Chunk::size, [=] KERNEL_CODE(const Group &group) {
        BLOCK_DATA float each[Chunk::size];
        BLOCK_DATA float system[Chunk::size][Chunk::size];
        const Chunk chunk = *reach(work.chunks + group.unit / work.heads);
        const auto head = static_cast<int>(group.unit % work.heads), rows = static_cast<int>(chunk.rows);
        const int own = group.lane, sheet = head / work.headsPerKey * 2;
        const int64_t first = chunk.firstRow;
        const float strength = own < rows ? work.given.strengths.at(first + own, head) : 0;
        each[own] = own < rows ? expf(work.given.logDecays.at(first + own, head)) : 0;
        for (int row = own + 1; row < rows && work.isDelta; ++row)
            system[row][own] = work.scores(sheet + 1, first).at(row, own) * strength;
        awaitBlock();
        if (own >= rows)
            return;

        float decay = 0, fromStart = 1;
        for (int row = 0; row < rows; ++row) {
            decay = row == own ? 1 : decay * each[row];
            fromStart *= row <= own ? each[row] : 1;
            work.decays(head, first).at(row, own) = decay;
            work.weights(head, first).at(row, own) = work.scores(sheet, first).at(row, own) * decay * strength;
        }
        work.fromStart(head, first).at(own, 0) = fromStart;
        work.lasting(head, first).at(own, 0) = decay * strength;

        float inverse[Chunk::size];
        decay = 0;
        UNROLLED
        for (int row = 0; row < Chunk::size; ++row) {
            if (row < rows && work.isDelta) {
                inverse[row] = row == own ? 1 : 0;
                UNROLLED
                for (int earlier = 0; earlier < row; ++earlier)
                    inverse[row] -= system[row][earlier] * inverse[earlier];
                decay = row == own ? 1 : decay * each[row];
                work.inverses(head, first).at(row, own) = inverse[row] * decay;
            }
        }
    });
}

KERNEL_CODE void advanceChunk(const Group &group, const ChunkWork &work, const Strand &strand, const Chunk &chunk)
{
    const int head = strand.head, rows = static_cast<int>(chunk.rows);
    const View keys = work.halfOf(1, chunk.firstRow, strand.keyHead);
    const View state = strand.stateIn(work, work.states, chunk.slot);
    const View next = strand.stateIn(work, work.states, chunk.nextSlot);
    const View written = work.writtenOf(chunk.firstRow, head).from(0, strand.column);
    const float *fromStart = work.fromStart.start(head, chunk.firstRow);
    if (work.isDelta) {
        const View values = work.ofHead(work.given.values, chunk.firstRow, head).from(0, strand.column);
        Tile(group, rows, strand.columns, work.isExact)
            .add(keys.times(fromStart), state, work.keySize)
            .forEach([&](int i, int j, float sum) { written.at(i, j) = values(i, j) - sum; });
        Tile(group, rows, strand.columns, work.isExact)
            .add(work.inverses(head, chunk.firstRow), written, rows)
            .forEach([&](int i, int j, float sum) { written.at(i, j) = sum; });
    }
    const float kept = *reach(fromStart + rows - 1);
    for (int first = 0; first < work.keySize && next.data; first += Tile::size) {
        Tile(group, work.keySize - first, strand.columns, work.isExact)
            .add<Side::Turned>(keys.from(0, first), written.times(work.lasting.start(head, chunk.firstRow)), rows)
            .forEach([&](int i, int j, float sum) {
                next.at(first + i, j) = state.data ? state.at(first + i, j) * kept + sum : sum;
            });
    }
}

void advanceStrands(const ChunkWork &work, int64_t depth)
{
    const int64_t units = work.sequenceCount * work.heads * work.slices;
    launch("advanceStrands", units, Tile::threads, [=] KERNEL_CODE(const Group &group) {
        const Strand strand(work, group.unit);
        const cpu::RecurrentSequence &sequence = strand.sequence;
        if (sequence.depth != depth || sequence.isOneStep())
            return;
        const View stored = strand.stateIn(work, Sheets{sequence.stored, work.keySize, work.valueSize}, 0);
        const View before = sequence.prefix < 0
                                ? stored
                                : strand.stateIn(work, work.states, reach(work.courses + sequence.prefix)->lastSlot());
        const View first = strand.stateIn(work, work.states, strand.slotAfter(0));
        forEachCell(group, first.data ? work.keySize : 0, strand.columns,
                    [&](int i, int j) { first.at(i, j) = before.data ? before.at(i, j) : 0; });
        for (int64_t index = 0; index < strand.chunkCount(); ++index)
            advanceChunk(group, work, strand, strand.chunk(index));
        awaitBlock();
        const View last = strand.stateIn(work, work.states, strand.lastSlot());
        forEachCell(group, stored.data ? work.keySize : 0, strand.columns,
                    [&](int i, int j) { stored.at(i, j) = last.at(i, j); });
    });
}

/// A unit is a slice of a head of a chunk.
void readStates(const ChunkWork &work, const View &result)
{
    launch(
        "readStates", work.chunkCount * work.heads * work.slices, Tile::threads, [=] KERNEL_CODE(const Group &group) {
            const Chunk chunk = *reach(work.chunks + group.unit / work.slices / work.heads);
            const auto head = static_cast<int>(group.unit / work.slices % work.heads),
                       rows = static_cast<int>(chunk.rows);
            const auto column = static_cast<int>(group.unit % work.slices) * Tile::size;
            const int64_t first = chunk.firstRow;
            const View values = work.ofHead(work.given.values, first, head).from(0, column);
            const View y = work.ofHead(result, first, head).from(0, column);
            const float skip = work.skipOf(head);
            Tile(group, rows, work.valueSize - column, work.isExact)
                .add(work.halfOf(0, first, head / work.headsPerKey).times(work.fromStart.start(head, first)),
                     work.stateIn(work.states, chunk.slot, head).from(0, column), work.keySize)
                .add(work.weights(head, first), work.writtenOf(first, head).from(0, column), rows)
                .forEach([&](int i, int j, float sum) { y.set(i, j, work.skips ? sum + skip * values(i, j) : sum); });
        });
}

/// A unit is a pack of a state's columns, and its lanes share the rows.
void advanceSteps(const RecurrentSteps &steps, const Matrix &result)
{
    const RecurrenceShape shape(steps.recurrence);
    const View y = View::of(result);
    const CacheEntry *table = steps.table;
    const Course *courses = steps.courses;
    const int64_t slot = steps.slot;
    const Pieces packs(shape.valueSize);
    launch("advanceSteps", packs.in(steps.count * shape.heads), shape.lanesForKey(),
           [=] KERNEL_CODE(const Group &group) {
               const auto pack = packs[group.unit];
               const int64_t index = pack.row / shape.heads;
               const auto head = static_cast<int>(pack.row % shape.heads);
               if (!table && !reach(courses + index)->sequence.isOneStep())
                   return;
               const int64_t row = table ? index : reach(courses + index)->sequence.start;
               float *stack =
                   table ? static_cast<float *>(reach(table + index)->data) : reach(courses + index)->sequence.stored;
               const int64_t count = stack ? shape.keySize : 0; // a row that only fills a batch up has no state
               const auto stateAt = [&](int i) {
                   return stack + ((slot * shape.heads + head) * shape.keySize + i) * shape.valueSize + pack.column;
               };
               const View query = shape.ofKeyHead(shape.given, 0, row, head / shape.headsPerKey);
               const View key = shape.ofKeyHead(shape.given, 1, row, head / shape.headsPerKey);
               const float ofQuery = shape.isDelta ? shape.inverseLengthOf(group, query) * shape.queryLength : 1;
               const float ofKey = shape.isDelta ? shape.inverseLengthOf(group, key) : 1;
               const float decay = expf(shape.given.logDecays.at(row, head));
               const float strength = shape.given.strengths.at(row, head);
               const Pack value = shape.ofHead(shape.given.values, row, head).pack(0, pack.column, pack.left);

               Pack known{}, sums{};
               if (shape.isDelta) {
                   for (int i = group.lane; i < count; i += group.width) {
                       const Pack old = readPack(stateAt(i), pack.left);
                       const float weight = key(0, i) * ofKey * decay;
                       forEachInPack([&](int j) { known[j] += weight * old[j]; });
                   }
                   group.sum(known.values);
               }
               for (int i = group.lane; i < count; i += group.width) {
                   Pack next = readPack(stateAt(i), pack.left);
                   const float writing = key(0, i) * ofKey * strength, reading = query(0, i) * ofQuery;
                   forEachInPack([&](int j) {
                       next[j] = next[j] * decay + writing * (value[j] - known[j]);
                       sums[j] += reading * next[j];
                   });
                   writePack(stateAt(i), pack.left, [&](int j) { return next[j]; });
               }
               group.sum(sums.values);
               forEachInPack([&](int j) {
                   if (group.lane == 0 && j < pack.left)
                       shape.ofHead(y, row, head).set(0, pack.column + j, sums[j] + shape.skipOf(head) * value[j]);
               });
           });
}

void recurInChunks(const ChunkedRecurrence &chunked, float *scratch, const Matrix &result)
{
    const ChunkWork work(chunked, scratch);
    passStates(work);
    readStates(work, View::of(result));
}

int64_t scratchFloats(const ChunkedRecurrence &chunked, bool isBack)
{
    return isBack ? scratchFloatsBack(chunked) : ChunkWork(chunked, nullptr).scratchUsed;
}

} // namespace

void passStates(const ChunkWork &work)
{
    if (work.isDelta)
        scaleKeys(work);
    scoreKeys(work);
    weighChunks(work);
    for (int64_t depth = 0; depth < work.depths; ++depth)
        advanceStrands(work, depth);
}

void listRecurrenceKernels(Kernels &kernels)
{
    static constexpr RecurrenceKernels all{scratchFloats, recurInChunks, recurBack, advanceSteps};
    kernels.recurrence = &all;
}

} // namespace luthier::gpu
