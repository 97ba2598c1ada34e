#pragma once

#include "core/engine/ops/linear.h"

namespace luthier::ops {

bool suitsGpuLora(const at::Tensor &x, const Weight &weight, const at::Tensor &bias,
                  const std::vector<LoraTerm> &terms);

/// linear() for a frozen weight, in the same few launches for any number of terms. All A form one matrix and all B
/// another, block by block. With dropout, each term's copy of x meets only its own block of A.
at::Tensor gpuLora(const at::Tensor &x, const WeightPointer &weight, const at::Tensor &bias,
                   const std::vector<LoraTerm> &terms, const Dropout &dropout);

} // namespace luthier::ops
