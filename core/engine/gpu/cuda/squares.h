#pragma once

// A warp's product of squares of 16 values a side, from a block's shared memory.

#include "core/engine/gpu/cuda/pack.h"

namespace luthier::gpu {

constexpr int squareSide = 16;

/// One side of the product. With `StepsAreRows`, the dimension that is summed over runs down the rows in memory.
template <typename T, bool IsLeft, bool StepsAreRows>
struct SquareInput {
    const T *data;
    int stride;

    /// It starts at a multiple of 32 bytes, and its rows at multiples of 16.
    KERNEL_CODE void load(const T *start, int rowStride)
    {
        data = start;
        stride = rowStride;
    }
    KERNEL_CODE float at(int place, int step) const
    {
        return static_cast<float>(data[StepsAreRows ? step * stride + place : place * stride + step]);
    }
};

/// In fp32. All lanes of the warp make the same calls.
template <typename T>
struct SquareSums {
    Pack sums;

    KERNEL_CODE void clear() { sums = {}; }
    template <typename Left, typename Right>
    KERNEL_CODE void add(int lane, const Left &left, const Right &right)
    {
        for (int step = 0; step < squareSide; ++step) {
            const float factor = left.at(lane / 2, step);
            forEachInPack([&](int i) { sums[i] += factor * right.at(lane % 2 * Pack::size + i, step); });
        }
    }
    /// A half of the row `lane` / 2.
    KERNEL_CODE Pack share(int /*warp*/, int /*lane*/) const { return sums; }
};

} // namespace luthier::gpu

#ifdef __CUDA_ARCH__
#include <tensorcores.h>
#endif
