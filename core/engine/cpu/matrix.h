#pragma once

#include <cstdint>

namespace luthier::cpu {

enum class Format {
    Float,
    Bf16,
    Half,
    Int8, ///< with one scale for each row
    Nf4,  ///< with one scale for each 64 values, the first of two in the high half of a byte
};

[[gnu::always_inline]] constexpr int64_t bitsOf(Format format)
{
    return format == Format::Float ? 32 : format == Format::Int8 ? 8 : format == Format::Nf4 ? 4 : 16;
}

/// Part of a matrix in memory whose rows are dense. Its functions are always inlined, as code for several
/// instruction sets calls them and the linker would keep any one copy.
struct Matrix {
    void *data = nullptr;
    Format format = Format::Float;
    int64_t rows = 0;
    int64_t columns = 0;
    int64_t stride = columns; ///< in values
    const float *scales = nullptr;
    int64_t firstRow = 0;
    int64_t firstColumn = 0;

    [[gnu::always_inline]] Matrix someRows(int64_t first, int64_t count) const
    {
        return {data, format, count, columns, stride, scales, firstRow + first, firstColumn};
    }
    [[gnu::always_inline]] Matrix someColumns(int64_t first, int64_t count) const
    {
        return {data, format, rows, count, stride, scales, firstRow, firstColumn + first};
    }
    [[gnu::always_inline]] int64_t indexOf(int64_t row) const { return (firstRow + row) * stride + firstColumn; }
    template <typename T>
    [[gnu::always_inline]] T *row(int64_t index) const
    {
        return static_cast<T *>(data) + indexOf(index);
    }
};

} // namespace luthier::cpu
