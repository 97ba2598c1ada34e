#pragma once

#include "core/recipe/recipe.h"
#include "core/tasks/score/results.h"
#include "core/text/chatoptions.h"

namespace luthier {

struct EvalRequest {
    Recipe recipe;                     ///< the model, its precision, the data and how that is read
    std::vector<uint32_t> heldOutRows; ///< in rising order, if the data is what a run trained on but for these
    size_t maxRows = SIZE_MAX;
    int64_t maxTokens = 256;
    std::optional<bool> tellsLabels; ///< by default, unless the model was trained on them
    ChatOptions chatDefaults;        ///< for a model that was trained with none of its own
};

struct ComparisonRequest {
    std::vector<std::string> models; ///< the others are measured against the first
    /// Without data of its own, it takes the held-out rows of the first SFT run that has some.
    EvalRequest evaluation;
    std::string score;
};

/// Whether a key, or a "key=value", says how rows are read. No other setting changes an evaluation.
inline bool shapesRows(std::string_view key)
{
    return (key.starts_with("data.") && !key.starts_with("data.train") && !key.starts_with("data.eval"))
           || key.starts_with(settings::templateVariables.key);
}

} // namespace luthier
