#pragma once

// The backward pass of core/engine/cpu/recurrence.h, which has the formulas.

#include "core/engine/cpu/isa/recurrence.h"

namespace luthier::cpu {
namespace {

/// From the gradients of the queries and keys as the rule uses them to those of the given ones.
void finishKeys(const Recurrence &part, const Matrix &dQueries, const Matrix &dKeys, const RecurrenceRows &to)
{
    const auto finish = [&](const Matrix &x, float length, const Matrix &dy, const Matrix &dx) {
        if (!part.isDelta)
            return setRows(dx, {dy});
        for (int64_t first = 0; first < dx.rows; first += chunkSize) {
            const int64_t count = lesser(chunkSize, dx.rows - first);
            float inverses[chunkSize];
            float along[chunkSize];
            inverseLengthsOf(x.someRows(first, count), inverses);
            rowProducts(x.someRows(first, count), dy.someRows(first, count), along);
            for (int64_t row = 0; row < count; ++row)
                along[row] *= inverses[row] * inverses[row] * inverses[row];
            setRows(dx.someRows(first, count), {x.someRows(first, count), along, -length},
                    {dy.someRows(first, count), inverses, length});
        }
    };
    finish(part.inputs.queries, queryLengthOf(part), dQueries, to.queries);
    finish(part.inputs.keys, 1, dKeys, to.keys);
}

struct ChunkBackward : ChunkForward {
    /// Each head of each chunk has a place in these three: S, and under the delta rule Z and Nᵀ.
    int64_t places = (part.inputs.values.rows + chunkSize - 1) / chunkSize * part.heads;
    Matrix pastStates = shelf.take(places * part.keySize, part.valueSize, format);
    Matrix pastWritten = shelf.take(part.isDelta ? places * chunkSize : 0, part.valueSize, format);
    Matrix pastInverses = shelf.take(part.isDelta ? places * chunkSize : 0, chunkSize);

    Matrix dStack = shelf.take(2 * chunkSize, part.keySize);
    Matrix dScores = shelf.take(2 * chunkSize, chunkSize);
    Matrix throughState = shelf.take(2 * chunkSize, part.keySize); ///< L Sᵀ
    Matrix throughPairs = shelf.take(2 * chunkSize, chunkSize);    ///< L Zᵀ
    Matrix lastingWritten = shelf.take(chunkSize, part.valueSize, format);
    Matrix leftScores = shelf.take(2 * chunkSize, 2 * chunkSize, format);
    float dLasting[chunkSize]{};
    float dFromStart[2 * chunkSize]{}; ///< through each row of the stack

    int64_t placeOfHead(int64_t head) const { return first / chunkSize * part.heads + head; }
    Matrix pastOf(const Matrix &all, int64_t head) const { return all.someRows(placeOfHead(head) * chunkSize, count); }

    void replay(const Matrix &states)
    {
        for (int64_t row = 0; row < part.inputs.values.rows; row += chunkSize) {
            expectChunk(row + chunkSize, part.inputs, false);
            enterChunk(row, false);
            for (int64_t head = 0; head < part.heads; ++head) {
                if (hasState())
                    setRows(stateOf(pastStates, placeOfHead(head)), {stateOf(states, head)});
                const Matrix written = readHead(head, stateOf(states, head), nullptr);
                if (!isLast())
                    advanceState(written, stateOf(states, head));
                if (part.isDelta) {
                    setRows(pastOf(pastWritten, head), {written});
                    transpose(cornerOf(square, count, count), pastOf(pastInverses, head));
                }
            }
        }
    }

    /// Leaves L in `operand`.
    void takeValuesBack(int64_t head, const Matrix &written, const Matrix &dState, const RecurrenceGradients &gradients)
    {
        const Matrix upstream = ofHead(gradients.upstream, head);
        const Matrix dy = operand.someRows(0, count);
        const Matrix below = operand.someRows(count, count);
        const Matrix sums = reads.someRows(0, count);
        setRows(dy, {upstream});
        if (hasNextState())
            product(keys(), dState, RowsAre::Inputs, sums);
        else
            setZeros(sums);
        rowProducts(written, sums, dLasting);
        setRows(sums, {sums, lasting});
        weighScores(square);
        transpose(cornerOf(square, count, count), leftSquare);
        product(cornerOf(leftSquare, count, count), dy, RowsAre::Inputs, sums, true);
        if (part.isDelta) {
            product(pastOf(pastInverses, head).someColumns(0, count), sums, RowsAre::Inputs, sums);
            setRows(below, {sums, nullptr, -1});
        }
        setRows(ofHead(gradients.inputs.values, head), {dy, nullptr, part.skips ? part.skips[head] : 0}, {sums});
        if (!part.skips)
            return;
        float dSkips[chunkSize];
        rowProducts(dy, ofHead(part.inputs.values, head), dSkips);
        for (int64_t row = 0; row < count; ++row)
            gradients.skips.row<float>(first + row)[head] = dSkips[row];
    }

