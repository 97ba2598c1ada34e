#pragma once

// The forward pass of core/engine/cpu/recurrence.h, which has the formulas. States and sums are fp32. Products take
// the activations' format where this instruction set multiplies it.

#include "core/engine/cpu/isa/rows.h"
#include "core/engine/cpu/isa/smallmatrices.h"
#include "core/engine/cpu/recurrence.h"

namespace luthier::cpu {
namespace {

/// Whole tiles and whole vectors. A longer chunk packs the state less often, but its squares cost more for each token.
constexpr int64_t chunkSize = 48;

/// For up to a chunk of rows.
void inverseLengthsOf(const Matrix &x, float *to)
{
    rowProducts(x, x, to);
    for (int64_t row = 0; row < x.rows; ++row)
        to[row] = 1 / __builtin_sqrtf(to[row] + Recurrence::epsilon);
}

float queryLengthOf(const Recurrence &part)
{
    return 1 / __builtin_sqrtf(static_cast<float>(part.keySize));
}

/// Up to a chunk of queries or keys, as the rule uses them.
void scaleKeys(const Recurrence &part, const Matrix &x, float length, const Matrix &to)
{
    if (!part.isDelta)
        return setRows(to, {x});
    float factors[chunkSize];
    inverseLengthsOf(x, factors);
    setRows(to, {x, factors, length});
}

/// What would soon be a denormal number, which many processors are slow at, becomes 0.
template <typename T>
ALWAYS_INLINE inline T unlessFaint(T decay)
{
    return decay < 0x1p-50F ? T{} : decay;
}

/// One chunk at a time, and within it one head at a time.
struct ChunkForward {
    const Recurrence &part;
    OuterStates outer;
    Shelf shelf;
    Format format = hasBf16Products ? part.inputs.values.format : Format::Float;
    SmallProducts product{shelf, greater(greater(part.keySize, part.valueSize), 2 * chunkSize)};

    int64_t first = 0;
    int64_t count = 0;
    Matrix stack = shelf.take(2 * chunkSize, part.keySize, format); ///< Q, and K below it
    Matrix turnedStack = shelf.take(part.keySize, 2 * chunkSize, format);
    Matrix scores = shelf.take(2 * chunkSize, chunkSize); ///< the stack times Kᵀ

    float strengths[chunkSize]{};                     ///< β
    float fromStart[chunkSize]{};                     ///< γ
    float lasting[chunkSize]{};                       ///< f
    Matrix decays = shelf.take(chunkSize, chunkSize); ///< Γ
    Matrix square = shelf.take(chunkSize, chunkSize);
    Matrix leftSquare = shelf.take(chunkSize, chunkSize, format);
    Matrix reads = shelf.take(2 * chunkSize, part.valueSize);
    Matrix operand = shelf.take(2 * chunkSize, part.valueSize, format);

    bool hasState() const { return first > 0 || outer.hasFirst; }
    bool isLast() const { return first + count == part.inputs.values.rows; }
    bool hasNextState() const { return !isLast() || outer.hasLast; }
    Matrix keys() const { return stack.someRows(count, count); }
    /// How many of the stack's rows read the state.
    int64_t readers() const { return part.isDelta ? 2 * count : count; }
    Matrix ofHead(const Matrix &x, int64_t head) const
    {
        return x.someRows(first, count).someColumns(head * part.valueSize, part.valueSize);
    }
    Matrix stateOf(const Matrix &states, int64_t head) const
    {
        return states.someRows(head * part.keySize, part.keySize);
    }

    /// A head's rows lie too far apart for the processor to see them coming.
    void expectChunk(int64_t firstRow, const Matrix &x)
    {
        if (firstRow >= 0 && firstRow < x.rows)
            product.expect(x.someRows(firstRow, lesser(chunkSize, x.rows - firstRow)));
    }
    void expectChunk(int64_t firstRow, const RecurrenceRows &x, bool withQueries = true)
    {
        if (withQueries)
            expectChunk(firstRow, x.queries);
        expectChunk(firstRow, x.keys);
        expectChunk(firstRow, x.values);
        expectChunk(firstRow, x.logDecays);
        expectChunk(firstRow, x.strengths);
    }

