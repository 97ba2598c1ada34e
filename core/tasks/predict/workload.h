#pragma once

#include "core/tasks/plan/computeplan.h"
#include "core/tasks/plan/plan.h"

#include <numeric>

namespace luthier {

/// What is computed together: a start that is read once, and the texts that continue it.
struct WorkItem {
    int64_t shared = 0;
    std::vector<int64_t> texts;
    int64_t scored = 0;         ///< tokens that reach the head
    std::vector<int64_t> tiles; ///< the tokens of each tile of its images
    int64_t common = 0;         ///< its first tokens, which all items of its batch have, and a part computes once

    int64_t tokens() const { return std::reduce(texts.begin(), texts.end(), shared); }
};

using WorkBatch = std::vector<WorkItem>;

/// The sizes of a run's examples. Replies that the model draws, and data that is not here yet, count as long as they
/// may be.
struct Workload {
    std::vector<WorkBatch> steps; ///< the first ones
    WorkBatch evaluation;
    std::optional<WorkItem> longest; ///< if those are not all of the steps
    bool isUpperBound = false;

    static Workload of(const Plan &plan);
    /// As if data.max_length were this.
    Workload cutTo(int64_t length, const Recipe &recipe) const;
    /// The tokens of each part that a batch is computed in.
    static std::vector<int64_t> partsOf(const WorkBatch &batch, int64_t limit, bool splitsItems);
};

} // namespace luthier
