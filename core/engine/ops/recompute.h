#pragma once

#include <ATen/core/Tensor.h>
#include <functional>
#include <vector>

namespace luthier::ops {

using Stage = std::function<std::vector<at::Tensor>(const std::vector<at::Tensor> &)>;

/// stage(inputs), keeping only the inputs for the backward pass, which runs the stage again and adds to the gradients
/// of the weights in it. `stage` must own what it reads, and give the same values each time. With `onHost`, the first
/// input waits in the host's memory.
std::vector<at::Tensor> recomputed(const Stage &stage, std::vector<at::Tensor> inputs, bool onHost);

} // namespace luthier::ops
