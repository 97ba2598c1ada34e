#include "core/engine/ops/nf4.h"

#include <ATen/TensorIterator.h>
#include <ATen/TensorOperators.h>
#include <ATen/ops/bucketize.h>
#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/stack.h>
#include <ATen/ops/tensor.h>
#include <array>
#include <cstring>

namespace luthier::ops {
namespace {

constexpr std::array levels{-1.0F,
                            -0.6961928009986877F,
                            -0.5250730514526367F,
                            -0.39491748809814453F,
                            -0.28444138169288635F,
                            -0.18477343022823334F,
                            -0.09105003625154495F,
                            0.0F,
                            0.07958029955625534F,
                            0.16093020141124725F,
                            0.24611230194568634F,
                            0.33791524171829224F,
                            0.44070982933044434F,
                            0.5626170039176941F,
                            0.7229568362236023F,
                            1.0F};

constexpr auto midpoints = [] {
    std::array<float, levels.size() - 1> result{};
    for (size_t i = 0; i < result.size(); ++i)
        result[i] = (levels[i] + levels[i + 1]) / 2;
    return result;
}();

constexpr auto pairOfByte = [] {
    std::array<std::array<float, 2>, 256> result{};
    for (size_t byte = 0; byte < result.size(); ++byte)
        result[byte] = {levels[byte >> 4], levels[byte & 15]};
    return result;
}();

constexpr float smallestScale = 1e-38F;

at::Tensor inBlocks(const at::Tensor &values)
{
    const int64_t missing = -values.numel() & (Nf4Blocks::size - 1);
    const at::Tensor flat = values.contiguous().flatten();
    return (missing > 0 ? at::constant_pad_nd(flat, {0, missing}) : flat).view({-1, Nf4Blocks::size});
}

/// Calls visit(values, codes, scale) for each block. A TensorIterator shares the blocks among LibTorch's threads,
/// which at::parallel_for() would do only in code compiled with the same OpenMP.
template <typename Visit>
void forEachBlock(const at::Tensor &values, const Nf4Blocks &blocks, const Visit &visit)
{
    constexpr int64_t blocksPerTask = 1024;
    at::TensorIteratorConfig()
        .check_all_same_dtype(false)
        .add_owned_input(values.select(1, 0))
        .add_owned_input(blocks.codes.select(1, 0))
        .add_owned_input(blocks.scales)
        .build()
        .for_each(
            [&](char **data, const int64_t *strides, int64_t count, int64_t /*always one*/) {
                for (int64_t i = 0; i < count; ++i) {
                    visit(reinterpret_cast<float *>(data[0] + i * strides[0]),
                          reinterpret_cast<uint8_t *>(data[1] + i * strides[1]),
                          *reinterpret_cast<float *>(data[2] + i * strides[2]));
                }
            },
            blocksPerTask);
}

} // namespace

Nf4Blocks quantizeNf4(const at::Tensor &values)
{
    if (!values.is_cpu())
        return reference::quantizeNf4(values);
    const at::Tensor rows = inBlocks(values);
    Nf4Blocks blocks{rows.new_empty({rows.size(0), Nf4Blocks::size / 2}, at::kByte), rows.new_empty({rows.size(0)})};
    forEachBlock(rows, blocks, [](const float *block, uint8_t *codes, float &scale) {
        float largest = 0;
        for (int64_t i = 0; i < Nf4Blocks::size; ++i)
            largest = std::max(largest, std::abs(block[i]));
        scale = largest;
        std::array<float, Nf4Blocks::size> scaled{};
        std::array<int32_t, Nf4Blocks::size> nearest{};
        for (size_t i = 0; i < scaled.size(); ++i)
            scaled[i] = block[i] / std::max(largest, smallestScale);
        for (const float midpoint : midpoints) {
            for (size_t i = 0; i < scaled.size(); ++i)
                nearest[i] += static_cast<int32_t>(scaled[i] > midpoint);
        }
        for (size_t i = 0; i < scaled.size() / 2; ++i)
            codes[i] = static_cast<uint8_t>(nearest[2 * i] << 4 | nearest[2 * i + 1]);
    });
    return blocks;
}

at::Tensor dequantizeNf4(const Nf4Blocks &blocks)
{
    if (!blocks.codes.is_cpu())
        return reference::dequantizeNf4(blocks);
    const at::Tensor rows = blocks.scales.new_empty({blocks.scales.size(0), Nf4Blocks::size});
    forEachBlock(rows, blocks, [](float *block, const uint8_t *codes, float scale) {
        for (int64_t i = 0; i < Nf4Blocks::size / 2; ++i)
            std::memcpy(block + 2 * i, pairOfByte[codes[i]].data(), sizeof pairOfByte[0]);
        for (int64_t i = 0; i < Nf4Blocks::size; ++i)
            block[i] *= scale;
    });
    return rows;
}

Nf4Blocks reference::quantizeNf4(const at::Tensor &values)
{
    const at::Tensor rows = inBlocks(values);
    const at::Tensor scales = rows.abs().amax(1);
    const at::Tensor nearest = at::bucketize(rows / scales.clamp_min(smallestScale).unsqueeze(1),
                                             at::tensor(at::ArrayRef<float>(midpoints), rows.options()), true);
    return {(nearest.slice(1, 0, {}, 2) * 16 + nearest.slice(1, 1, {}, 2)).to(at::kByte), scales};
}

at::Tensor reference::dequantizeNf4(const Nf4Blocks &blocks)
{
    const at::Tensor nearest = at::stack({blocks.codes.bitwise_right_shift(4), blocks.codes.bitwise_and(15)}, 2);
    return at::tensor(at::ArrayRef<float>(levels), blocks.scales.options())
        .index_select(0, nearest.flatten().to(at::kInt))
        .view({-1, Nf4Blocks::size})
        .mul_(blocks.scales.unsqueeze(1));
}

} // namespace luthier::ops
