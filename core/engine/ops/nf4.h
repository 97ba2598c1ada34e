#pragma once

#include "core/model/computerules.h"

#include <ATen/core/Tensor.h>

namespace luthier::ops {

/// QLoRA's 4-bit NormalFloat (Dettmers et al., 2023), laid out as bitsandbytes lays it out.
struct Nf4Blocks {
    static constexpr int64_t size = nf4BlockWeights;

    at::Tensor codes;  ///< uint8, [blocks, 32]; the first of two values is in the high half of a byte
    at::Tensor scales; ///< fp32, [blocks]: each block's largest magnitude
};

/// Takes fp32 values of any shape, in order. The last block is filled up with zeros.
Nf4Blocks quantizeNf4(const at::Tensor &values);

namespace reference {
Nf4Blocks quantizeNf4(const at::Tensor &values);
/// fp32, [blocks, 64].
at::Tensor dequantizeNf4(const Nf4Blocks &blocks);
} // namespace reference

} // namespace luthier::ops
