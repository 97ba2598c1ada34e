#pragma once

// Turns the codes of quantised weights into vectors. Lanes past `count` are zero.

#include "core/engine/cpu/isa/vec.h"
#include "core/model/nf4levels.h"

namespace luthier::cpu {
namespace {

template <Format F>
constexpr const float *levelsOf = F == Format::Nf4 ? nf4Levels : mxfp4Levels;
/// Whether the first of two values is in the high half of their byte.
template <Format F>
constexpr int startsHigh = F == Format::Nf4 ? 1 : 0;

ALWAYS_INLINE inline float scaleOf(const float *scales, int64_t index)
{
    return scales[index >> 6];
}
ALWAYS_INLINE inline float scaleOf(const uint8_t *exponents, int64_t index)
{
    return bits<float>(uint32_t{exponents[index >> 5]} << 23);
}

template <Format F, typename Scale>
[[gnu::noinline]] Vec unalignedNibbles(const uint8_t *codes, const Scale *scales, int64_t index, int64_t count)
{
    Vec values{};
    for (int64_t i = 0; i < lesser(count, lanes); ++i, ++index)
        values[i] = levelsOf<F>[codes[index / 2] >> 4 * ((index & 1) ^ startsHigh<F>)&15] * scaleOf(scales, index);
    return values;
}

#ifdef __AVX2__
/// A vector of codes that start a byte and share a scale.
template <Format F>
ALWAYS_INLINE inline Vec wholeNibbles(const uint8_t *codes, float scale)
{
    constexpr Ints shifts = ((laneIndex & 7) ^ startsHigh<F>)*4;
#ifdef __AVX512F__
    const __m512i both =
        _mm512_mask_set1_epi32(_mm512_set1_epi32(read<int32_t>(codes)), 0xFF00, read<int32_t>(codes + 4));
    return _mm512_maskz_permutexvar_ps(0xFFFF, bits<__m512i>(bits<Ints>(both) >> shifts), load(levelsOf<F>) * scale);
#else
    const Ints chosen = read<int32_t>(codes) >> shifts;
    return _mm256_blendv_ps(_mm256_permutevar8x32_ps(load(levelsOf<F>), bits<__m256i>(chosen)),
                            _mm256_permutevar8x32_ps(load(levelsOf<F> + 8), bits<__m256i>(chosen)),
                            bits<Vec>(chosen << 28))
           * scale;
#endif
}
#endif

/// For Nf4 and Mxfp4.
template <Format F, typename Scale>
ALWAYS_INLINE inline Vec readNibbles(const uint8_t *codes, const Scale *scales, int64_t index, int64_t count)
{
#ifdef __AVX2__
    if (count >= lanes && (index & (lanes - 1)) == 0) [[likely]]
        return wholeNibbles<F>(codes + (index >> 1), scaleOf(scales, index));
#endif
    return unalignedNibbles<F>(codes, scales, index, count);
}

#ifdef __AVX512BF16__
/// The levels under each exponent, which bf16 holds exactly unless they are too small or too large for it.
constexpr struct ScaledLevels {
    alignas(32) Bf16 byExponent[256][16]{};

    constexpr ScaledLevels()
    {
        for (int exponent = 1; exponent < 256; ++exponent) {
            for (int code = 0; code < 16; ++code) {
                const int level = static_cast<int>(__builtin_bit_cast(uint32_t, mxfp4Levels[code & 7]) >> 16);
                const int scaled = level == 0 ? 0 : level + (exponent - 127) * 128;
                byExponent[exponent][code] = static_cast<Bf16>((code & 8) << 12 | (scaled < 0x7F80 ? scaled : 0x7F80));
            }
        }
    }
} scaledLevels;

ALWAYS_INLINE inline Words mxfp4BlockInBf16(const uint8_t *codes, uint8_t exponent)
{
    // A permutation reads five bits of each half of a lane, so the table is there twice.
    const auto bytes = bits<Words>(_mm512_maskz_cvtepu8_epi32(0xFFFF, read<__m128i>(codes)));
    const __m512i table = _mm512_maskz_broadcast_i64x4(0xFF, read<__m256i>(scaledLevels.byExponent[exponent]));
    return bits<Words>(_mm512_maskz_permutexvar_epi16(~0U, bits<__m512i>(bytes | bytes << 12), table));
}
#endif

[[gnu::noinline]] Vec unalignedScales(const float *scales, int64_t column, int blockBits, int64_t count)
{
    Vec values{};
    for (int64_t i = 0; i < lesser(count, lanes); ++i)
        values[i] = scales[(column + i) >> blockBits];
    return values;
}

/// `codes` are those from `column` on, and `scales` the row's.
ALWAYS_INLINE inline Vec readFp8(const uint8_t *codes, const float *scales, int64_t column, int blockBits,
                                 int64_t count)
{
    const auto bytes = read<Bytes>(codes, count);
#if defined(__AVX512F__)
    const auto wide = bits<Shorts>(_mm256_cvtepi8_epi16(bits<__m128i>(bytes)));
#elif defined(__AVX2__)
    const auto wide = bits<Shorts>(_mm_cvtepi8_epi16(_mm_cvtsi64_si128(bits<int64_t>(bytes))));
#else
    const auto wide = __builtin_convertvector(bytes, Shorts);
#endif
    // Moved into the places of a half, whose exponent has one bit more, a code is a 256th of its value.
    const Vec values = fromHalves(wide << 7 & 0xBF80) * 256;
    if (count >= lanes && (column ^ (column + lanes - 1)) >> blockBits == 0) [[likely]]
        return values * scales[column >> blockBits];
    return values * unalignedScales(scales, column, blockBits, count);
}

} // namespace
} // namespace luthier::cpu
