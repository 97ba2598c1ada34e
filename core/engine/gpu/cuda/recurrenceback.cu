// The backward pass of the recurrence.

#include "core/engine/gpu/cuda/chunks.h"

namespace luthier::gpu {
namespace {

struct BackWork : ChunkWork {
    View upstream, dSkips;
    RecurrenceViews gradients;
    int teamsPerKey, teams;
    Sheets dStates;         ///< as the states
    Sheets dValues;         ///< dV, for each head
    Sheets dScores, shares; ///< for each half of each team; the shares are of dQ and dK

    BackWork(const ChunkedRecurrence &chunked, float *memory, const cpu::RecurrenceGradients &all)
        : ChunkWork(chunked, memory)
        , upstream(View::of(all.upstream))
        , dSkips(View::of(all.skips))
        , gradients(all.inputs)
        , teamsPerKey(static_cast<int>(chunked.recurrence.teamsPerKey()))
        , teams(teamsPerKey * keyHeads)
        , dStates(take(chunked.slotCount * heads, keySize, valueSize))
        , dValues(take(isDelta ? heads : 0, tokens, valueSize))
        , dScores(take(int64_t{2} * teams, tokens, Chunk::size))
        , shares(take(int64_t{2} * teams, tokens, keySize))
    {
    }

    /// A half of L, or of γ L.
    KERNEL_CODE View slopesOf(int half, int64_t row, int head, bool isFaded) const
    {
        return (half == 0 ? ofHead(upstream, row, head) : dValues(head, row))
            .times(isFaded ? fromStart.start(head, row) : nullptr, half == 0 ? 1 : -1);
    }
};

KERNEL_CODE void takeChunkBack(const Group &group, const BackWork &work, const Strand &strand, const Chunk &chunk)
{
    const int head = strand.head, rows = static_cast<int>(chunk.rows);
    const int64_t row = chunk.firstRow;
    const View dState = strand.stateIn(work, work.dStates, chunk.slot);
    const View dNext = strand.stateIn(work, work.dStates, chunk.nextSlot);
    const View dy = work.ofHead(work.upstream, row, head).from(0, strand.column);
    const View dv = work.ofHead(work.gradients.values, row, head).from(0, strand.column);
    const float skip = work.skipOf(head);

    Tile tile(group, rows, strand.columns, work.isExact);
    tile.add<Side::Turned>(work.weights(head, row), dy, rows)
        .add(work.halfOf(1, row, strand.keyHead).times(work.lasting.start(head, row)), dNext, work.keySize);
    if (work.isDelta) {
        const View kept = work.dValues(head, row).from(0, strand.column);
        const auto keep = [&](int i, int j, float sum) { kept.at(i, j) = sum; };
        tile.forEach(keep);
        tile = Tile(group, rows, strand.columns, work.isExact);
        tile.add<Side::Turned>(work.inverses(head, row), kept, rows).forEach(keep);
    }
    tile.forEach([&](int i, int j, float sum) { dv.set(i, j, work.skips ? sum + skip * dy(i, j) : sum); });

    const float decay = work.fromStart(head, row).at(rows - 1, 0);
    for (int first = 0; first < work.keySize && dState.data; first += Tile::size) {
        tile = Tile(group, work.keySize - first, strand.columns, work.isExact);
        for (int half = 0; half < work.readers(); ++half)
            tile.add<Side::Turned>(work.halfOf(half, row, strand.keyHead).from(0, first),
                                   work.slopesOf(half, row, head, true).from(0, strand.column), rows);
        tile.forEach([&](int i, int j, float sum) {
            dState.at(first + i, j) = dNext.data ? dNext.at(first + i, j) * decay + sum : sum;
        });
    }
}

void takeStrandsBack(const BackWork &work, int64_t depth)
{
    const int64_t units = work.sequenceCount * work.heads * work.slices;
    launch("takeStrandsBack", units, Tile::threads, [=] KERNEL_CODE(const Group &group) {
        const Strand strand(work, group.unit);
        if (strand.sequence.depth != depth)
            return;
        const View dLast = strand.stateIn(work, work.dStates, strand.lastSlot());
        forEachCell(group, dLast.data ? work.keySize : 0, strand.columns, [&](int i, int j) {
            float sum = 0;
            for (int64_t heir = strand.sequence.firstHeir; heir >= 0;
                 heir = reach(work.courses + heir)->sequence.nextHeir)
                sum += strand.stateIn(work, work.dStates, reach(work.courses + heir)->slotAfter(0)).at(i, j);
            dLast.at(i, j) = sum;
        });
        for (int64_t index = strand.chunkCount() - 1; index >= 0; --index)
            takeChunkBack(group, work, strand, strand.chunk(index));
    });
}

/// Adds a head's terms to its team's dScores and shares, and gives its decays and strengths their gradients.
KERNEL_CODE void takeHeadBack(const Group &group, const BackWork &work, const Chunk &chunk, int team, int head)
{
    const int keyHead = head / work.headsPerKey, rows = static_cast<int>(chunk.rows), own = group.lane;
    const int64_t row = chunk.firstRow;
    const View state = work.stateIn(work.states, chunk.slot, head);
    const View dNext = work.stateIn(work.dStates, chunk.nextSlot, head);
    const View written = work.writtenOf(row, head), decays = work.decays(head, row);
    const View strengths = work.given.strengths.from(row, head);

    // Adds left · rightᵀ to a half's share, times any factors, and its products with Q or K to `total`.
    const auto share = [&](Tile &total, int half, const View &left, const View &right, const float *factors) {
        const View to = work.shares(2 * team + half, row), x = work.halfOf(half, row, keyHead);
        for (int first = 0; first < work.keySize && right.data; first += Tile::size) {
            Tile tile(group, rows, work.keySize - first, work.isExact);
            tile.add<Side::Plain, Side::Turned>(left, right.from(first), work.valueSize);
            total.gather(tile, [&](int i, int j, float sum) {
                to.at(i, first + j) += factors ? sum * *reach(factors + i) : sum;
                return sum * x(i, first + j);
            });
        }
    };
    Tile total(group, rows, work.keySize, work.isExact);
    for (int half = 0; half < work.readers(); ++half)
        share(total, half, work.slopesOf(half, row, head, true), state, nullptr);
    const float dLogFromStart = total.rowSum(total.spilled());
    total = Tile(group, rows, work.keySize, work.isExact);
    share(total, 1, written, dNext, work.lasting.start(head, row));
    const float dLasting = total.rowSum(total.spilled());

    total = Tile(group, rows, rows, work.isExact);
    for (int half = 0; half < work.readers(); ++half) {
        const View scores = work.scores(2 * keyHead + half, row), dScores = work.dScores(2 * team + half, row);
        Tile tile(group, rows, rows, work.isExact);
        tile.add<Side::Plain, Side::Turned>(work.slopesOf(half, row, head, false), written, work.valueSize);
        total.gather(tile, [&](int i, int j, float sum) {
            const float slope = j + half <= i ? sum * decays.at(i, j) : 0;
            dScores.at(i, j) += slope * strengths.at(j, 0);
            return slope * scores.at(i, j);
        });
    }
    float throughState[]{0};
    forEachCell(group, state.data && dNext.data ? work.keySize : 0, work.valueSize,
                [&](int i, int j) { throughState[0] += state.at(i, j) * dNext.at(i, j); });
    group.sum(throughState);

    // Each lane goes up its token's column, and leaves in each row what it gives that row's log decay.
    Tile::Square &square = total.spilled();
    if (own < rows) {
        const float strength = strengths.at(own, 0);
        float dStrength = dLasting * decays.at(rows - 1, own);
        for (int i = rows - 1; i >= 0; --i) {
            dStrength += square[i][own];
            square[i][own] = own < i ? dStrength * strength : dLogFromStart;
        }
        work.gradients.strengths.at(row + own, head) = dStrength;
    }
    awaitBlock();
    if (own < rows)
        work.gradients.logDecays.at(row + own, head) =
            total.rowSum(square) + throughState[0] * work.fromStart(head, row).at(rows - 1, 0);
}

/// A unit is a team of a chunk.
void takeTeamsBack(const BackWork &work)
{
    launch("takeTeamsBack", work.chunkCount * work.teams, Tile::threads, [=] KERNEL_CODE(const Group &group) {
        constexpr int teamSize = cpu::Recurrence::teamSize;
        const Chunk chunk = *reach(work.chunks + group.unit / work.teams);
        const auto team = static_cast<int>(group.unit % work.teams), rows = static_cast<int>(chunk.rows);
        const int keyHead = team / work.teamsPerKey, firstMember = team % work.teamsPerKey * teamSize;
        const int64_t row = chunk.firstRow;
        for (int sheet = 2 * team; sheet < 2 * team + 2; ++sheet) {
            forEachCell(group, rows, rows, [&](int i, int j) { work.dScores(sheet, row).at(i, j) = 0; });
            forEachCell(group, rows, work.keySize, [&](int i, int j) { work.shares(sheet, row).at(i, j) = 0; });
        }
        for (int member = firstMember; member < firstMember + teamSize && member < work.headsPerKey; ++member)
            takeHeadBack(group, work, chunk, team, keyHead * work.headsPerKey + member);
        for (int half = 0; half < 2; ++half) {
            for (int first = 0; first < work.keySize; first += Tile::size) {
                Tile tile(group, rows, work.keySize - first, work.isExact);
                if (half < work.readers())
                    tile.add(work.dScores(2 * team + half, row), work.halfOf(1, row, keyHead).from(0, first), rows);
                for (int reader = 0; reader < work.readers() && half == 1; ++reader)
                    tile.add<Side::Turned>(work.dScores(2 * team + reader, row),
                                           work.halfOf(reader, row, keyHead).from(0, first), rows);
                tile.forEach(
                    [&](int i, int j, float sum) { work.shares(2 * team + half, row).at(i, first + j) += sum; });
            }
        }
    });
}

/// Sums the teams' shares, and takes them back through the scaling. A unit is a token's query or key in one key head.
void finishKeys(const BackWork &work)
{
    launch("finishKeys", work.tokens * work.keyHeads * 2, work.lanesForKey(), [=] KERNEL_CODE(const Group &group) {
        const auto half = static_cast<int>(group.unit % 2), keyHead = static_cast<int>(group.unit / 2 % work.keyHeads);
        const int64_t row = group.unit / 2 / work.keyHeads;
        const View x = work.ofKeyHead(work.given, half, row, keyHead);
        const auto sumAt = [&](int i) {
            float sum = 0;
            for (int team = keyHead * work.teamsPerKey; team < (keyHead + 1) * work.teamsPerKey; ++team)
                sum += work.shares(2 * team + half, row).at(0, i);
            return sum;
        };
        float factor = 1;
        float along[]{0};
        if (work.isDelta) {
            const float inverse = work.inverseLengthOf(group, x);
            for (int i = group.lane; i < work.keySize; i += group.width)
                along[0] += sumAt(i) * x(0, i) * inverse * inverse;
            group.sum(along);
            factor = half == 0 ? inverse * work.queryLength : inverse;
        }
        for (int i = group.lane; i < work.keySize; i += group.width)
            work.ofKeyHead(work.gradients, half, row, keyHead).set(0, i, (sumAt(i) - along[0] * x(0, i)) * factor);
    });
}

/// A unit is a head of a token.
void shareSkips(const BackWork &work)
{
    launch("shareSkips", work.tokens * work.heads, lanesFor(work.valueSize, 32), [=] KERNEL_CODE(const Group &group) {
        const auto head = static_cast<int>(group.unit % work.heads);
        const int64_t row = group.unit / work.heads;
        float sum[]{0};
        forEachPack(group, work.valueSize, [&](int first, int left) {
            const Pack values = work.ofHead(work.given.values, row, head).pack(0, first, left);
            const Pack slopes = work.ofHead(work.upstream, row, head).pack(0, first, left);
            forEachInPack([&](int i) { sum[0] += values[i] * slopes[i]; });
        });
        group.sum(sum);
        if (group.lane == 0)
            work.dSkips.at(row, head) = sum[0];
    });
}

} // namespace

int64_t scratchFloatsBack(const ChunkedRecurrence &chunked)
{
    return BackWork(chunked, nullptr, {}).scratchUsed;
}

void recurBack(const ChunkedRecurrence &chunked, float *scratch, const cpu::RecurrenceGradients &gradients)
{
    const BackWork work(chunked, scratch, gradients);
    passStates(work);
    for (int64_t depth = work.depths - 1; depth >= 0; --depth)
        takeStrandsBack(work, depth);
    takeTeamsBack(work);
    finishKeys(work);
    if (work.skips)
        shareSkips(work);
}

} // namespace luthier::gpu
