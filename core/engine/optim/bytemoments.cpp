#include "core/engine/optim/bytemoments.h"

#include <ATen/ops/arange.h>
#include <cmath>
#include <numbers>

namespace luthier {

ByteMoments ByteMoments::zeros(int64_t count, const MakeZeros &make)
{
    const int64_t blocks = (count + blockSize - 1) / blockSize;
    return {make({2, blocks, blockSize}, at::kByte), make({2, blocks, 1}, at::kFloat)};
}

ByteMoments ByteMoments::blocks(int64_t first, int64_t count) const
{
    return {codes.slice(1, first, first + count), scales.slice(1, first, first + count)};
}

double ByteMoments::roundingPhase(int64_t step)
{
    // Steps of the golden ratio fill [0, 1) evenly, so rounding down after adding them has no bias.
    return std::fmod(static_cast<double>(step) * std::numbers::phi, 1);
}

at::Tensor ByteMoments::expand(at::Device device) const
{
    const at::Tensor moments = codes.to(device).to(at::kFloat);
    const at::Tensor means = moments[0].sub_(127).div_(127);
    means.mul_(means.abs());
    moments[1].div_(255).square_();
    moments.mul_(scales.to(device));
    moments[1].square_();
    return moments.flatten(1);
}

void ByteMoments::store(const at::Tensor &moments, int64_t step) const
{
    const at::Tensor values = moments.view({2, -1, blockSize});
    values[1].sqrt_();
    const at::Tensor largest = values.abs().amax(2, true);
    values.div_(largest.clamp_min(1e-38));
    values[0].copy_(values[0].abs().sqrt_().copysign_(values[0]).add_(1).mul_(127));
    values[1].sqrt_().mul_(255);

    const double phase = roundingPhase(step);
    values.add_(at::arange(blockSize, values.options()).mul_(std::numbers::sqrt2).add_(phase).frac_().mul_(0.999))
        .floor_();
    values[1].clamp_min_(1); // a zero under a mean that is not would make a huge step
    codes.copy_(values.to(at::kByte));
    scales.copy_(largest);
}

} // namespace luthier
