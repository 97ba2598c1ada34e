#pragma once

#include <ATen/core/Tensor.h>

namespace luthier::ops {

/// (y - bias) · factors + bias, for y of [tokens, outputs] and fp32 vectors. The bias is frozen, or undefined.
at::Tensor rescale(const at::Tensor &y, const at::Tensor &factors, const at::Tensor &bias);

namespace reference {
at::Tensor rescale(const at::Tensor &y, const at::Tensor &factors, const at::Tensor &bias);
}

} // namespace luthier::ops
