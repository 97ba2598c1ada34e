#pragma once

#include "core/engine/ops/gating.h"
#include "core/engine/ops/weight.h"

namespace luthier::ops {

/// One of the experts' two products. Each tensor stacks all experts' rows, and all but the weight may be undefined.
struct StackedLinear {
    WeightPointer weight;
    at::Tensor bias; ///< fp32, as are LoRA's:
    at::Tensor a;    ///< [experts · rank, inputs]
    at::Tensor b;    ///< [experts · outputs, rank]
    double scale = 1;
};

struct Mixture {
    int64_t experts = 0;
    StackedLinear input;
    Nonlinearity between;
    StackedLinear output;

    /// Whether the host must learn from a GPU which experts were chosen.
    bool waitsForGpu() const;
};

/// For each row of x, the sum of its chosen experts' results times their weights. `choices` is int64 and `weights`
/// fp32, both [tokens, choices of each]. Of each choice it keeps only the first product for the backward pass.
at::Tensor mix(const at::Tensor &x, const at::Tensor &choices, const at::Tensor &weights, const Mixture &mixture);

namespace reference {
at::Tensor mix(const at::Tensor &x, const at::Tensor &choices, const at::Tensor &weights, const Mixture &mixture);
}

} // namespace luthier::ops
