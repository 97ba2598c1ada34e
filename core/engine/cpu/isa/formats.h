#pragma once

// Reads a matrix of any format as the vectors that a product takes.

#include "core/engine/cpu/isa/codes.h"

namespace luthier::cpu {
namespace {

template <Format F>
struct FormatTag {
    static constexpr Format value = F;
};

template <typename Visit>
ALWAYS_INLINE inline void withFormat(Format format, const Visit &visit)
{
    switch (format) {
    case Format::Float:
        return visit(FormatTag<Format::Float>());
    case Format::Bf16:
        return visit(FormatTag<Format::Bf16>());
    case Format::Half:
        return visit(FormatTag<Format::Half>());
    case Format::Int8:
        return visit(FormatTag<Format::Int8>());
    case Format::Nf4:
        return visit(FormatTag<Format::Nf4>());
    case Format::Fp8:
        return visit(FormatTag<Format::Fp8>());
    case Format::Mxfp4:
        return visit(FormatTag<Format::Mxfp4>());
    }
}

/// How many numbers of a product's type share a lane.
template <typename T>
constexpr int64_t perLane = 4 / sizeof(T);

/// One row of a matrix. Without `Scaled`, 8-bit values are left as integers.
template <Format F, bool Scaled = true>
struct RowReader {
    const uint8_t *data;
    const float *scales; ///< for Fp8, those of this row
    int64_t start;
    float scale;
    const uint8_t *exponents;
    int64_t firstColumn;
    int blockBits;

    ALWAYS_INLINE static RowReader of(const Matrix &matrix, int64_t row)
    {
        RowReader reader{};
        reader.data = static_cast<const uint8_t *>(matrix.data);
        reader.scales = matrix.scales;
        reader.start = matrix.indexOf(row);
        reader.scale = F == Format::Int8 ? matrix.scales[matrix.firstRow + row] : 1;
        if constexpr (F == Format::Mxfp4)
            reader.exponents = matrix.exponents;
        if constexpr (F == Format::Fp8) {
            reader.scales += (matrix.firstRow + row) * matrix.blocksPerRow();
            reader.firstColumn = matrix.firstColumn;
            reader.blockBits = matrix.blockBits;
        }
        return reader;
    }

    ALWAYS_INLINE const uint8_t *address(int64_t column) const
    {
        return data + (bitsOf(F) == 4 ? (start + column) >> 1 : (start + column) * (bitsOf(F) / 8));
    }

    ALWAYS_INLINE Vec floats(int64_t column, int64_t count) const
    {
        if constexpr (F == Format::Float) {
            return read<Vec>(address(column), 4 * count);
        } else if constexpr (F == Format::Bf16) {
            return bits<Vec>(widen(read<Shorts>(address(column), 2 * count)) << 16);
        } else if constexpr (F == Format::Half) {
            return fromHalves(read<Shorts>(address(column), 2 * count));
        } else if constexpr (F == Format::Int8) {
            const Vec whole = __builtin_convertvector(widen(read<Bytes>(address(column), count)), Vec);
            return Scaled ? whole * scale : whole;
        } else if constexpr (F == Format::Fp8) {
            return readFp8(address(column), scales, firstColumn + column, blockBits, count);
        } else if constexpr (F == Format::Mxfp4) {
            return readNibbles<F>(data, exponents, start + column, count);
        } else {
            return readNibbles<F>(data, scales, start + column, count);
        }
    }

    /// Neighbouring values as T, as many as fill a vector.
    template <typename T>
    ALWAYS_INLINE Words dense(int64_t column, int64_t count) const
    {
#ifdef __AVX512BF16__
        if constexpr (F == Format::Mxfp4 && sizeof(T) == 2) {
            if (count >= 2 * lanes && (start + column) % (2 * lanes) == 0) [[likely]]
                return mxfp4BlockInBf16(address(column), exponents[(start + column) >> 5]);
        }
#endif
        if constexpr (8 * sizeof(T) == bitsOf(F) && F != Format::Half)
            return read<Words>(address(column), count * int64_t{sizeof(T)});
#ifdef __AVX2__
        else if constexpr (std::is_same_v<T, int16_t> && lanes == 8)
            return bits<Words>(_mm256_cvtepi8_epi16(read<__m128i>(address(column), count)));
#endif
#ifdef __AVX512BF16__
        else if constexpr (sizeof(T) == 2)
            return bits<Words>(_mm512_cvtne2ps_pbh(floats(column + lanes, count - lanes), floats(column, count)));
#endif
        else
            return bits<Words>(floats(column, count));
    }

    /// dense() for a whole vector, `part` values into a block of 64 that starts at `column`.
    template <typename T>
    ALWAYS_INLINE Words denseInBlock(int64_t column, int64_t part) const
    {
#ifdef __AVX2__
        if constexpr (F == Format::Nf4) {
            const auto floatsAt = [&](int64_t offset) ALWAYS_INLINE {
                return wholeNibbles<F>(address(column) + offset / 2, scaleOf(scales, start + column));
            };
#ifdef __AVX512BF16__
            if constexpr (sizeof(T) == 2)
                return bits<Words>(_mm512_cvtne2ps_pbh(floatsAt(part + lanes), floatsAt(part)));
#endif
            return bits<Words>(floatsAt(part));
        }
#endif
        return dense<T>(column + part, lanes * perLane<T>);
    }

    /// One value in the low bits of each lane.
    template <typename T>
    ALWAYS_INLINE Words spread(int64_t column, int64_t count) const
    {
        if constexpr (sizeof(T) == 4)
            return bits<Words>(floats(column, count));
        else if constexpr (std::is_same_v<T, Integer>)
            return bits<Words>(widen(read<Bytes>(address(column), count))) & ((1U << 8 * sizeof(T)) - 1);
        else if constexpr (F == Format::Bf16)
            return widen(read<Shorts>(address(column), 2 * count));
        else
            return widen(toBf16(floats(column, count)));
    }
};

} // namespace
} // namespace luthier::cpu
