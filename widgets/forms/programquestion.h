#pragma once

#include "core/recipe/recipe.h"

#include <QString>

#include <functional>

class QWidget;

namespace luthier {

/// Goes before whatever would run the recipes' reward programs, and asks about each that is new or has changed.
/// `recipes` is called off the window's thread. Then comes `allowed`, or `refused` with an error or, if the user said
/// no, with nothing.
void askAboutPrograms(QWidget *parent, const std::function<std::vector<Recipe>()> &recipes,
                      const std::function<void()> &allowed, const std::function<void(const QString &)> &refused);

/// The same for resuming a run, from its folder or its address in a bucket.
void askAboutProgramOf(QWidget *parent, const QString &run, const std::function<void()> &allowed,
                       const std::function<void(const QString &)> &refused);

} // namespace luthier
