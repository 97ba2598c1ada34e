#pragma once

#include "core/engine/ops/attention.h"

#include <span>

namespace luthier::ops {

/// ATen's flash attention on a GPU. The two lists are as for attendInBands().
at::Tensor attendByFlash(const at::Tensor &queries, const at::Tensor &keys, const at::Tensor &values,
                         std::span<const int32_t> queryEnds, std::span<const int32_t> keyEnds,
                         const AttentionOptions &options);

} // namespace luthier::ops
