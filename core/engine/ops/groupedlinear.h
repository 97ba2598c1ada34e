#pragma once

#include "core/engine/ops/weight.h"

namespace luthier::ops {

/// For a weight that stacks one matrix of `outputs` rows for each group: multiplies each group's rows of x by its own.
/// `ends` is int32 on the device, and has one past each group's last row. Needs GpuPaths::groupedProducts.
at::Tensor groupedLinear(const at::Tensor &x, const WeightPointer &weight, int64_t outputs, const at::Tensor &ends);

namespace reference {
at::Tensor groupedLinear(const at::Tensor &x, const at::Tensor &weight, const at::Tensor &ends);
}

} // namespace luthier::ops
