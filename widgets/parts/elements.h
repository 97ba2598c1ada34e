#pragma once

#include "widgets/theme/icons.h"

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QPushButton>

// The small things that every page is made of. A role is a name that the theme's style sheet knows.
namespace luthier {

/// Plain text only, so that nothing from a user, a file or a model is ever read as markup.
QLabel *makeLabel(const QString &text = {}, const char *role = "");
/// The same, wrapping and selectable.
QLabel *makeParagraph(const QString &text = {}, const char *role = "");
QLabel *makeHeading(const QString &text, double scale = 1.0);
QPushButton *makeButton(const QString &objectName, const QString &text, const char *icon = nullptr,
                        const char *role = "");
QFrame *makeFrame(const char *role);

/// These give `parent` a layout, if there is one.
QVBoxLayout *makeColumn(QWidget *parent, int margin, int gap);
QHBoxLayout *makeRow(QWidget *parent, int margin, int gap);

/// Sets a property that the style sheet tests, and applies it.
void setStyleProperty(QWidget *widget, const char *name, const QVariant &value);

} // namespace luthier
