#pragma once

// Vectors of the instruction set that this file is compiled for. Everything in this folder has internal linkage and
// calls no inline function of the standard library, so that no copy of one can reach a processor that cannot run it.

#include "core/engine/cpu/kernels.h"

#include <utility>
#ifdef __AVX2__
#include <immintrin.h>
#endif

#define ALWAYS_INLINE __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 16")
#define FOR_EACH_OF(N)                                                                                                 \
    UNROLLED                                                                                                           \
    for (int n = 0; n < (N); ++n)

namespace luthier::cpu {
namespace {

#if defined(__AVX512F__)
constexpr int64_t lanes = 16;
#elif defined(__AVX2__)
constexpr int64_t lanes = 8;
#else
constexpr int64_t lanes = 4;
#endif
#ifdef __AVX512BF16__
constexpr bool hasBf16Products = true;
#else
constexpr bool hasBf16Products = false;
#endif
// What 8-bit weights are multiplied by. AVX2's product of bytes saturates, and that of 16-bit integers is as fast.
#if defined(__AVX512VNNI__)
using Integer = int8_t;
constexpr bool hasIntegerProducts = true;
#else
using Integer = int16_t;
constexpr bool hasIntegerProducts = lanes == 8;
#endif

using Vec = float __attribute__((vector_size(4 * lanes)));
using Words = uint32_t __attribute__((vector_size(4 * lanes)));
using Ints = int32_t __attribute__((vector_size(4 * lanes)));
using Shorts = uint16_t __attribute__((vector_size(2 * lanes)));
using Bytes = int8_t __attribute__((vector_size(lanes)));
using Quad = float __attribute__((vector_size(16)));
using Bf16 = uint16_t;
using LaneNumbers = std::make_integer_sequence<int, lanes>;

template <typename T>
ALWAYS_INLINE inline T lesser(T a, T b)
{
    return a < b ? a : b;
}
template <typename T>
ALWAYS_INLINE inline T greater(T a, T b)
{
    return a > b ? a : b;
}
template <typename To, typename From>
ALWAYS_INLINE inline To bits(From value)
{
    return __builtin_bit_cast(To, value);
}
ALWAYS_INLINE inline Vec all(float value)
{
    return value - Vec{};
}

#ifdef __AVX512F__
ALWAYS_INLINE inline uint64_t firstBits(int64_t count)
{
    return _bzhi_u64(~uint64_t{0}, greater<int64_t>(0, count));
}

template <typename V>
ALWAYS_INLINE inline V readPart(const void *from, int64_t bytes)
{
    const __m512i whole = _mm512_maskz_loadu_epi8(firstBits(bytes), from);
    V value;
    __builtin_memcpy(&value, &whole, sizeof value);
    return value;
}

template <typename V>
ALWAYS_INLINE inline void writePart(void *to, V value, int64_t bytes)
{
    if constexpr (sizeof value == 64)
        _mm512_mask_storeu_epi8(to, firstBits(bytes), bits<__m512i>(value));
    else if constexpr (sizeof value == 32)
        _mm256_mask_storeu_epi8(to, firstBits(bytes), bits<__m256i>(value));
    else
        _mm_mask_storeu_epi8(to, firstBits(bytes), bits<__m128i>(value));
}
#else
template <typename V>
[[gnu::noinline]] V readPart(const void *from, int64_t bytes)
{
    V value{};
    __builtin_memcpy(&value, from, greater<int64_t>(0, bytes));
    return value;
}

template <typename V>
[[gnu::noinline]] void writePart(void *to, V value, int64_t bytes)
{
    __builtin_memcpy(to, &value, bytes);
}
#endif

/// What lies past `bytes` is not touched, and reads as zero.
template <typename V>
ALWAYS_INLINE inline V read(const void *from, int64_t bytes = sizeof(V))
{
    if (bytes < int64_t{sizeof(V)}) [[unlikely]]
        return readPart<V>(from, bytes);
    V value;
    __builtin_memcpy(&value, from, sizeof value);
    return value;
}

template <typename V>
ALWAYS_INLINE inline void write(void *to, V value, int64_t bytes = sizeof(V))
{
    if (bytes < int64_t{sizeof(V)}) [[unlikely]]
        writePart(to, value, bytes);
    else
        __builtin_memcpy(to, &value, sizeof value);
}

#if defined(__AVX512F__)
ALWAYS_INLINE inline Words widen(Shorts x)
{
    return bits<Words>(_mm512_maskz_cvtepu16_epi32(0xFFFF, bits<__m256i>(x)));
}
ALWAYS_INLINE inline Ints widen(Bytes x)
{
    return bits<Ints>(_mm512_maskz_cvtepi8_epi32(0xFFFF, bits<__m128i>(x)));
}
ALWAYS_INLINE inline Vec fromHalves(Shorts x)
{
    return _mm512_maskz_cvtph_ps(0xFFFF, bits<__m256i>(x));
}
#elif defined(__AVX2__)
ALWAYS_INLINE inline Words widen(Shorts x)
{
    return bits<Words>(_mm256_cvtepu16_epi32(bits<__m128i>(x)));
}
ALWAYS_INLINE inline Ints widen(Bytes x)
{
    return bits<Ints>(_mm256_cvtepi8_epi32(_mm_cvtsi64_si128(bits<int64_t>(x))));
}
ALWAYS_INLINE inline Vec fromHalves(Shorts x)
{
    return _mm256_cvtph_ps(bits<__m128i>(x));
}
#else
ALWAYS_INLINE inline Words widen(Shorts x)
{
    return __builtin_convertvector(x, Words);
}
ALWAYS_INLINE inline Ints widen(Bytes x)
{
    return __builtin_convertvector(x, Ints);
}
ALWAYS_INLINE inline Vec fromHalves(Shorts x)
{
    using Halves = _Float16 __attribute__((vector_size(2 * lanes)));
    return __builtin_convertvector(bits<Halves>(x), Vec);
}
#endif

/// To the nearest, and to the even one of two.
ALWAYS_INLINE inline Shorts toBf16(Vec x)
{
#ifdef __AVX512BF16__
    return bits<Shorts>(_mm512_cvtneps_pbh(x));
#else
    const auto word = bits<Words>(x);
    const Words rounded = (word + 0x7FFF + (word >> 16 & 1)) >> 16;
    return __builtin_convertvector((word & 0x7FFFFFFF) > 0x7F800000 ? Words{} + 0x7FC0 : rounded, Shorts);
#endif
}

ALWAYS_INLINE inline Vec load(const float *from, int64_t count = lanes)
{
    return read<Vec>(from, 4 * count);
}
ALWAYS_INLINE inline Vec load(const Bf16 *from, int64_t count = lanes)
{
    return bits<Vec>(widen(read<Shorts>(from, 2 * count)) << 16);
}
ALWAYS_INLINE inline void store(float *to, Vec x, int64_t count = lanes)
{
    write(to, x, 4 * count);
}
ALWAYS_INLINE inline void store(Bf16 *to, Vec x, int64_t count = lanes)
{
    write(to, toBf16(x), 2 * count);
}

/// Calls visit(index, count) for each vector of a row. The count is a constant for all but the last.
template <int64_t Step = lanes, typename Visit>
ALWAYS_INLINE inline void forEachVec(int64_t size, const Visit &visit)
{
    int64_t index = 0;
    for (; index + Step <= size; index += Step)
        visit(index, Step);
    if (index < size)
        visit(index, size - index);
}

template <int N>
struct Count {
    static constexpr int value = N;
};

/// As forEachVec(), with a Count of neighbouring vectors first. A long chain of steps keeps the processor busy only
/// when several vectors take each step together.
template <typename Visit>
ALWAYS_INLINE inline void forEachFewVecs(int64_t size, const Visit &visit)
{
    constexpr int few = lanes == 16 ? 4 : 2;
    int64_t index = 0;
    for (; index + few * lanes <= size; index += few * lanes)
        visit(Count<few>(), index, lanes);
    forEachVec(size - index, [&](int64_t i, int64_t count) ALWAYS_INLINE { visit(Count<1>(), index + i, count); });
}

/// Calls visit() with a value of the type that holds activations of this format.
template <typename Visit>
ALWAYS_INLINE inline void withType(Format format, const Visit &visit)
{
    format == Format::Float ? visit(float{}) : visit(Bf16{});
}

template <int Offset, int... I>
ALWAYS_INLINE inline Words zip(Words a, Words b, std::integer_sequence<int, I...>)
{
    return __builtin_shufflevector(a, b, (Offset + I / 2 + I % 2 * lanes)...);
}

ALWAYS_INLINE inline void transposeSquare(Words (&square)[lanes])
{
    UNROLLED
    for (int64_t round = 1; round < lanes; round *= 2) {
        Words next[lanes];
        UNROLLED
        for (int64_t i = 0; i < lanes / 2; ++i) {
            next[2 * i] = zip<0>(square[i], square[i + lanes / 2], LaneNumbers());
            next[2 * i + 1] = zip<lanes / 2>(square[i], square[i + lanes / 2], LaneNumbers());
        }
        UNROLLED
        for (int64_t i = 0; i < lanes; ++i)
            square[i] = next[i];
    }
}

template <int Distance, int... I>
ALWAYS_INLINE inline Vec swapped(Vec x, std::integer_sequence<int, I...>)
{
    return __builtin_shufflevector(x, x, (I ^ Distance)...);
}

template <int Distance = lanes / 2, typename Combine>
ALWAYS_INLINE inline float reduce(Vec x, const Combine &combine)
{
    if constexpr (Distance == 0)
        return x[0];
    else
        return reduce<Distance / 2>(combine(x, swapped<Distance>(x, LaneNumbers())), combine);
}

ALWAYS_INLINE inline float sumOf(Vec x)
{
    return reduce(x, [](Vec a, Vec b) { return a + b; });
}
ALWAYS_INLINE inline float largestOf(Vec x)
{
    return reduce(x, [](Vec a, Vec b) { return greater(a, b); });
}

template <int... I>
constexpr Ints numbered(std::integer_sequence<int, I...>)
{
    return Ints{I...};
}
constexpr Ints laneIndex = numbered(LaneNumbers());

/// Adding this to a small number leaves the nearest integer in the low bits.
constexpr float roundingShift = 0x1.8p23F;

/// In place, and within two units of the last place. It is 0 below -87, stops growing at 88, and passes NaN on.
template <int N>
ALWAYS_INLINE inline void exp(Vec (&x)[N])
{
    Vec rest[N];
    Vec shifted[N];
    Vec series[N];
    FOR_EACH_OF(N) rest[n] = lesser(all(88), greater(all(-87), x[n]));
    FOR_EACH_OF(N) shifted[n] = rest[n] * 1.44269504F + roundingShift;
    FOR_EACH_OF(N) rest[n] -= (shifted[n] - roundingShift) * 0.693359375F; // ln 2, in two parts
    FOR_EACH_OF(N) rest[n] += (shifted[n] - roundingShift) * 2.12194440e-4F;
    FOR_EACH_OF(N) series[n] = all(1.0F / 5040);
    constexpr float factors[]{1.0F / 720, 1.0F / 120, 1.0F / 24, 1.0F / 6, 0.5F, 1, 1};
    UNROLLED
    for (const float factor : factors)
        FOR_EACH_OF(N) series[n] = series[n] * rest[n] + factor;
    FOR_EACH_OF(N) x[n] = x[n] < -87 ? Vec{} : series[n] * bits<Vec>((bits<Words>(shifted[n]) + 127) << 23);
}

template <int N>
ALWAYS_INLINE inline void sigmoid(Vec (&x)[N])
{
    FOR_EACH_OF(N) x[n] = -x[n];
    exp(x);
    FOR_EACH_OF(N) x[n] = 1 / (1 + x[n]);
}

ALWAYS_INLINE inline Vec exp(Vec x)
{
    Vec one[]{x};
    exp(one);
    return one[0];
}

ALWAYS_INLINE inline Vec sigmoid(Vec x)
{
    Vec one[]{x};
    sigmoid(one);
    return one[0];
}

/// Near 0 it is a series, as 2 sigmoid(2x) - 1 would lose its digits there.
ALWAYS_INLINE inline Vec tanh(Vec x)
{
    const Vec square = x * x;
    const Vec series = (((square * (62.0F / 2835) - 17.0F / 315) * square + 2.0F / 15) * square - 1.0F / 3) * square;
    return square < 0.09F ? x + x * series : 2 * sigmoid(2 * x) - 1;
}

} // namespace
} // namespace luthier::cpu
