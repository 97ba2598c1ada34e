#pragma once

#include <ATen/core/Tensor.h>

namespace luthier::ops {

struct AttentionOptions {
    double scale = 1;
    int64_t window = 0; ///< how many keys a query sees, its own included; 0 for all before it
    double softCap = 0; ///< if set, scores become cap · tanh(scores / cap)
    int64_t blockQueries = 128;
    /// In fp32, one for each head: a score that every query has beside those of its keys, and that brings no value.
    std::optional<at::Tensor> sinks;

    /// For each query, how many of the keys after its own it sees too, within its sequence. Null for none. The last key
    /// that a query sees never lies before that of the query before it.
    std::shared_ptr<const std::vector<int32_t>> ahead;

    int64_t aheadOf(int64_t query) const { return ahead ? (*ahead)[query] : 0; }
    const float *sinkValues() const { return sinks ? sinks->const_data_ptr<float>() : nullptr; }
};

/// Causal attention within one sequence. All tensors are [tokens, heads, size]; keys and values may have fewer
/// heads. The queries belong to the last keys, so earlier keys can come from a cache or a shared prefix.
/// Memory grows linearly with length.
at::Tensor attend(const at::Tensor &queries, const at::Tensor &keys, const at::Tensor &values,
                  const AttentionOptions &options);

namespace reference {
at::Tensor attend(const at::Tensor &queries, const at::Tensor &keys, const at::Tensor &values,
                  const AttentionOptions &options);
}

} // namespace luthier::ops
