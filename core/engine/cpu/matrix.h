#pragma once

#include <cstdint>

namespace luthier::cpu {

enum class Format {
    Float,
    Bf16,
    Half,
    Int8,  ///< with one scale for each row
    Nf4,   ///< with one scale for each 64 values, the first of two in the high half of a byte
    Fp8,   ///< E4M3 but never NaN, with one scale for each block of a row
    Mxfp4, ///< with one exponent for each 32 values, the first of two in the low half of a byte
};

inline constexpr float mxfp4Levels[16]{0, 0.5F, 1, 1.5F, 2, 3, 4, 6, -0.0F, -0.5F, -1, -1.5F, -2, -3, -4, -6};

[[gnu::always_inline]] constexpr int64_t bitsOf(Format format)
{
    using enum Format;
    return format == Float ? 32 : format == Bf16 || format == Half ? 16 : format == Int8 || format == Fp8 ? 8 : 4;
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
    /// Mxfp4's, as an fp32 number has them. So the lowest stands for 0, where the format has 2^-127.
    const uint8_t *exponents = nullptr;
    int blockBits = 0; ///< Fp8's blocks have 2 to this power values; a row's last may be short

    [[gnu::always_inline]] Matrix someRows(int64_t first, int64_t count) const
    {
        return {data, format, count, columns, stride, scales, firstRow + first, firstColumn, exponents, blockBits};
    }
    [[gnu::always_inline]] Matrix someColumns(int64_t first, int64_t count) const
    {
        return {data, format, rows, count, stride, scales, firstRow, firstColumn + first, exponents, blockBits};
    }
    [[gnu::always_inline]] int64_t indexOf(int64_t row) const { return (firstRow + row) * stride + firstColumn; }
    [[gnu::always_inline]] constexpr int64_t blocksPerRow() const { return ((stride - 1) >> blockBits) + 1; }
    template <typename T>
    [[gnu::always_inline]] T *row(int64_t index) const
    {
        return static_cast<T *>(data) + indexOf(index);
    }
};

} // namespace luthier::cpu
