#pragma once

#include "core/engine/ops/groupedlinear.h"

namespace luthier::ops {

/// A row for each choice of each token, sorted by expert. The rows are made and used a run of experts at a time.
class Dispatch
{
public:
    struct Run {
        RowRange rows;
        Groups groups;
        at::Tensor tokens; ///< of its rows
    };

    Dispatch() = default;
    /// `choices` is int64, [tokens, choices of each]. With `staysOnGpu` the host does not learn them.
    Dispatch(const at::Tensor &choices, int64_t experts, bool staysOnGpu, bool inRuns);

    const std::vector<Run> &runs() const { return m_runs; }
    /// From a value for each choice to one for each row, and back.
    at::Tensor sorted(const at::Tensor &ofChoices) const { return ofChoices.flatten().index_select(0, m_order); }
    at::Tensor unsorted(const at::Tensor &ofRows) const;

    /// Adds a run's rows to their tokens' in `sum`, which the first run makes, in a fixed order. They are multiplied by
    /// `weights` if it is defined, which is fp32 in the shape of the choices.
    void collect(const Run &run, const at::Tensor &rows, const at::Tensor &weights, at::Tensor &sum) const;

private:
    void collectOnCpu(const Run &run, const at::Tensor &rows, const at::Tensor &weights, const at::Tensor &sum) const;

    at::Tensor m_order;  ///< each row's place among the choices
    at::Tensor m_places; ///< each choice's row
    std::vector<Run> m_runs;
};

} // namespace luthier::ops
