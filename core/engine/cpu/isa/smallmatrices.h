#pragma once

// Arithmetic on matrices that fit a core's cache, for kernels that are made of many small products.

#include "core/engine/cpu/isa/products.h"

namespace luthier::cpu {
namespace {

/// Hands out scratch memory, in rows like those of Scratch::matrix(). Without any, it only counts the bytes.
struct Shelf {
    void *memory;
    int64_t used = 0;

    Matrix take(int64_t rows, int64_t columns, Format format = Format::Float)
    {
        const int64_t rowBytes = (columns * bitsOf(format) + 511) / 512 * 64 | 64;
        void *start = memory ? static_cast<char *>(memory) + used : nullptr;
        used += rows * rowBytes;
        return {start, format, rows, columns, rowBytes * 8 / bitsOf(format)};
    }
};

ALWAYS_INLINE inline Matrix cornerOf(const Matrix &x, int64_t rows, int64_t columns)
{
    return x.someRows(0, rows).someColumns(0, columns);
}

/// For whole fp32 rows from a shelf.
void setZeros(const Matrix &x)
{
    __builtin_memset(x.row<float>(0), 0, x.rows * x.stride * sizeof(float));
}

/// As computeHere(), for a left side in a format that this instruction set multiplies. What it leaves in the rest of a
/// row's last vector is as finite as the row. The sums may replace a right side whose rows are inputs.
class SmallProducts
{
public:
    SmallProducts(Shelf &shelf, int64_t mostInputs)
        : m_panel(shelf.take(mostInputs, panelWidth).data)
    {
    }

    /// The next products fetch it into the cache while they multiply.
    void expect(const Matrix &x)
    {
        m_expected[m_listed++ % mostExpected] = Prefetch::of(x);
        m_fetched = greater(m_fetched, m_listed - mostExpected);
    }

    [[gnu::noinline]] void operator()(const Matrix &left, const Matrix &right, RowsAre rowsAre, const Matrix &sums,
                                      bool adds = false)
    {
        const int64_t outputs = rowsAre == RowsAre::Outputs ? right.rows : right.columns;
        for (int64_t first = 0; first < outputs; first += panelWidth) {
            const int64_t count = lesser(panelWidth, outputs - first);
            pack(rowsAre == RowsAre::Outputs ? right.someRows(first, count) : right.someColumns(first, count), rowsAre,
                 {m_panel, left.format, left.columns}, 0);
            const PackedTerm term{left, m_panel};
            multiply({.terms = &term,
                      .termCount = 1,
                      .outputs = count,
                      .sums = {sums.row<float>(0) + first, sums.stride, adds},
                      .rows = left.rows,
                      .upcoming = {m_fetched < m_listed ? m_expected[m_fetched++ % mostExpected] : Prefetch{}, {}}});
        }
    }

private:
    static constexpr int64_t mostExpected = 16;

    void *m_panel;
    Prefetch m_expected[mostExpected];
    int64_t m_listed = 0;
    int64_t m_fetched = 0;
};

/// A matrix times a number, and times one more for each row if those are given.
struct ScaledRows {
    Matrix x;
    const float *factors = nullptr;
    float factor = 1;

    ALWAYS_INLINE float factorOf(int64_t row) const { return factors ? factors[row] * factor : factor; }
};

/// to = first + second. The second is fp32, and may be left out.
[[gnu::noinline]] void setRows(const Matrix to, const ScaledRows first, const ScaledRows second = {})
{
    const auto setAll = [=]<typename From, typename To, bool Adds>(From, To, std::bool_constant<Adds>) {
        const From *source = first.x.row<From>(0);
        const float *added = second.x.row<float>(0);
        To *target = to.row<To>(0);
        for (int64_t row = 0; row < to.rows; ++row) {
            forEachVec(to.columns,
                       [=, a = first.factorOf(row), b = second.factorOf(row)](int64_t i, int64_t count) ALWAYS_INLINE {
                           const Vec value = load(source + i, count) * a;
                           store(target + i, Adds ? value + load(added + i, count) * b : value, count);
                       });
            source += first.x.stride;
            added += second.x.stride;
            target += to.stride;
        }
    };
    withType(first.x.format, [&](auto from) {
        withType(to.format, [&](auto type) {
            second.x.data ? setAll(from, type, std::true_type()) : setAll(from, type, std::false_type());
        });
    });
}

/// Calls visit(row, a vector whose lanes add up to the product of the two rows).
template <typename Visit>
ALWAYS_INLINE inline void forEachRowProduct(const Matrix first, const Matrix second, const Visit &visit)
{
    withType(first.format, [&]<typename A>(A) {
        withType(second.format, [&]<typename B>(B) {
            for (int64_t row = 0; row < first.rows; ++row) {
                Vec sum{};
                forEachVec(first.columns,
                           [&sum, a = first.row<A>(row), b = second.row<B>(row)](int64_t i, int64_t count)
                               ALWAYS_INLINE { sum += load(a + i, count) * load(b + i, count); });
                visit(row, sum);
            }
        });
    });
}

[[gnu::noinline]] void rowProducts(const Matrix &first, const Matrix &second, float *to)
{
    forEachRowProduct(first, second, [to](int64_t row, Vec sum) ALWAYS_INLINE { to[row] = sumOf(sum); });
}

[[gnu::noinline]] float innerProduct(const Matrix &first, const Matrix &second)
{
    Vec total{};
    forEachRowProduct(first, second, [&](int64_t, Vec sum) ALWAYS_INLINE { total += sum; });
    return sumOf(total);
}

/// Sets each vector of a square's rows, whole, to value(row, first column).
template <typename Value>
ALWAYS_INLINE inline void fillSquare(const Matrix to, int64_t size, const Value &value)
{
    withType(to.format, [&]<typename T>(T) {
        for (int64_t row = 0; row < size; ++row) {
            for (int64_t column = 0; column < size; column += lanes)
                store(to.row<T>(row) + column, value(row, column));
        }
    });
}

ALWAYS_INLINE inline Vec vectorAt(const Matrix &x, int64_t row, int64_t column)
{
    return load(x.row<float>(row) + column);
}

/// Whether each lane from `column` on lies before, or at, a place.
ALWAYS_INLINE inline Ints liesBefore(int64_t column, int64_t place)
{
    return laneIndex < static_cast<int32_t>(place - column);
}
ALWAYS_INLINE inline Ints liesAt(int64_t column, int64_t place)
{
    return laneIndex == static_cast<int32_t>(place - column);
}

} // namespace
} // namespace luthier::cpu
