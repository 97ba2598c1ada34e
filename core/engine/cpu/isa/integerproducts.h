#pragma once

// Products of 8-bit weights and integer activations. A few activations are far larger than the rest, so each block of
// a row has its own scale.

#include "core/engine/cpu/isa/dots.h"

namespace luthier::cpu {
namespace {

using Integers = std::conditional_t<sizeof(Integer) == 1, Bytes, Shorts>;
constexpr float largestInteger = sizeof(Integer) == 1 ? 127 : 32767;

ALWAYS_INLINE inline float *notesOf(const IntegerRows &rows, int64_t row, int64_t column)
{
    return rows.notes + 2 * ((rows.values.indexOf(row) + column) / integerBlock);
}

void toIntegers(const Matrix &from, const float *factors, const IntegerRows &to)
{
    withType(from.format, [&]<typename T>(T) {
        for (int64_t row = 0; row < from.rows; ++row) {
            for (int64_t first = 0; first < from.columns; first += integerBlock) {
                Vec values[integerBlock / lanes];
                Vec largest{};
                Vec poison{}; // not a number, if a value is not finite
                for (int64_t i = 0, column = first; i < integerBlock / lanes; ++i, column += lanes) {
                    values[i] = load(from.row<T>(row) + column, from.columns - column);
                    if (factors)
                        values[i] *= load(factors + column, from.columns - column);
                    largest = greater(largest, greater(values[i], -values[i]));
                    poison += values[i] * 0;
                }
                const float scale = greater(largestOf(largest), 1e-30F) / largestInteger;
                Vec sum{};
                for (int64_t i = 0; i < integerBlock / lanes; ++i) {
                    const Vec shifted = values[i] * (1 / scale) + roundingShift;
                    write(to.values.row<Integer>(row) + first + i * lanes,
                          __builtin_convertvector(bits<Ints>(shifted), Integers));
                    sum += shifted - roundingShift;
                }
                notesOf(to, row, first)[0] = scale + sumOf(poison);
                notesOf(to, row, first)[1] = sumOf(sum);
            }
        }
    });
}

template <int Rows, int Vectors>
[[gnu::noinline]] void multiplyIntegerTile(const Multiplication &job, const IntegerRows &left, const Vec *factors,
                                           int64_t row, int64_t vector, Fetcher &fetcher)
{
    const int64_t inputs = left.values.columns;
    const int64_t stride = left.values.stride;
    const int64_t noteStride = 2 * (stride / integerBlock);
    const float *notes = notesOf(left, row, 0);
    const Words *tile = static_cast<const Words *>(job.terms->panel) + placeOf(vector, stepsFor<Integer>(inputs));
    float *held = job.sums.data + row * job.sums.stride + vector * lanes;
    for (int64_t first = 0; first < inputs; first += integerBlock, notes += 2) {
        Ints wholes[Rows][Vectors]{};
        accumulate(wholes, left.values.row<Integer>(row) + first, stride, tile + first / perLane<Integer> * tileVectors,
                   stepsFor<Integer>(lesser(integerBlock, inputs - first)), false, fetcher);
        Vec sums[Rows][Vectors];
        forEachSum(sums, [&](Vec &sum, int r, int v) ALWAYS_INLINE {
            sum = __builtin_convertvector(wholes[r][v], Vec);
            if constexpr (panelOffset<Integer> != 0)
                sum -= 128 * notes[r * noteStride + 1];
            sum = sum * notes[r * noteStride] * factors[vector + v];
        });
        if (job.sums.adds || first > 0)
            addFrom(held, job.sums.stride, sums);
        job.ending &&first + integerBlock >= inputs ? finishTile(*job.ending, row, vector * lanes, sums)
                                                    : storeTo(held, job.sums.stride, sums);
    }
}

void multiplyIntegers(const Multiplication &job, float *notes, const float *factors)
{
    Vec scales[panelWidth / lanes];
    forEachVec(job.outputs,
               [&](int64_t i, int64_t count) { scales[i / lanes] = factors ? load(factors + i, count) : all(1); });
    const IntegerRows left{job.terms->left, notes};
    forEachTile(job, perLane<Integer>,
                [&]<int Rows, int Vectors>(Count<Rows>, Count<Vectors>, int64_t row, int64_t vector, Fetcher &fetcher) {
                    if constexpr (hasIntegerProducts)
                        multiplyIntegerTile<Rows, Vectors>(job, left, scales, row, vector, fetcher);
                });
}

template <int Rows>
[[gnu::noinline]] void integerDotTile(const IntegerRows &left, int64_t row, const Matrix &right, const DotPlace &place,
                                      const Sums &to)
{
    const int64_t stride = left.values.stride;
    const int64_t noteStride = 2 * (stride / integerBlock);
    const float *notes = notesOf(left, row, 0);
    DotWeights<Format::Int8> weights(right, place);
    Vec sums[Rows][dotOutputs]{};
    for (int64_t column = 0; column < right.columns; column += integerBlock, notes += 2) {
        Ints wholes[Rows][dotOutputs]{};
        weights.accumulate(wholes, left.values.row<Integer>(row), stride, column,
                           lesser(right.columns, column + integerBlock));
        UNROLLED
        for (int r = 0; r < Rows; ++r) {
            UNROLLED
            for (int i = 0; i < dotOutputs; ++i)
                sums[r][i] += __builtin_convertvector(wholes[r][i], Vec) * notes[r * noteStride];
        }
    }
    weights.finish(sums, to);
}

void integerDots(const IntegerRows &left, const Matrix &right, const Sums &sums)
{
    forEachDotTile(left.values.rows, right.rows, sums,
                   [&]<int Rows>(Count<Rows>, int64_t row, const DotPlace &place, const Sums &to) {
                       if constexpr (hasIntegerProducts && sizeof(Integer) == 2)
                           integerDotTile<Rows>(left, row, right, place, to);
                   });
}

} // namespace
} // namespace luthier::cpu
