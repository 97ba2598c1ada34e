#pragma once

// Products for decoding, where reading the weights takes longer than multiplying by them.

#include "core/engine/cpu/isa/products.h"

namespace luthier::cpu {
namespace {

constexpr int dotOutputs = 4;
constexpr int dotRows = lanes == 16 ? 8 : 3;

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

/// A tile's weights are read once for each few rows.
struct DotPlace {
    int64_t firstOutput;
    int64_t pass;
    int64_t passes;
};

/// The weights of a tile's outputs, read from left to right.
template <Format F>
struct DotWeights {
    RowReader<F, false> readers[dotOutputs];
    const uint8_t *ahead;
    int64_t aheadStep; ///< for each line of these weights that is read

    ALWAYS_INLINE DotWeights(const Matrix &right, const DotPlace &place)
        : aheadStep(64 / place.passes)
    {
        UNROLLED
        for (int i = 0; i < dotOutputs; ++i)
            readers[i] = RowReader<F, false>::of(right, lesser(place.firstOutput + i, right.rows - 1));
        // Each pass over these weights asks for its share of later ones, so that memory never waits.
        constexpr int64_t leadBytes = 4096;
        const int64_t tile = right.stride * dotOutputs;
        ahead = readers[0].address(tile + tile * place.pass / place.passes) + leadBytes;
    }

    template <typename T, typename Sum, int Rows>
    ALWAYS_INLINE void accumulate(Sum (&sums)[Rows][dotOutputs], const T *left, int64_t stride, int64_t start,
                                  int64_t end)
    {
        constexpr int together = Rows > 5 ? 2 : dotOutputs; // the outputs whose sums fit the registers
        constexpr int64_t width = lanes * perLane<T>;
        // So many values share a scale, and fill a line in those outputs together.
        constexpr int64_t block = bitsOf(F) == 4 || together * width * bitsOf(F) < 512 ? 64 : width;
        UNROLLED
        for (int first = 0; first < dotOutputs; first += together) {
            for (int64_t column = start; column < end; column += block) {
                UNROLLED
                for (int64_t byte = 0; byte < together * block * bitsOf(F) / 8; byte += 64, ahead += aheadStep)
                    __builtin_prefetch(ahead);
                UNROLLED
                for (int64_t part = 0; part < block; part += width) {
                    Words weights[together];
                    FOR_EACH_OF(together) weights[n] = readers[first + n].template denseInBlock<T>(column, part);
                    UNROLLED
                    for (int r = 0; r < Rows; ++r) {
                        const auto x = read<Words>(left + r * stride + column + part);
                        FOR_EACH_OF(together) sums[r][first + n] = multiplyAdd<T>(sums[r][first + n], x, weights[n]);
                    }
                }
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

/// Calls visit(Count<rows>, first row, place, their sums).
template <typename Visit>
ALWAYS_INLINE inline void forEachDotTile(int64_t rows, int64_t outputs, const Sums &sums, const Visit &visit)
{
    // Even passes, as a tile of one row has too few sums to keep the multipliers busy.
    const int64_t passes = (rows + dotRows - 1) / dotRows;
    for (int64_t first = 0; first < outputs; first += dotOutputs) {
        for (int64_t pass = 0, row = 0, count = 0; pass < passes; ++pass, row += count) {
            count = passes == 1 ? rows : (rows - row) / (passes - pass);
            withCount<dotRows>(count, [&](auto height) {
                visit(height, row, DotPlace{first, pass, passes},
                      Sums{sums.data + row * sums.stride + first, sums.stride, sums.adds});
            });
        }
    }
}

template <Format F, typename T, int Rows>
[[gnu::noinline]] void dotTile(const T *left, int64_t stride, const Matrix &right, const DotPlace &place,
                               const Sums &to)
{
    DotWeights<F> weights(right, place);
    Vec sums[Rows][dotOutputs]{};
    weights.accumulate(sums, left, stride, 0, right.columns);
    weights.finish(sums, to);
}

void dots(const Matrix &left, const Matrix &right, const Sums &sums)
{
    withFormat(right.format, [&]<Format F>(FormatTag<F>) {
        withProductType(left.format, [&]<typename T>(T) {
            forEachDotTile(left.rows, right.rows, sums,
                           [&]<int Rows>(Count<Rows>, int64_t row, const DotPlace &place, const Sums &to) {
                               dotTile<F, T, Rows>(left.row<T>(row), left.stride, right, place, to);
                           });
        });
    });
}

} // namespace
} // namespace luthier::cpu
