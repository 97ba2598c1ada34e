#pragma once

#include "core/recipe/recipe.h"

namespace luthier {

/// Reads a recipe's YAML. Relative paths start at its folder. Refuses an unknown key, naming the nearest.
/// The values are not validated yet, as overrides may follow.
Recipe readRecipe(const fs::path &path);

/// Applies one "key=value" from the command line. Relative paths start at the current folder.
void applyOverride(Recipe &recipe, const std::string &assignment);

/// Every setting that applies and has a value, defaults included.
std::string recipeYaml(const Recipe &recipe);

/// The table of all settings, in Markdown.
std::string settingsReference();

} // namespace luthier
