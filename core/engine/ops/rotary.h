#pragma once

#include <ATen/core/Tensor.h>

namespace luthier::ops {

/// Each token's angles, as two tensors of [tokens, 1, pairs] in the activations' type.
struct Rotation {
    at::Tensor cos;
    at::Tensor sin;
};

/// Rotates dimension i of x [tokens, heads, size] with dimension i + pairs, and leaves any further ones alone.
at::Tensor rotate(const at::Tensor &x, const Rotation &rotation);

namespace reference {
at::Tensor rotate(const at::Tensor &x, const Rotation &rotation);
}

} // namespace luthier::ops
