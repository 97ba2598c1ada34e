#pragma once

#include <QString>
#include <functional>

class QWidget;

namespace luthier {

/// All return at once. `filter` is as "Recipes (*.yaml *.yml)".
void askForFile(QWidget *parent, const QString &title, const QString &filter,
                const std::function<void(const QString &)> &chosen);
void askForFolder(QWidget *parent, const QString &title, const std::function<void(const QString &)> &chosen);
/// `name` is what is offered, and its suffix is added to a name without one.
void askWhereToSave(QWidget *parent, const QString &title, const QString &name,
                    const std::function<void(const QString &)> &chosen);

} // namespace luthier
