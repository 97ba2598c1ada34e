#pragma once

// Products of 8-bit integers. A few activations are far larger than the rest, so each block of a row has its own scale.

#include "core/engine/cpu/isa/products.h"

namespace luthier::cpu {
namespace {

ALWAYS_INLINE inline float *notesOf(const ByteRows &rows, int64_t row, int64_t column)
{
    return rows.notes + 2 * ((rows.values.indexOf(row) + column) / byteBlock);
}

void toBytes(const Matrix &from, const float *factors, const ByteRows &to)
{
    withType(from.format, [&]<typename T>(T) {
        for (int64_t row = 0; row < from.rows; ++row) {
            for (int64_t first = 0; first < from.columns; first += byteBlock) {
                Vec values[byteBlock / lanes];
                Vec largest{};
                Vec poison{}; // not a number, if a value is not finite
                for (int64_t i = 0, column = first; i < byteBlock / lanes; ++i, column += lanes) {
                    values[i] = load(from.row<T>(row) + column, from.columns - column);
                    if (factors)
                        values[i] *= load(factors + column, from.columns - column);
                    largest = greater(largest, greater(values[i], -values[i]));
                    poison += values[i] * 0;
                }
                const float scale = greater(largestOf(largest), 1e-30F) / 127;
                Vec sum = poison;
                for (int64_t i = 0; i < byteBlock / lanes; ++i) {
                    const Vec shifted = values[i] * (1 / scale) + roundingShift;
                    write(to.values.row<int8_t>(row) + first + i * lanes,
                          __builtin_convertvector(bits<Ints>(shifted), Bytes));
                    sum += shifted - roundingShift;
                }
                notesOf(to, row, first)[0] = scale;
                notesOf(to, row, first)[1] = sumOf(sum);
            }
        }
    });
}

template <int Rows, int Vectors>
[[gnu::noinline]] void multiplyByteTile(const ByteRows &left, int64_t row, const Words *tile, const Vec *factors,
                                        const Sums to)
{
    const int64_t stride = left.values.stride;
    const int64_t noteStride = 2 * (stride / byteBlock);
    const float *notes = notesOf(left, row, 0);
    for (int64_t first = 0; first < left.values.columns; first += byteBlock, notes += 2) {
        Ints sums[Rows][Vectors]{};
        accumulate(sums, left.values.row<int8_t>(row) + first, stride, tile + first / 4 * tileVectors,
                   stepsFor<int8_t>(lesser(byteBlock, left.values.columns - first)), false);
        UNROLLED
        for (int r = 0; r < Rows; ++r) {
            UNROLLED
            for (int v = 0; v < Vectors; ++v) {
                float *sum = to.data + r * to.stride + v * lanes;
                const Vec whole = __builtin_convertvector(sums[r][v], Vec) - 128 * notes[r * noteStride + 1];
                store(sum, whole * notes[r * noteStride] * factors[v] + (to.adds || first > 0 ? load(sum) : Vec{}));
            }
        }
    }
}

void multiplyBytes(const ByteRows &left, const void *panel, int64_t outputs, const float *factors, const Sums &sums,
                   const Upcoming &upcoming)
{
    Vec scales[panelWidth / lanes];
    forEachVec(outputs,
               [&](int64_t i, int64_t count) { scales[i / lanes] = factors ? load(factors + i, count) : all(1); });
    forEachTile(left.values.rows, outputs, upcoming,
                [&]<int Rows, int Vectors>(Count<Rows>, Count<Vectors>, int64_t row, int64_t vector) {
                    if constexpr (hasByteProducts) {
                        multiplyByteTile<Rows, Vectors>(
                            left, row,
                            static_cast<const Words *>(panel) + placeOf(vector, stepsFor<int8_t>(left.values.columns)),
                            scales + vector, {sums.data + row * sums.stride + vector * lanes, sums.stride, sums.adds});
                    }
                });
}

} // namespace
} // namespace luthier::cpu