    void enterChunk(int64_t firstRow, bool withQueries)
    {
        first = firstRow;
        count = lesser(chunkSize, part.inputs.values.rows - first);
        if (withQueries)
            scaleKeys(part, part.inputs.queries.someRows(first, count), queryLengthOf(part), stack.someRows(0, count));
        scaleKeys(part, part.inputs.keys.someRows(first, count), 1, keys());
        transpose(keys(), turnedStack.someColumns(count, count));
        if (const int64_t skipped = withQueries ? 0 : count; skipped < readers())
            product(stack.someRows(skipped, readers() - skipped), keys(), RowsAre::Outputs,
                    scores.someRows(skipped, readers() - skipped));
    }

    void enterHead(int64_t head)
    {
        float each[chunkSize];
        for (int64_t i = 0; i < chunkSize; ++i) {
            each[i] = i < count ? part.inputs.logDecays.row<float>(first + i)[head] : 0;
            strengths[i] = i < count ? part.inputs.strengths.row<float>(first + i)[head] : 0;
        }
        for (int64_t i = 0; i < count; i += lanes)
            store(each + i, unlessFaint(exp(load(each + i))));
        for (int64_t i = 0; i < count; ++i)
            fromStart[i] = unlessFaint(i > 0 ? fromStart[i - 1] * each[i] : each[i]);
        Vec last[chunkSize / lanes]{};
        for (int64_t row = 0; row < count; ++row) {
            UNROLLED
            for (int64_t v = 0; v < chunkSize / lanes; ++v) {
                last[v] = liesAt(v * lanes, row) ? all(1) : unlessFaint(last[v] * each[row]);
                store(decays.row<float>(row) + v * lanes, last[v]);
            }
        }
        for (int64_t i = 0; i < count; i += lanes)
            store(lasting + i, vectorAt(decays, count - 1, i) * load(strengths + i));
    }

    /// QKᵀ ∘ B.
    void weighScores(const Matrix &to) const
    {
        fillSquare(to, count, [&](int64_t row, int64_t i) ALWAYS_INLINE {
            return vectorAt(scores, row, i) * vectorAt(decays, row, i) * load(strengths + i);
        });
    }

    /// N. It is Γ ∘ what it would be with no decays, and so has no faint terms.
    Matrix inverse() const
    {
        const int64_t size = count;
        const Matrix keyScores = scores.someRows(size, size);
        for (int64_t column = 0; column < size; column += lanes) {
            Vec rows[chunkSize];
            for (int64_t row = 0; row < size; ++row)
                rows[row] = liesAt(column, row) ? all(1) : Vec{};
            for (int64_t pivot = column; pivot < size; ++pivot) {
                const Vec taken = rows[pivot] * strengths[pivot];
                for (int64_t row = pivot + 1; row < size; ++row)
                    rows[row] -= keyScores.row<float>(row)[pivot] * taken;
            }
            for (int64_t row = 0; row < size; ++row)
                store(square.row<float>(row) + column, rows[row] * vectorAt(decays, row, column));
        }
        return cornerOf(square, size, size);
    }

