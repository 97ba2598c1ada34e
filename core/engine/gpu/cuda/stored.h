#pragma once

// Reads a weight of any format where it lies.

#include "core/engine/gpu/cuda/pack.h"
#include "core/model/nf4levels.h"

#include <array>

namespace luthier::gpu {
namespace {

KERNEL_DATA const std::array<float, 16> levelsOfNf4 = std::to_array(nf4Levels);

KERNEL_CODE inline float floatOfBits(uint32_t bits)
{
    float value = 0;
    memcpy(&value, &bits, sizeof value);
    return value;
}

/// Of a code with a sign, and then so many bits of exponent and of mantissa. Moved into a float's places, its bits
/// differ from its value only by the exponents' biases.
template <int ExponentBits, int MantissaBits>
KERNEL_CODE float smallFloat(uint32_t code)
{
    constexpr int bits = ExponentBits + MantissaBits;
    constexpr uint32_t bias = (1U << (ExponentBits - 1)) - 1;
    return floatOfBits((code >> bits & 1) << 31 | (code & ((1U << bits) - 1)) << (23 - MantissaBits))
           * floatOfBits((254 - bias) << 23);
}

/// The scale of the value at `column` of `row`, which is the one with this `index`. All three count from the whole's.
template <cpu::Format F>
KERNEL_CODE float scaleAt(const Matrix &matrix, int64_t row, int64_t column, int64_t index)
{
    if constexpr (F == cpu::Format::Nf4)
        return *reach(matrix.scales + (index >> 6));
    else if constexpr (F == cpu::Format::Mxfp4)
        return floatOfBits(uint32_t{*reach(matrix.exponents + (index >> 5))} << 23);
    else
        return *reach(matrix.scales + row * matrix.blocksPerRow() + (column >> matrix.blockBits));
}

/// Of value number `place` within `word`, before it is scaled.
template <cpu::Format F>
KERNEL_CODE float levelIn(uint32_t word, int place)
{
    if constexpr (F == cpu::Format::Nf4)
        return levelsOfNf4[word >> 4 * (place ^ 1) & 15];
    else if constexpr (F == cpu::Format::Mxfp4)
        return smallFloat<2, 1>(word >> 4 * place);
    else
        return smallFloat<4, 3>(word >> 8 * place);
}

/// The values of a row from `column` on. Those past `count`, which may be less than one, are zero.
template <cpu::Format F>
KERNEL_CODE Pack readStored(const Matrix &matrix, int64_t row, int64_t column, int64_t count)
{
    using enum cpu::Format;
    row += matrix.firstRow;
    column += matrix.firstColumn;
    const int64_t index = row * matrix.stride + column;
    Pack pack{};
    if (count <= 0)
        return pack;
    if constexpr (F == Float || F == cpu::Format::Bf16 || F == cpu::Format::Half) {
        using T =
            std::conditional_t<F == Float, float, std::conditional_t<F == cpu::Format::Bf16, gpu::Bf16, gpu::Half>>;
        pack = readPack(static_cast<const T *>(matrix.data) + index, count);
    } else if constexpr (F == Int8) {
        pack = readPack(static_cast<const int8_t *>(matrix.data) + index, count);
        const float scale = *reach(matrix.scales + row);
        forEachInPack([&](int i) { pack[i] *= scale; });
    } else {
        constexpr int perByte = F == Fp8 ? 1 : 2;
        const uint8_t *codes = static_cast<const uint8_t *>(matrix.data) + index / perByte;
        const bool hasOneScale = F == Fp8 ? column % Pack::size == 0 && matrix.blockBits >= 3 : index % Pack::size == 0;
        if (count >= Pack::size && hasOneScale && reinterpret_cast<uintptr_t>(codes) % 4 == 0) {
            const auto *words = reinterpret_cast<const uint32_t *>(codes);
            const uint32_t first = *reach(words);
            const uint32_t second = F == Fp8 ? *reach(words + 1) : 0;
            const float scale = scaleAt<F>(matrix, row, column, index);
            forEachInPack(
                [&](int i) { pack[i] = levelIn<F>(i < 4 * perByte ? first : second, i % (4 * perByte)) * scale; });
        } else {
            forEachInPack([&](int i) {
                const int place = static_cast<int>(index % perByte) + i;
                if (i < count)
                    pack[i] = levelIn<F>(*reach(codes + place / perByte), place % perByte)
                              * scaleAt<F>(matrix, row, column + i, index + i);
            });
        }
    }
    return pack;
}

/// On the host or the device, calls visit(std::integral_constant<cpu::Format, F>).
template <typename Visit>
constexpr void withFormat(cpu::Format format, const Visit &visit)
{
    using cpu::Format;
    [&]<Format... All>(std::integral_constant<Format, All>... each) {
        ((format == All ? visit(each) : void()), ...);
    }(std::integral_constant<Format, Format::Float>(), std::integral_constant<Format, Format::Bf16>(),
      std::integral_constant<Format, Format::Half>(), std::integral_constant<Format, Format::Int8>(),
      std::integral_constant<Format, Format::Nf4>(), std::integral_constant<Format, Format::Fp8>(),
      std::integral_constant<Format, Format::Mxfp4>());
}

} // namespace
} // namespace luthier::gpu
