#pragma once

#include "core/model/activation.h"

#include <ATen/core/Tensor.h>
#include <functional>

namespace luthier::ops {

at::Tensor activate(const at::Tensor &x, Activation activation);

/// activate(gate) · up, for [tokens, gate and up side by side]. Keeps only its input for the backward pass. A clamp
/// needs SiLU.
at::Tensor gate(const at::Tensor &gateAndUp, Activation activation, GateClamp clamp = {});
/// As remakeOfNorm(), for a result of those two.
std::function<at::Tensor()> remakeOfGate(const at::Tensor &y);

/// What lies between an MLP's two products: gate() or activate().
struct Nonlinearity {
    Activation activation = Activation::Silu;
    bool gated = true;
    GateClamp clamp;

    at::Tensor of(const at::Tensor &x) const { return gated ? gate(x, activation, clamp) : activate(x, activation); }
    /// The gradient of x, for another op's backward pass.
    at::Tensor back(const at::Tensor &x, const at::Tensor &upstream) const;
};

namespace reference {
at::Tensor activate(const at::Tensor &x, Activation activation);
at::Tensor gate(const at::Tensor &gateAndUp, Activation activation, GateClamp clamp = {});
} // namespace reference

} // namespace luthier::ops