    /// Returns Z. Under the delta rule, `square` then holds N.
    Matrix readHead(int64_t head, const Matrix &state, const Matrix *result)
    {
        enterHead(head);
        const Matrix values = ofHead(part.inputs.values, head);
        const Matrix left = cornerOf(leftSquare, count, count);
        if (!hasState())
            setZeros(reads.someRows(0, readers()));
        else if (const int64_t skipped = result ? 0 : count; skipped < readers())
            product(stack.someRows(skipped, readers() - skipped), state, RowsAre::Inputs,
                    reads.someRows(skipped, readers() - skipped));
        const Matrix written = part.isDelta ? reads.someRows(count, count) : values;
        if (part.isDelta) {
            setRows(written, {values}, {written, fromStart, -1});
            product(inverse(), written, RowsAre::Inputs, written); // in fp32, as similar keys make its terms cancel
        }
        if (result) {
            const Matrix sums = reads.someRows(0, count);
            setRows(sums, {values, nullptr, part.skips ? part.skips[head] : 0}, {sums, fromStart});
            weighScores(left);
            product(left, written, RowsAre::Inputs, sums, true);
            setRows(ofHead(*result, head), {sums});
        }
        return written;
    }

    void advanceState(const Matrix &written, const Matrix &state)
    {
        const Matrix right = operand.someRows(0, count);
        setRows(right, {written, lasting});
        if (hasState())
            setRows(state, {state, nullptr, fromStart[count - 1]});
        product(turnedStack.someColumns(count, count), right, RowsAre::Inputs, state, hasState());
    }
};

void advanceInChunks(const Recurrence &part, OuterStates outer, const Matrix &states, const Matrix *result,
                     void *scratch)
{
    ChunkForward chunk{part, outer, {scratch}};
    for (int64_t first = 0; first < part.inputs.values.rows; first += chunkSize) {
        if (result)
            chunk.expectChunk(first, *result);
        chunk.expectChunk(first + chunkSize, part.inputs, result != nullptr);
        chunk.enterChunk(first, result != nullptr);
        for (int64_t head = 0; head < part.heads; ++head) {
            const Matrix written = chunk.readHead(head, chunk.stateOf(states, head), result);
            if (chunk.hasNextState())
                chunk.advanceState(written, chunk.stateOf(states, head));
        }
    }
}

/// It goes through each state row by row, as the time is that of fetching it.
void advanceOneStep(const Recurrence &part, const Matrix &states, const Matrix &result, void *scratch)
{
    Shelf shelf{scratch};
    const int64_t size = part.valueSize;
    const Matrix stack = shelf.take(2, part.keySize);
    const Matrix written = shelf.take(1, size);
    const Matrix sums = shelf.take(1, size);
    scaleKeys(part, part.inputs.queries, queryLengthOf(part), stack.someRows(0, 1));
    scaleKeys(part, part.inputs.keys, 1, stack.someRows(1, 1));
    auto *z = written.row<float>(0);
    auto *y = sums.row<float>(0);
    for (int64_t head = 0; head < part.heads; ++head) {
        const Matrix values = part.inputs.values.someColumns(head * size, size);
        const Matrix state = states.someRows(head * part.keySize, part.keySize);
        const float decay = unlessFaint(exp(all(part.inputs.logDecays.row<float>(0)[head]))[0]);
        const float strength = part.inputs.strengths.row<float>(0)[head];
        setRows(written, {values});
        setRows(sums, {values, nullptr, part.skips ? part.skips[head] : 0});
        for (int64_t row = 0; row < state.rows && part.isDelta; ++row) {
            forEachVec(
                size, [z, old = state.row<float>(row), key = stack.row<float>(1)[row] * decay](int64_t i, int64_t count)
                          ALWAYS_INLINE { store(z + i, load(z + i, count) - key * load(old + i, count), count); });
        }
        for (int64_t row = 0; row < state.rows; ++row) {
            forEachVec(size, [=, kept = state.row<float>(row), query = stack.row<float>(0)[row],
                              key = stack.row<float>(1)[row] * strength](int64_t i, int64_t count) ALWAYS_INLINE {
                const Vec next = load(kept + i, count) * decay + key * load(z + i, count);
                store(kept + i, next, count);
                store(y + i, load(y + i, count) + query * next, count);
            });
        }
        setRows(result.someColumns(head * size, size), {sums});
    }
}

} // namespace
} // namespace luthier::cpu
