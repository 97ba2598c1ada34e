#pragma once

#include <ATen/core/Tensor.h>

namespace luthier::ops {

/// Dropout whose mask is a hash of each row's key, the column and `salt`. A token therefore gets the same mask
/// however the batch is split, on any device, and after a resume. `rowKeys` is int64, one per row of x.
at::Tensor keyedDropout(const at::Tensor &x, const at::Tensor &rowKeys, uint64_t salt, double probability);

} // namespace luthier::ops
