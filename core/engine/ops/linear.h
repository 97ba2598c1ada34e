#pragma once

#include "core/engine/ops/dropout.h"
#include "core/engine/ops/weight.h"

#include <vector>

namespace luthier::ops {

/// One module's LoRA update within a fused projection: adds scale · x Aᵀ Bᵀ to the outputs from `offset` on.
struct LoraTerm {
    at::Tensor a; ///< [rank, inputs]
    at::Tensor b; ///< [outputs of the module, rank]
    int64_t offset;
    double scale;
    uint64_t salt = 0; ///< of its dropout
    /// Only without gradients: the rows that it applies to, if not all.
    std::optional<RowRange> rows;
};

int64_t allRanks(const std::vector<LoraTerm> &terms);
/// Each A and B in turn.
std::vector<at::Tensor> matricesOf(const std::vector<LoraTerm> &terms);

/// x Wᵀ + bias + the LoRA terms, for x of [tokens, inputs]. `bias` may be undefined, and the dropout is of each term's
/// input. It keeps only x and the rank-sized products for the backward pass, and on a CPU not even an x that comes from
/// a norm or a gate. It computes no gradient for a frozen weight.
at::Tensor linear(const at::Tensor &x, const WeightPointer &weight, const at::Tensor &bias,
                  const std::vector<LoraTerm> &terms, const Dropout &dropout = {});

namespace reference {
at::Tensor linear(const at::Tensor &x, const at::Tensor &weight, const at::Tensor &bias,
                  const std::vector<LoraTerm> &terms, const Dropout &dropout = {});
}

} // namespace luthier::ops
