#pragma once

// Products in which each group of rows has a matrix of its own. They take part in no autograd graph.

#include "core/engine/ops/weight.h"

namespace luthier::ops {

/// How rows that are sorted by group divide. Either the host knows that, or only the GPU does.
struct Groups {
    struct Known {
        int64_t group;
        RowRange rows;
    };

    int64_t count = 0;
    std::vector<Known> known; ///< those that have rows here
    at::Tensor ends;          ///< int32 on the GPU: one past each group's last row
    at::Tensor ofRows;        ///< on the GPU: each row's group
};

/// Whether a GPU multiplies by this weight with Groups that the host does not know.
bool groupsOnGpu(const Weight &weight);

struct GroupedTerm {
    at::Tensor x;
    const Weight *weight; ///< the groups' matrices, stacked
};

/// scale · the sum of the terms' products + bias. The bias is fp32 and stacked too, or undefined.
at::Tensor multiplyGroups(const Groups &groups, const std::vector<GroupedTerm> &terms, Direction direction,
                          const at::Tensor &bias = {}, double scale = 1);

/// Adds each group's dyᵀ · x to its matrix in `sum`, which is fp32.
void addGroupGradients(const Groups &groups, const at::Tensor &dy, const at::Tensor &x, bool builtin,
                       const at::Tensor &sum);

} // namespace luthier::ops
