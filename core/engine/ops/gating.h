#pragma once

#include "core/model/activation.h"

#include <ATen/core/Tensor.h>

namespace luthier::ops {

at::Tensor activate(const at::Tensor &x, Activation activation);

/// activate(gate) · up, for [tokens, gate and up side by side]. Keeps only its input for the backward pass.
at::Tensor gate(const at::Tensor &gateAndUp, Activation activation);

namespace reference {
at::Tensor gate(const at::Tensor &gateAndUp, Activation activation);
}

} // namespace luthier::ops
