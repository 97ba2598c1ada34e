#pragma once

#include "core/engine/ops/attention.h"

#include <span>

namespace luthier::ops {

/// Attention for all that flash attention refuses on a GPU: soft caps, fp32, and cards before Ampere. Queries are taken
/// a band at a time, whichever sequences they belong to, by batched products with the module's softmax between them.
/// The two lists begin with 0, and then have the end of each sequence among the queries and among the keys.
at::Tensor attendInBands(const at::Tensor &queries, const at::Tensor &keys, const at::Tensor &values,
                         std::span<const int32_t> queryEnds, std::span<const int32_t> keyEnds,
                         const AttentionOptions &options);

} // namespace luthier::ops
