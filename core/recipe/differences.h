#pragma once

#include "core/recipe/recipe.h"

namespace luthier {

struct Difference {
    const SettingInfo *setting;
    std::vector<std::string> values; ///< for each recipe; empty where the setting does not apply
};

/// The settings in which the recipes do not all agree, apart from their names. 2e-4 agrees with 0.0002.
std::vector<Difference> differencesOf(const std::vector<Recipe> &recipes);
/// With only the values that are not defaults, as a run's own recipe has them all.
Recipe withoutDefaults(const Recipe &recipe);
/// The shell command that trains this recipe, with no file.
std::string commandLineOf(const Recipe &recipe);

/// A run of a sweep.
struct SweepPoint {
    Recipe recipe;
    std::map<std::string, std::string> values; ///< of the swept keys
};

/// Every combination. An axis is "key=first,second", with its values as in a YAML list.
std::vector<SweepPoint> expandSweep(const Recipe &recipe, const std::vector<std::string> &axes);

} // namespace luthier
