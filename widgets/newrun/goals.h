#pragma once

#include "core/recipe/recipe.h"

#include <QString>

namespace luthier {

/// An answer to "What should the model learn?".
enum class Goal { Examples, Labels, Documents, Preferences, Problems, Images };

struct GoalInfo {
    Goal goal;
    const char *name; ///< in object names
    const char *icon;
    QString title;
    QString description;
    QString data;                                                      ///< what the user has to bring
    std::vector<std::pair<const SettingInfo *, std::string>> settings; ///< that its recipe starts with
};

std::vector<GoalInfo> allGoals();
GoalInfo infoOf(Goal goal);

/// Without a model or data. It holds out 5% of the rows.
Recipe recipeFor(Goal goal);
/// The goal whose steps suit a recipe; nothing if only the whole form does. An `earlier` one stays while the method
/// suits it.
std::optional<Goal> goalOf(const Recipe &recipe, std::optional<Goal> earlier = {});

/// What a starter sets for the sake of its own data, and the user has left as it was, each with the value that suits
/// other data.
std::vector<std::pair<const SettingInfo *, std::string>> leftoversOf(const Recipe &starter, const Recipe &edited);

} // namespace luthier
