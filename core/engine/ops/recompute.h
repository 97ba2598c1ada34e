#pragma once

#include <ATen/core/Tensor.h>
#include <functional>
#include <vector>

namespace luthier::ops {

using Stage = std::function<std::vector<at::Tensor>(const at::Tensor &)>;

/// stage(x), keeping only x for the backward pass, which runs the stage again and adds to the gradients of the
/// weights in it. `stage` must own what it reads, and give the same values each time. With `onHost`, x waits in
/// the host's memory.
std::vector<at::Tensor> recomputed(const Stage &stage, const at::Tensor &x, bool onHost);

} // namespace luthier::ops
