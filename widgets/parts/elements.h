#pragma once

#include "widgets/theme/icons.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QFrame>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>

#include <functional>

// The small things that every page is made of. A role is a name that the theme's style sheet knows.
namespace luthier {

/// Plain text only, so that nothing from a user, a file or a model is ever read as markup.
QLabel *makeLabel(const QString &text = {}, const char *role = "");
/// The same, wrapping and selectable.
QLabel *makeParagraph(const QString &text = {}, const char *role = "");
QLabel *makeHeading(const QString &text, double scale = 1.0);
QPushButton *makeButton(const QString &objectName, const QString &text, const char *icon = nullptr,
                        const char *role = "");
/// `scale` is its size in lines of text.
QLabel *makeIcon(const char *icon, QColor Colors::*role, double scale);
/// A flat button that is checked while what it stands for is unfolded.
QPushButton *makeFold(const QString &objectName, const QString &text);
/// `field` under a muted label, which also names it for a screen reader.
QWidget *withCaption(const QString &caption, QWidget *field);
QFrame *makeFrame(const char *role);
/// `title` is what a screen reader calls it.
QPlainTextEdit *makeTextView(const QString &objectName, const QString &title);
/// Each item is a text with its data. Scrolling past it does not change it.
QComboBox *makeChoice(const QString &objectName, const QString &title,
                      const QList<std::pair<QString, QVariant>> &items = {});
/// Without a frame, and with `content` centred.
QScrollArea *makeScroller(QWidget *content);
/// With a gap for a handle. The window remembers its sizes by name.
QSplitter *makeSplitter(const QString &objectName, Qt::Orientation orientation,
                        const QList<std::pair<QWidget *, int>> &shares);

/// These give `parent` a layout, if there is one.
QVBoxLayout *makeColumn(QWidget *parent, int margin, int gap);
QHBoxLayout *makeRow(QWidget *parent, int margin, int gap);

/// The layout of a page, with the margins that all pages have.
QVBoxLayout *makePageColumn(QWidget *page);

/// Gives `card` a title and a grid for addField().
QFormLayout *makeForm(QFrame *card, const QString &title);
/// The label is also what a screen reader calls a field that has no name yet.
void addField(QFormLayout *form, const QString &label, QWidget *field);

/// Calls `confirmed` if the user agrees to `action`, and else `declined`.
void askFirst(QWidget *parent, const QString &question, const QString &action, const std::function<void()> &confirmed,
              const std::function<void()> &declined = {});

/// Sets a property that the style sheet tests, and applies it.
void setStyleProperty(QWidget *widget, const char *name, const QVariant &value);

} // namespace luthier
