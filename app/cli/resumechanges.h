#pragma once

#include "core/recipe/recipe.h"
#include "core/runs/runfolder.h"

namespace luthier::cli {

/// The run's recipe with these overrides. Refuses a setting that cannot change, and a new place for the model or the
/// data that holds something else than the run was trained on. A finished run takes only such new places.
Recipe changedRecipe(const RunFolder &run, const std::vector<std::string> &overrides, bool isFinished);

/// Applies overrides. A new model.id drops the revision of the old one.
Recipe overridden(Recipe recipe, const std::vector<std::string> &overrides);

} // namespace luthier::cli