    /// From the last token up. Adds L Zᵀ ∘ B to dScores. `spanning` is what the state's own decay gives every token.
    void takeGatesBack(int64_t head, float spanning, const RecurrenceRows &gradients)
    {
        float dStrengths[chunkSize]; // from this row, the later ones and the next state
        for (int64_t i = 0; i < count; i += lanes)
            store(dStrengths + i, load(dLasting + i, count - i) * vectorAt(decays, count - 1, i));
        for (int64_t row = count - 1; row >= 0; --row) {
            for (int64_t reader = row; reader < readers() && hasState(); reader += count)
                spanning += dFromStart[reader] * fromStart[row];
            Vec earlier{};
            for (int64_t i = 0; i <= row; i += lanes) {
                Vec sum = load(dStrengths + i);
                for (int64_t reader = row; reader < readers(); reader += count) {
                    const Vec decayed = vectorAt(throughPairs, reader, i) * vectorAt(decays, row, i);
                    const Vec slope = liesBefore(i, reader == row ? row + 1 : row) ? decayed : Vec{};
                    store(dScores.row<float>(reader) + i, vectorAt(dScores, reader, i) + slope * load(strengths + i));
                    sum += slope * vectorAt(scores, reader, i);
                }
                store(dStrengths + i, sum);
                earlier += liesBefore(i, row) ? sum * load(strengths + i) : Vec{};
            }
            gradients.logDecays.row<float>(first + row)[head] = spanning + sumOf(earlier);
            gradients.strengths.row<float>(first + row)[head] = dStrengths[row];
        }
    }

    void takeHeadBack(int64_t head, const Matrix &dState, const RecurrenceGradients &gradients)
    {
        enterHead(head);
        const Matrix state = stateOf(pastStates, placeOfHead(head));
        const Matrix written = part.isDelta ? pastOf(pastWritten, head) : ofHead(part.inputs.values, head);
        takeValuesBack(head, written, dState, gradients);
        const Matrix slopes = operand.someRows(0, readers());
        product(slopes, written, RowsAre::Outputs, throughPairs);
        if (hasNextState()) {
            const Matrix left = lastingWritten.someRows(0, count);
            setRows(left, {written, lasting});
            product(left, dState, RowsAre::Outputs, dStack.someRows(count, count), true);
        }
        if (!hasState())
            return takeGatesBack(head, 0, gradients.inputs);

        product(slopes, state, RowsAre::Outputs, throughState);
        rowProducts(stack.someRows(0, readers()), throughState, dFromStart);
        takeGatesBack(head, hasNextState() ? fromStart[count - 1] * innerProduct(state, dState) : 0, gradients.inputs);
        for (int64_t row = 0; row < readers(); row += count) {
            const Matrix sums = dStack.someRows(row, count);
            setRows(sums, {throughState.someRows(row, count), fromStart}, {sums});
            setRows(slopes.someRows(row, count), {slopes.someRows(row, count), fromStart});
        }
        if (hasNextState())
            setRows(dState, {dState, nullptr, fromStart[count - 1]});
        product(turnedStack.someColumns(0, readers()), slopes, RowsAre::Inputs, dState, hasNextState());
    }

    /// Leaves the gradients of the queries and keys in dStack.
    void takeChunkBack(int64_t firstRow, const Matrix &dStates, const RecurrenceGradients &gradients)
    {
        expectChunk(firstRow, gradients.inputs);
        expectChunk(firstRow - chunkSize, part.inputs);
        expectChunk(firstRow - chunkSize, gradients.upstream);
        enterChunk(firstRow, true);
        transpose(stack.someRows(0, count), turnedStack);
        setZeros(dStack.someRows(0, 2 * count));
        setZeros(dScores.someRows(0, readers()));
        for (int64_t head = 0; head < part.heads; ++head)
            takeHeadBack(head, stateOf(dStates, head), gradients);
        const Matrix summed = cornerOf(dScores, readers(), count);
        setRows(cornerOf(leftScores, readers(), count), {summed});
        product(cornerOf(leftScores, readers(), count), keys(), RowsAre::Inputs, dStack, true);
        transpose(summed, leftScores);
        product(cornerOf(leftScores, count, readers()), stack.someRows(0, readers()), RowsAre::Inputs,
                dStack.someRows(count, count), true);
    }
};

void advanceBack(const Recurrence &part, OuterStates outer, const Matrix &states, const Matrix &dStates,
                 const RecurrenceGradients &gradients, bool sharesKeys, void *scratch)
{
    ChunkBackward chunk{{part, outer, {scratch}}};
    chunk.replay(states);
    for (int64_t index = chunk.places / part.heads - 1; index >= 0; --index) {
        chunk.takeChunkBack(index * chunkSize, dStates, gradients);
        const auto narrow = [&](RecurrenceRows &rows) {
            rows.queries = rows.queries.someRows(chunk.first, chunk.count);
            rows.keys = rows.keys.someRows(chunk.first, chunk.count);
        };
        Recurrence these = part;
        RecurrenceRows to = gradients.inputs;
        narrow(these.inputs);
        narrow(to);
        these.isDelta &= !sharesKeys; // a share is only copied
        finishKeys(these, chunk.dStack, chunk.dStack.someRows(chunk.count, chunk.count), to);
    }
}

int64_t recurrenceScratchBytes(const Recurrence &part, bool isBack)
{
    return isBack ? ChunkBackward{{part, {}, {nullptr}}}.shelf.used : ChunkForward{part, {}, {nullptr}}.shelf.used;
}

constexpr RecurrenceKernels recurrenceKernels{recurrenceScratchBytes, advanceInChunks, advanceBack, finishKeys,
                                              advanceOneStep};

} // namespace
} // namespace luthier::cpu
