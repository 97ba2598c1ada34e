#pragma once

#include <QString>

#include <vector>

namespace luthier {

/// A recipe that comes with Luthier.
struct Starter {
    QString title;
    QString path;
    bool isRecommended = false; ///< its model is a current one, and it should fit this computer
};

/// By title, which is what the first line has before its colon, in the window's language.
std::vector<Starter> listStarters();
bool isStarter(const QString &path);

/// The path of the one that a new user gets.
QString firstRunRecipe();

} // namespace luthier
