#pragma once

#include "core/recipe/recipe.h"

// When a run saves and evaluates, and what auto means for that. An interval is in steps; 0 is only at the end.
namespace luthier {

/// With train.save_every: auto, a run also saves before this much work is at risk.
constexpr double maxUnsavedSeconds = 600;

/// auto is a tenth of the run, and at least ten steps.
int64_t saveInterval(const Recipe &recipe);
/// For a trainer that cannot also save by the clock, auto is 20.
int64_t saveIntervalWithoutClock(const Recipe &recipe);

/// auto falls on checkpoints, as often as keeps the rows that are evaluated within a tenth of those that are trained.
int64_t evalInterval(const Recipe &recipe, size_t evalRowCount);

/// With train.keep_last: auto, the run is cut into about ten stretches of this length, and each keeps its last
/// checkpoint. Otherwise nothing.
std::optional<int64_t> keptInterval(const Recipe &recipe);
/// For a trainer that can keep only its last checkpoints, auto is ten. Nothing stands for all.
std::optional<int64_t> lastCheckpointsKept(const Recipe &recipe);

/// The rule of train.keep_last, in words.
std::string describeRetention(const Recipe &recipe);

} // namespace luthier
