#pragma once

// Products for decoding, where reading the weights takes longer than multiplying by them.

#include "core/engine/cpu/isa/products.h"

namespace luthier::cpu {
namespace {

constexpr int dotOutputs = 4;
constexpr int dotRows = lanes == 16 ? 4 : 3;

template <int Second, int... I>
ALWAYS_INLINE inline Vec everyOther(Vec a, Vec b, std::integer_sequence<int, I...>)
{
    return __builtin_shufflevector(a, b, (I / 4 * 4 + I % 2 * 2 + Second + I / 2 % 2 * lanes)...);
}

ALWAYS_INLINE inline Quad sumsOf(const Vec (&parts)[dotOutputs])
{
    const auto addPairs = [](Vec a, Vec b) ALWAYS_INLINE {
        return everyOther<0>(a, b, LaneNumbers()) + everyOther<1>(a, b, LaneNumbers());
    };
    Vec sums = addPairs(addPairs(parts[0], parts[1]), addPairs(parts[2], parts[3]));
    if constexpr (lanes >= 16)
        sums += swapped<lanes / 2>(sums, LaneNumbers());
    if constexpr (lanes >= 8)
        sums += swapped<4 % lanes>(sums, LaneNumbers());
    return __builtin_shufflevector(sums, sums, 0, 1, 2, 3);
}

/// The weights of a tile's outputs, read from left to right.
template <Format F>
struct DotWeights {
    RowReader<F, false> readers[dotOutputs];
    const uint8_t *ahead;

    ALWAYS_INLINE DotWeights(const Matrix &right, int64_t first)
    {
        UNROLLED
        for (int i = 0; i < dotOutputs; ++i)
            readers[i] = RowReader<F, false>::of(right, lesser(first + i, right.rows - 1));
        ahead = readers[0].address(2 * right.stride * dotOutputs);
    }

    template <typename T, typename Sum, int Rows>
    ALWAYS_INLINE void accumulate(Sum (&sums)[Rows][dotOutputs], const T *left, int64_t stride, int64_t column,
                                  int64_t end)
    {
        constexpr int64_t width = lanes * perLane<T>;
        for (; column < end; column += width) {
            constexpr int64_t bytes = dotOutputs * width * bitsOf(F) / 8;
            UNROLLED
            for (int64_t line = 0; line < bytes; line += 64)
                __builtin_prefetch(ahead + line);
            ahead += bytes;
            Words x[Rows];
            UNROLLED
            for (int r = 0; r < Rows; ++r)
                x[r] = read<Words>(left + r * stride + column);
            UNROLLED
            for (int i = 0; i < dotOutputs; ++i) {
                const Words weights = readers[i].template dense<T>(column, width);
                UNROLLED
                for (int r = 0; r < Rows; ++r)
                    sums[r][i] = multiplyAdd<T>(sums[r][i], x[r], weights);
            }
        }
    }

    template <int Rows>
    ALWAYS_INLINE void finish(const Vec (&sums)[Rows][dotOutputs], const Sums &to) const
    {
        const Quad scales{readers[0].scale, readers[1].scale, readers[2].scale, readers[3].scale};
        UNROLLED
        for (int r = 0; r < Rows; ++r) {
            float *sum = to.data + r * to.stride;
            write(sum, sumsOf(sums[r]) * scales + (to.adds ? read<Quad>(sum) : Quad{}));
        }
    }
};

/// Calls visit(Count<rows>, first row, first output, their sums).
template <typename Visit>
ALWAYS_INLINE inline void forEachDotTile(int64_t rows, int64_t outputs, const Sums &sums, const Visit &visit)
{
    for (int64_t first = 0; first < outputs; first += dotOutputs) {
        for (int64_t row = 0, count = 0; row < rows; row += count) {
            // A tile of one row has too few sums to keep the multipliers busy.
            count = rows - row == dotRows + 1 ? dotRows - 1 : dotRows;
            withCount<dotRows>(lesser(count, rows - row), [&](auto height) {
                visit(height, row, first, Sums{sums.data + row * sums.stride + first, sums.stride, sums.adds});
            });
        }
    }
}

template <Format F, typename T, int Rows>
[[gnu::noinline]] void dotTile(const T *left, int64_t stride, const Matrix &right, int64_t first, const Sums to)
{
    DotWeights<F> weights(right, first);
    Vec sums[Rows][dotOutputs]{};
    weights.accumulate(sums, left, stride, 0, right.columns);
    weights.finish(sums, to);
}

void dots(const Matrix &left, const Matrix &right, const Sums &sums)
{
    withFormat(right.format, [&]<Format F>(FormatTag<F>) {
        withProductType(left.format, [&]<typename T>(T) {
            forEachDotTile(left.rows, right.rows, sums,
                           [&]<int Rows>(Count<Rows>, int64_t row, int64_t first, const Sums &to) {
                               dotTile<F, T, Rows>(left.row<T>(row), left.stride, right, first, to);
                           });
        });
    });
}

} // namespace
} // namespace luthier::cpu
