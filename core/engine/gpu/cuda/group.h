#pragma once

#include <kernelplatform.h>

#include <algorithm>
#include <bit>
#include <cmath>

namespace luthier::gpu {

/// The threads that share one unit of a kernel's work: a part of a warp, or a whole block. All of them must make the
/// same calls of sum() and max(), whose result they all get.
struct Group {
    uint32_t unit;
    int lane;
    int width;
    uint32_t lanesInWarp;

    template <size_t Count>
    KERNEL_CODE void sum(float (&values)[Count]) const
    {
        reduce(values, [](float a, float b) { return a + b; });
    }
    template <size_t Count>
    KERNEL_CODE void max(float (&values)[Count]) const
    {
        reduce(values, [](float a, float b) { return fmaxf(a, b); });
    }

private:
    template <size_t Count, typename Combine>
    KERNEL_CODE void reduce(float (&values)[Count], const Combine &combine) const
    {
        for (int distance = (width < 32 ? width : 32) / 2; distance > 0; distance /= 2) {
            UNROLLED
            for (float &value : values)
                value = combine(value, exchangeInWarp(lanesInWarp, value, distance));
        }
        if (width <= 32)
            return;
        BLOCK_DATA float ofWarps[Count][largestBlock / 32];
        awaitBlock(); // until all have read the last call's
        UNROLLED
        for (size_t i = 0; i < Count; ++i) {
            if (lane % 32 == 0)
                ofWarps[i][lane / 32] = values[i];
        }
        awaitBlock();
        UNROLLED
        for (size_t i = 0; i < Count; ++i) {
            values[i] = ofWarps[i][0];
            for (int warp = 1; warp < width / 32; ++warp)
                values[i] = combine(values[i], ofWarps[i][warp]);
        }
    }
};

template <typename Body>
struct GroupThread {
    Body body;
    uint32_t units;
    uint32_t unitsPerBlock;
    int widthBits;

    KERNEL_CODE void operator()(uint32_t block, uint32_t place) const
    {
        const int width = 1 << widthBits;
        const uint32_t unit = block * unitsPerBlock + (place >> widthBits);
        const uint32_t lane = place & (width - 1);
        if (unit < units)
            body(Group{unit, static_cast<int>(lane), width,
                       width >= 32 ? ~0U : ((1U << width) - 1) << (place - lane) % 32});
    }
};

/// Calls body(group) on `width` threads, a power of two, for each unit.
template <typename Body>
void launch(const char *name, int64_t units, int width, const Body &body)
{
    if (units > INT32_MAX)
        throwLaunchError(name, "the tensor is too large");
    const uint32_t unitsPerBlock = width > 32 ? 1 : 256 / width;
    if (units > 0)
        startBlocks(name, static_cast<uint32_t>((units + unitsPerBlock - 1) / unitsPerBlock), unitsPerBlock * width,
                    GroupThread<Body>{body, static_cast<uint32_t>(units), unitsPerBlock,
                                      std::countr_zero(static_cast<unsigned>(width))});
}

/// Calls work(a value of the format's type).
template <typename Work>
void withTypeOf(const Matrix &matrix, const Work &work)
{
    matrix.format == cpu::Format::Float  ? work(float{})
    : matrix.format == cpu::Format::Bf16 ? work(Bf16{})
                                         : work(Half{});
}

} // namespace luthier::gpu
