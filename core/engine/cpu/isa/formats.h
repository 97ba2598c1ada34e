#pragma once

// Reads a matrix of any format as the vectors that a product takes.

#include "core/engine/cpu/isa/vec.h"
#include "core/model/nf4levels.h"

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
    }
}

/// How many numbers of a product's type share a lane.
template <typename T>
constexpr int64_t perLane = 4 / sizeof(T);

[[gnu::noinline]] Vec unalignedNf4(const uint8_t *codes, const float *scales, int64_t index, int64_t count)
{
    Vec values{};
    for (int64_t i = 0; i < lesser(count, lanes); ++i, ++index)
        values[i] = nf4Levels[codes[index / 2] >> (index % 2 == 0 ? 4 : 0) & 15] * scales[index / 64];
    return values;
}

ALWAYS_INLINE inline Vec readNf4(const uint8_t *codes, const float *scales, int64_t index, int64_t count)
{
#ifdef __AVX2__
    if (count >= lanes && (index & (lanes - 1)) == 0) [[likely]] {
        constexpr Ints shifts = ((laneIndex & 7) ^ 1) * 4;
#ifdef __AVX512F__
        const auto both = bits<Ints>(_mm512_set1_epi64(read<int64_t>(codes + (index >> 1))));
        const Ints chosen =
            __builtin_shufflevector(both, both, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1) >> shifts;
        return _mm512_maskz_permutexvar_ps(0xFFFF, bits<__m512i>(chosen), load(nf4Levels)) * scales[index >> 6];
#else
        const Ints chosen = read<int32_t>(codes + (index >> 1)) >> shifts;
        return _mm256_blendv_ps(_mm256_permutevar8x32_ps(load(nf4Levels), bits<__m256i>(chosen)),
                                _mm256_permutevar8x32_ps(load(nf4Levels + 8), bits<__m256i>(chosen)),
                                bits<Vec>(chosen << 28))
               * scales[index >> 6];
#endif
    }
#endif
    return unalignedNf4(codes, scales, index, count);
}

/// One row of a matrix. Without `Scaled`, 8-bit values are left as integers.
template <Format F, bool Scaled = true>
struct RowReader {
    const uint8_t *data;
    const float *scales;
    int64_t start;
    float scale;

    ALWAYS_INLINE static RowReader of(const Matrix &matrix, int64_t row)
    {
        return {static_cast<const uint8_t *>(matrix.data), matrix.scales, matrix.indexOf(row),
                F == Format::Int8 ? matrix.scales[matrix.firstRow + row] : 1};
    }

    ALWAYS_INLINE const uint8_t *address(int64_t column) const
    {
        return data + (F == Format::Nf4 ? (start + column) >> 1 : (start + column) * (bitsOf(F) / 8));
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
        } else {
            return readNf4(data, scales, start + column, count);
        }
    }

    /// Neighbouring values as T, as many as fill a vector.
    template <typename T>
    ALWAYS_INLINE Words dense(int64_t column, int64_t count) const
    {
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
