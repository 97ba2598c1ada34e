#pragma once

#include "core/engine/ops/attention.h"

#include <span>

namespace luthier::ops {

/// One sequence's rows of a batch, and what comes before them.
struct AttentionSegment {
    int64_t start;
    int64_t length;
    std::optional<size_t> prefix; ///< an earlier segment
    /// Or a cache of [2, heads, capacity, size], which holds `cached` keys and values, and receives these.
    at::Tensor cache;
    int64_t cached = 0;
};

/// attend() for each segment of [tokens, heads, size]. The segments lie end to end.
at::Tensor attendBatch(const at::Tensor &queries, const at::Tensor &keys, const at::Tensor &values,
                       std::span<const AttentionSegment> segments, const AttentionOptions &options);

/// Where the segments' caches are, as int64 [rows, 3] on the device. Here a cache may be that of all layers, stacked.
/// Rows past the segments have none. The table does not keep the caches alive.
at::Tensor cacheTable(std::span<const AttentionSegment> segments, int64_t rows, at::Device device);
/// attendBatch() for one token of each cache, by the CUDA module. A graph can replay it with other values in the table.
at::Tensor attendFromTable(const at::Tensor &queries, const at::Tensor &keys, const at::Tensor &values,
                           const at::Tensor &table, int64_t layer, const AttentionOptions &options);

namespace reference {
at::Tensor attendBatch(const at::Tensor &queries, const at::Tensor &keys, const at::Tensor &values,
                       std::span<const AttentionSegment> segments, const AttentionOptions &options);
}

} // namespace luthier::ops
