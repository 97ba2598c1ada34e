#pragma once

// A panel holds up to 64 outputs of a product's right side, in tiles of as many as fit the registers. Each step of a
// tile is one lane for each output, with one fp32 input, two of 16 bits or four bytes.

#include "core/engine/cpu/isa/formats.h"

namespace luthier::cpu {
namespace {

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

/// `panel` is where these inputs start in the first tile, and a tile has `tileSteps`.
template <Format F, typename T>
void packOutputs(const Matrix right, Words *panel, int64_t tileSteps)
{
    const int64_t steps = stepsFor<T>(right.columns);
    for (int64_t first = 0; first < right.rows; first += lanes) {
        Words *to = panel + placeOf(first / lanes, tileSteps);
        const auto readerOf = [&](int64_t i)
                                  ALWAYS_INLINE { return RowReader<F>::of(right, lesser(first + i, right.rows - 1)); };
        for (int64_t step = 0; step < steps; step += lanes) {
            const int64_t column = step * perLane<T>;
            Words square[lanes];
            if (column + lanes * perLane<T> <= right.columns) {
                UNROLLED
                for (int64_t i = 0; i < lanes; ++i)
                    square[i] = readerOf(i).template dense<T>(column, lanes * perLane<T>);
            } else {
                for (int64_t i = 0; i < lanes; ++i)
                    square[i] = readerOf(i).template dense<T>(column, right.columns - column);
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

/// Half of the 16-bit values of two rows, in pairs.
template <int Offset, int... I>
ALWAYS_INLINE inline Words paired(Words first, Words second, std::integer_sequence<int, I...>)
{
    using Pairs = uint16_t __attribute__((vector_size(4 * lanes)));
    return bits<Words>(
        __builtin_shufflevector(bits<Pairs>(first), bits<Pairs>(second), (Offset + I / 2 + I % 2 * (2 * lanes))...));
}

template <Format F, typename T>
void packInputs(const Matrix right, Words *panel, int64_t tileSteps)
{
    int64_t step = 0;
    if constexpr (std::is_same_v<T, Bf16>) {
        for (; step < right.rows / 2 && right.columns % (2 * lanes) == 0; ++step) {
            const auto upper = RowReader<F>::of(right, 2 * step);
            const auto lower = RowReader<F>::of(right, 2 * step + 1);
            for (int64_t column = 0; column < right.columns; column += 2 * lanes) {
                const Words first = upper.template dense<T>(column, 2 * lanes);
                const Words second = lower.template dense<T>(column, 2 * lanes);
                Words *to = panel + placeOf(column / lanes, tileSteps) + step * tileVectors;
                to[0] = paired<0>(first, second, std::make_integer_sequence<int, 2 * lanes>());
                to[1] = paired<lanes>(first, second, std::make_integer_sequence<int, 2 * lanes>());
            }
        }
    }
    for (; step < stepsFor<T>(right.rows); ++step) {
        forEachVec(right.columns, [&](int64_t column, int64_t count) ALWAYS_INLINE {
            Words lane{};
            UNROLLED
            for (int64_t i = 0; i < perLane<T>; ++i) {
                if (const int64_t row = step * perLane<T> + i; row < right.rows)
                    lane |= RowReader<F>::of(right, row).template spread<T>(column, count) << (8 * sizeof(T) * i);
            }
            panel[placeOf(column / lanes, tileSteps) + step * tileVectors] = lane ^ panelOffset<T>;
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

void pack(const Matrix &right, RowsAre rowsAre, const Panel &panel, int64_t firstInput)
{
    const auto packAs = [&]<Format F, typename T>(FormatTag<F>, T) {
        Words *start = static_cast<Words *>(panel.data) + firstInput / perLane<T> * tileVectors;
        (rowsAre == RowsAre::Outputs ? packOutputs<F, T> : packInputs<F, T>)(right, start, stepsFor<T>(panel.inputs));
    };
    if constexpr (hasIntegerProducts) {
        if (panel.format == Format::Int8)
            return packAs(FormatTag<Format::Int8>(), Integer{});
    }
    withFormat(right.format,
               [&](auto format) { withProductType(panel.format, [&](auto type) { packAs(format, type); }); });
}

/// Asks for upcoming memory a few lines at a time. In bursts, the requests would wait for one another.
class Fetcher
{
public:
    /// Of a tile, between two calls of fetchSome().
    static constexpr int64_t stepsEach = 16;

    /// It is done when three quarters of so many steps are.
    ALWAYS_INLINE Fetcher(const Upcoming &upcoming, int64_t steps)
        : m_now(upcoming.right.rows > 0 ? upcoming.right : upcoming.result)
        , m_then(upcoming.right.rows > 0 ? upcoming.result : Prefetch{})
    {
        const int64_t turns = steps * 3 / 4 / stepsEach + 1;
        m_each = m_now.rows > 0 ? (linesOf(m_now) + linesOf(m_then) + turns - 1) / turns : 0;
    }

    ALWAYS_INLINE void fetchSome()
    {
        for (int64_t line = 0; line < m_each && m_now.rows > 0; ++line) {
            __builtin_prefetch(m_now.start + m_byte, 0, 2);
            m_byte += 64;
            if (m_byte < m_now.rowBytes)
                continue;
            m_byte = 0;
            m_now.start += m_now.strideBytes;
            if (--m_now.rows == 0) {
                m_now = m_then;
                m_then.rows = 0;
            }
        }
    }

private:
    ALWAYS_INLINE static int64_t linesOf(const Prefetch &memory) { return memory.rows * ((memory.rowBytes + 63) / 64); }

    Prefetch m_now;
    Prefetch m_then;
    int64_t m_byte = 0;
    int64_t m_each;
};

/// Adds `steps` steps to the sums of a tile. With `oddInput`, half a step follows.
template <typename T, typename Sum, int Rows, int Vectors>
ALWAYS_INLINE inline void accumulate(Sum (&sums)[Rows][Vectors], const T *left, int64_t stride, const Words *tile,
                                     int64_t steps, bool oddInput, Fetcher &fetcher)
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
    for (int64_t first = 0; first < steps; first += Fetcher::stepsEach) {
        fetcher.fetchSome();
        UNROLLED
        for (int r = 0; r < Rows; ++r) // the next tile's rows
            __builtin_prefetch(left + (Rows + r) * stride + first * perLane<T>, 0, 2);
        const int64_t end = lesser(steps, first + Fetcher::stepsEach);
        _Pragma("GCC unroll 1") for (int64_t step = first; step < end; ++step) takeStep(step, uint32_t{});
    }
    if (sizeof(T) == 2 && oddInput)
        takeStep(steps, uint16_t{});
}

template <int Most, typename Visit>
ALWAYS_INLINE inline void withCount(int64_t count, const Visit &visit)
{
    if (Most == 1 || count >= Most)
        visit(Count<Most>());
    else if constexpr (Most > 1)
        withCount<Most - 1>(count, visit);
}

/// Calls visit(Count<rows>, Count<vectors>, first row, first vector, fetcher). A step takes `inputsEach` inputs.
template <typename Visit>
ALWAYS_INLINE inline void forEachTile(const Multiplication &job, int64_t inputsEach, const Visit &visit)
{
    const int64_t vectors = (job.outputs + lanes - 1) / lanes;
    const int64_t end = job.firstRow + job.rows;
    const int64_t tiles = (job.rows + tileRows - 1) / tileRows * ((vectors + tileVectors - 1) / tileVectors);
    Fetcher fetcher(job.upcoming, tiles * job.terms[job.termCount - 1].left.columns / inputsEach);
    for (int64_t row = job.firstRow; row < end; row += tileRows) {
        for (int64_t vector = 0; vector < vectors; vector += tileVectors) {
            withCount<tileRows>(end - row, [&](auto height) {
                withCount<tileVectors>(vectors - vector,
                                       [&](auto width) { visit(height, width, row, vector, fetcher); });
            });
        }
    }
}

/// Calls visit(sum, r, v) for each of a tile's.
template <int Rows, int Vectors, typename Visit>
ALWAYS_INLINE inline void forEachSum(Vec (&sums)[Rows][Vectors], const Visit &visit)
{
    UNROLLED
    for (int r = 0; r < Rows; ++r) {
        UNROLLED
        for (int v = 0; v < Vectors; ++v)
            visit(sums[r][v], r, v);
    }
}

template <int Rows, int Vectors, typename T>
ALWAYS_INLINE inline void addFrom(const T *from, int64_t stride, Vec (&sums)[Rows][Vectors])
{
    forEachSum(sums, [=](Vec &sum, int r, int v) ALWAYS_INLINE { sum += load(from + r * stride + v * lanes); });
}

template <int Rows, int Vectors, typename T>
ALWAYS_INLINE inline void storeTo(T *to, int64_t stride, Vec (&sums)[Rows][Vectors])
{
    forEachSum(sums, [=](Vec &sum, int r, int v) ALWAYS_INLINE { store(to + r * stride + v * lanes, sum); });
}

template <int Rows, int Vectors>
ALWAYS_INLINE inline void finishTile(const Ending &ending, int64_t row, int64_t column, Vec (&sums)[Rows][Vectors])
{
    if (const float scale = ending.scale; scale != 1)
        forEachSum(sums, [=](Vec &sum, int, int) ALWAYS_INLINE { sum *= scale; });
    if (ending.bias)
        addFrom(ending.bias + column, 0, sums);
    withType(ending.result.format, [&]<typename T>(T) ALWAYS_INLINE {
        T *to = ending.result.row<T>(row) + column;
        if (ending.adds)
            addFrom(to, ending.result.stride, sums);
        storeTo(to, ending.result.stride, sums);
    });
}

template <typename T, int Rows, int Vectors>
[[gnu::noinline]] void multiplyTile(const Multiplication &job, int64_t row, int64_t vector, Fetcher &fetcher)
{
    Vec sums[Rows][Vectors]{};
    for (const PackedTerm *term = job.terms; term != job.terms + job.termCount; ++term) {
        const int64_t inputs = term->left.columns;
        accumulate(sums, term->left.row<T>(row), term->left.stride,
                   static_cast<const Words *>(term->panel) + placeOf(vector, stepsFor<T>(inputs)), inputs / perLane<T>,
                   inputs % perLane<T> != 0, fetcher);
    }
    float *held = job.sums.data + row * job.sums.stride + vector * lanes;
    if (job.sums.adds)
        addFrom(held, job.sums.stride, sums);
    job.ending ? finishTile(*job.ending, row, vector * lanes, sums) : storeTo(held, job.sums.stride, sums);
}

void multiply(const Multiplication &job)
{
    withProductType(job.terms->left.format, [&]<typename T>(T) {
        forEachTile(
            job, perLane<T>,
            [&]<int Rows, int Vectors>(Count<Rows>, Count<Vectors>, int64_t row, int64_t vector, Fetcher &fetcher) {
                multiplyTile<T, Rows, Vectors>(job, row, vector, fetcher);
            });
    });
}

} // namespace
} // namespace luthier::cpu
