#include "core/engine/ops/nf4.h"

#include "core/engine/cpu/tasks.h"
#include "core/model/nf4levels.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/bucketize.h>
#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/stack.h>
#include <ATen/ops/tensor.h>
#include <array>
#include <cstring>

namespace luthier::ops {
namespace {

constexpr std::array levels = std::to_array(nf4Levels);

constexpr auto midpoints = [] {
    std::array<float, levels.size() - 1> result{};
    for (size_t i = 0; i < result.size(); ++i)
        result[i] = (levels[i] + levels[i + 1]) / 2;
    return result;
}();

constexpr float smallestScale = 1e-38F;

at::Tensor inBlocks(const at::Tensor &values)
{
    const int64_t missing = -values.numel() & (Nf4Blocks::size - 1);
    const at::Tensor flat = values.contiguous().flatten();
    return (missing > 0 ? at::constant_pad_nd(flat, {0, missing}) : flat).view({-1, Nf4Blocks::size});
}

/// Calls visit(values, codes, scale) for each block.
template <typename Visit>
void forEachBlock(const at::Tensor &values, const Nf4Blocks &blocks, const Visit &visit)
{
    cpu::forEachRows(values.size(0), Nf4Blocks::size,
                     [&, all = values.const_data_ptr<float>(), codes = blocks.codes.data_ptr<uint8_t>(),
                      scales = blocks.scales.data_ptr<float>()](int64_t first, int64_t count) {
                         for (int64_t block = first; block < first + count; ++block)
                             visit(all + block * Nf4Blocks::size, codes + block * Nf4Blocks::size / 2, scales[block]);
                     });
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
