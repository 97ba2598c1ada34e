#pragma once

#include <ATen/core/Tensor.h>

namespace luthier::ops {

/// x / sqrt(mean(x²) + epsilon) · weight over each run of the weight's size, computed in fp32 and rounded once.
at::Tensor rmsNorm(const at::Tensor &x, const at::Tensor &weight, double epsilon);

namespace reference {
at::Tensor rmsNorm(const at::Tensor &x, const at::Tensor &weight, double epsilon);
}

} // namespace luthier::ops
