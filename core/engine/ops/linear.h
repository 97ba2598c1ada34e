#pragma once

#include "core/engine/ops/weight.h"

#include <vector>

namespace luthier::ops {

/// One module's LoRA update within a fused projection: adds scale · x Aᵀ Bᵀ to the outputs from `offset` on.
struct LoraTerm {
    at::Tensor a; ///< [rank, inputs]
    at::Tensor b; ///< [outputs of the module, rank]
    int64_t offset;
    double scale;
    /// Only without gradients: the first and the number of the rows that it applies to, if not all.
    std::optional<std::pair<int64_t, int64_t>> rows;
};

/// x Wᵀ + bias + the LoRA terms, for x of [tokens, inputs]. `bias` may be undefined. It keeps only x and the
/// rank-sized products for the backward pass, and computes no gradient for a frozen weight.
at::Tensor linear(const at::Tensor &x, const WeightPointer &weight, const at::Tensor &bias,
                  const std::vector<LoraTerm> &terms);

/// A LoRA term's contribution on its own, through ordinary autograd: [tokens, outputs of the module].
at::Tensor loraUpdate(const at::Tensor &x, const LoraTerm &term);

namespace reference {
at::Tensor linear(const at::Tensor &x, const at::Tensor &weight, const at::Tensor &bias,
                  const std::vector<LoraTerm> &terms);
}

} // namespace luthier::ops
