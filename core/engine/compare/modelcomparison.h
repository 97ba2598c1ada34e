#pragma once

#include "core/engine/eval/evaluation.h"

namespace luthier {

struct ComparisonRequest {
    std::vector<std::string> models; ///< the others are measured against the first
    /// Without data of its own, it takes the evaluation data of the first SFT run that has a file of it.
    EvalRequest evaluation;
    std::string score;
};

/// The object that docs/compare.md describes.
Json compareModels(ComparisonRequest request, const Watcher &watcher);

} // namespace luthier
