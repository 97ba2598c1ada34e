#pragma once

// A panel holds up to 64 outputs of a product's right side, in tiles of as many as fit the registers. Each step of a
// tile is one lane for each output, with one fp32 input, two of 16 bits or four bytes.

#include "core/engine/cpu/isa/formats.h"

namespace luthier::cpu {
namespace {

constexpr int tileRows = 6;
constexpr int tileVectors = lanes == 16 ? 4 : 2;

/// The instruction takes one side unsigned, so a panel's bytes are 128 more than their values.
template <typename T>
constexpr uint32_t panelOffset = sizeof(T) == 1 ? 0x80808080 : 0;

template <typename T>
constexpr int64_t stepsFor(int64_t inputs)
{
    return (inputs + perLane<T> - 1) / perLane<T>;
}

ALWAYS_INLINE inline int64_t placeOf(int64_t vector, int64_t steps)
{
    return vector / tileVectors * steps * tileVectors + vector % tileVectors;
}

template <typename T>
ALWAYS_INLINE inline Vec multiplyAdd(Vec sum, Words left, Words right)
{
#ifdef __AVX512BF16__
    if constexpr (sizeof(T) == 2)
        return _mm512_dpbf16_ps(sum, bits<__m512bh>(right), bits<__m512bh>(left));
#endif
    return sum + bits<Vec>(left) * bits<Vec>(right);
}

template <typename T>
ALWAYS_INLINE inline Ints multiplyAdd(Ints sum, [[maybe_unused]] Words left, [[maybe_unused]] Words right)
{
#ifdef __AVX512VNNI__
    // GCC moves every sum to another register and back around this one's intrinsic.
    asm("vpdpbusd %2, %1, %0" : "+v"(sum) : "v"(right), "v"(left));
#elif defined(__AVX2__)
    // With intrinsics GCC makes the products first, and runs out of registers.
    Ints products;
    asm("vpmaddwd %3, %2, %1\n\tvpaddd %1, %0, %0" : "+v"(sum), "=v"(products) : "v"(right), "v"(left));
#endif
    return sum;
}

template <Format F, typename T>
void packOutputs(const Matrix right, Words *panel)
{
    const int64_t steps = stepsFor<T>(right.columns);
    for (int64_t first = 0; first < right.rows; first += lanes) {
        Words *to = panel + placeOf(first / lanes, steps);
        RowReader<F> readers[lanes];
        for (int64_t i = 0; i < lanes; ++i)
            readers[i] = RowReader<F>::of(right, lesser(first + i, right.rows - 1));
        for (int64_t step = 0; step < steps; step += lanes) {
            const int64_t column = step * perLane<T>;
            Words square[lanes];
            if (column + lanes * perLane<T> <= right.columns) {
                UNROLLED
                for (int64_t i = 0; i < lanes; ++i) {
                    __builtin_prefetch(readers[i].address(column + lanes * right.stride), 0, 2);
                    square[i] = readers[i].template dense<T>(column, lanes * perLane<T>);
                }
            } else {
                for (int64_t i = 0; i < lanes; ++i)
                    square[i] = readers[i].template dense<T>(column, right.columns - column);
            }
            transposeSquare(square);
            UNROLLED
            for (int64_t i = 0; i < lanes; ++i) {
                if (step + i < steps)
                    to[(step + i) * tileVectors] = square[i] ^ panelOffset<T>;
            }
        }
    }
}

template <Format F, typename T>
void packInputs(const Matrix right, Words *panel)
{
    constexpr int64_t rowsAhead = 16;
    const int64_t steps = stepsFor<T>(right.rows);
    for (int64_t step = 0; step < steps; ++step) {
        forEachVec(right.columns, [&](int64_t column, int64_t count) ALWAYS_INLINE {
            Words lane{};
            UNROLLED
            for (int64_t i = 0; i < perLane<T>; ++i) {
                if (const int64_t row = step * perLane<T> + i; row < right.rows) {
                    const auto reader = RowReader<F>::of(right, row);
                    __builtin_prefetch(reader.address(column + rowsAhead * right.stride), 0, 2);
                    lane |= reader.template spread<T>(column, count) << (8 * sizeof(T) * i);
                }
            }
            panel[placeOf(column / lanes, steps) + step * tileVectors] = lane ^ panelOffset<T>;
        });
    }
}

/// Calls visit() with a value of a type that this instruction set multiplies.
template <typename Visit>
ALWAYS_INLINE inline void withProductType([[maybe_unused]] Format format, const Visit &visit)
{
    if constexpr (hasBf16Products)
        withType(format, visit);
    else
        visit(float{});
}

void pack(const Matrix &right, RowsAre rowsAre, Format as, void *panel)
{
    const auto packAs = [&]<Format F, typename T>(FormatTag<F>, T) {
        (rowsAre == RowsAre::Outputs ? packOutputs<F, T> : packInputs<F, T>)(right, static_cast<Words *>(panel));
    };
    if constexpr (hasIntegerProducts) {
        if (as == Format::Int8)
            return packAs(FormatTag<Format::Int8>(), Integer{});
    }
    withFormat(right.format, [&](auto format) { withProductType(as, [&](auto type) { packAs(format, type); }); });
}

/// Adds `steps` steps to the sums of a tile. With `oddInput`, half a step follows.
template <typename T, typename Sum, int Rows, int Vectors>
ALWAYS_INLINE inline void accumulate(Sum (&sums)[Rows][Vectors], const T *left, int64_t stride, const Words *tile,
                                     int64_t steps, bool oddInput)
{
    const auto takeStep = [&](int64_t step, auto width) ALWAYS_INLINE {
        Words right[Vectors];
        UNROLLED
        for (int v = 0; v < Vectors; ++v)
            right[v] = tile[step * tileVectors + v];
        UNROLLED
        for (int r = 0; r < Rows; ++r) {
            const Words same = Words{} + uint32_t{read<decltype(width)>(left + r * stride + step * perLane<T>)};
            UNROLLED
            for (int v = 0; v < Vectors; ++v)
                sums[r][v] = multiplyAdd<T>(sums[r][v], same, right[v]);
        }
    };
    _Pragma("GCC unroll 2") for (int64_t step = 0; step < steps; ++step) takeStep(step, uint32_t{});
    if (sizeof(T) == 2 && oddInput)
        takeStep(steps, uint16_t{});
}

template <int N>
struct Count {
    static constexpr int value = N;
};

template <int Most, typename Visit>
ALWAYS_INLINE inline void withCount(int64_t count, const Visit &visit)
{
    if (Most == 1 || count >= Most)
        visit(Count<Most>());
    else if constexpr (Most > 1)
        withCount<Most - 1>(count, visit);
}

/// Asks for the share of the rows that goes with part `index` of `parts`.
ALWAYS_INLINE inline void prefetch(const Prefetch &memory, int64_t index, int64_t parts)
{
    const int64_t each = (memory.rows + parts - 1) / parts;
    for (int64_t row = index * each; row < lesser(memory.rows, (index + 1) * each); ++row) {
        for (int64_t byte = 0; byte < memory.rowBytes; byte += 64)
            __builtin_prefetch(memory.start + row * memory.strideBytes + byte, 0, 2);
    }
}

/// Calls visit(Count<rows>, Count<vectors>, first row, first vector).
template <typename Visit>
ALWAYS_INLINE inline void forEachTile(int64_t rows, int64_t outputs, const Upcoming &upcoming, const Visit &visit)
{
    const int64_t vectors = (outputs + lanes - 1) / lanes;
    const int64_t tiles = (rows + tileRows - 1) / tileRows;
    for (int64_t row = 0; row < rows; row += tileRows) {
        if (tiles >= 8) { // with fewer, each would wait for its own share
            prefetch(upcoming.right, row / tileRows, tiles);
            prefetch(upcoming.result, row / tileRows, tiles);
        }
        for (int64_t vector = 0; vector < vectors; vector += tileVectors) {
            withCount<tileRows>(rows - row, [&](auto height) {
                withCount<tileVectors>(vectors - vector, [&](auto width) { visit(height, width, row, vector); });
            });
        }
    }
}

template <typename T, int Rows, int Vectors>
[[gnu::noinline]] void multiplyTile(const T *left, int64_t stride, int64_t inputs, const Words *tile, const Sums to)
{
    Vec sums[Rows][Vectors];
    UNROLLED
    for (int r = 0; r < Rows; ++r) {
        UNROLLED
        for (int v = 0; v < Vectors; ++v)
            sums[r][v] = to.adds ? load(to.data + r * to.stride + v * lanes) : Vec{};
    }
    accumulate(sums, left, stride, tile, inputs / perLane<T>, inputs % perLane<T> != 0);
    UNROLLED
    for (int r = 0; r < Rows; ++r) {
        UNROLLED
        for (int v = 0; v < Vectors; ++v)
            store(to.data + r * to.stride + v * lanes, sums[r][v]);
    }
}

void multiply(const Matrix &left, const void *panel, int64_t outputs, const Sums &sums, const Upcoming &upcoming)
{
    withProductType(left.format, [&]<typename T>(T) {
        forEachTile(left.rows, outputs, upcoming,
                    [&]<int Rows, int Vectors>(Count<Rows>, Count<Vectors>, int64_t row, int64_t vector) {
                        multiplyTile<T, Rows, Vectors>(
                            left.row<T>(row), left.stride, left.columns,
                            static_cast<const Words *>(panel) + placeOf(vector, stepsFor<T>(left.columns)),
                            {sums.data + row * sums.stride + vector * lanes, sums.stride, sums.adds});
                    });
    });
}

} // namespace
} // namespace luthier::cpu
