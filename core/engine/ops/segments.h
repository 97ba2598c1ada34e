#pragma once

#include <ATen/core/Tensor.h>

#include <optional>
#include <vector>

namespace luthier::ops {

/// One sequence's rows of a batch, for an op whose state has a fixed size. It starts from zeros, unless something
/// comes before it.
struct StateSegment {
    int64_t start;
    int64_t length;
    std::optional<size_t> prefix; ///< an earlier segment, from whose last state it starts
    /// Or a dense fp32 state, which it updates. No gradient passes through one.
    at::Tensor state;
};

struct StateSegments {
    std::vector<StateSegment> list; ///< end to end
    /// Or, for one token of each sequence by the CUDA module: a cacheTable() of stacked states, and which of each
    /// stack to use. A graph can replay the op with other values in the table. Every replay advances the states.
    at::Tensor table;
    int64_t slot = 0;
};

} // namespace luthier::ops
