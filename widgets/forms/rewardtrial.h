#pragma once

#include "core/recipe/recipe.h"

#include <QWidget>

namespace luthier {

/// Scores a reply that the user writes, with the rewards of the recipe as it stands.
class RewardTrial : public QWidget
{
    Q_OBJECT

public:
    explicit RewardTrial(const std::function<Recipe()> &recipe);
};

} // namespace luthier
