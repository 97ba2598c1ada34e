#pragma once

#include <ATen/core/Tensor.h>
#include <functional>

namespace luthier::ops {

/// x / sqrt(mean(x²) + epsilon) · weight over each run of the weight's size, computed in fp32 and rounded once.
at::Tensor rmsNorm(const at::Tensor &x, const at::Tensor &weight, double epsilon);
/// If `y` is a result of that: what computes it again from the values kept for the backward pass. Only an op that reads
/// `y` may call it, in its own backward pass.
std::function<at::Tensor()> remakeOfNorm(const at::Tensor &y);

namespace reference {
at::Tensor rmsNorm(const at::Tensor &x, const at::Tensor &weight, double epsilon);
}

} // namespace luthier::ops
