#pragma once

#include "core/engine/ops/weight.h"

namespace luthier {

/// Rows that stand in for some of a frozen table's. Only they are trained, so no copy of the table is needed.
struct ReplacedRows {
    at::Tensor tokens; ///< [count]
    at::Tensor values; ///< [count, hidden size], in fp32

    /// `embedded` has a row for each of `ids`.
    at::Tensor replaceIn(const at::Tensor &embedded, const at::Tensor &ids) const;
    /// `original` has the values that `head` has for these tokens.
    ops::WeightPointer replaceIn(ops::WeightPointer head, at::Tensor original) const;
};

} // namespace luthier
