#pragma once

#include "tests/gui/driver.h"

#include <QAccessible>
#include <QStackedWidget>

#include <set>

namespace luthier::test {

inline constexpr QSize smallScreen(1280, 720);
inline constexpr QSize smallWindow(1280, 690); // less a title bar

/// Goes through a page and its tabs, and notes what a small screen, a screen reader or a keyboard would miss.
class Inspector
{
public:
    Inspector(Driver &user, QString language)
        : m_user(user)
        , m_language(std::move(language))
    {
    }

    void inspectWithTabs(const QString &place)
    {
        inspect(place);
        const QList<QTabBar *> found = m_user.window.findChildren<QTabBar *>();
        for (const QPointer<QTabBar> &tabs : QList<QPointer<QTabBar>>(found.begin(), found.end())) {
            if (!tabs || !tabs->isVisible() || !m_seenTabs.insert(tabs).second)
                continue;
            const int first = tabs->currentIndex();
            for (int index = 0; index < tabs->count(); ++index) {
                if (index == first || !tabs->isTabVisible(index))
                    continue;
                tabs->setCurrentIndex(index);
                inspectWithTabs(place + '-' + QString::number(index));
            }
            tabs->setCurrentIndex(first);
        }
    }

    QStringList offenders;

private:
    void inspect(const QString &place)
    {
        m_place = place;
        m_user.photograph(m_language + '-' + place, smallScreen);
        m_user.window.resize(smallWindow);
        QTest::qWait(30); // for the layouts
        checkWindowSize();
        for (QWidget *widget : shownWidgets()) {
            checkWidth(widget);
            checkName(widget);
        }
        checkTabOrder();
    }

    QList<QWidget *> shownWidgets() const
    {
        QList<QWidget *> widgets = m_user.window.findChildren<QWidget *>();
        widgets.removeIf([](const QWidget *widget) { return !widget->isVisible(); });
        return widgets;
    }

    void note(const QWidget *widget, const QString &fault)
    {
        const QWidget *named = widget;
        while (named->objectName().isEmpty() && named->parentWidget())
            named = named->parentWidget();
        const QString line = QString("%1 (%2) \"%3\" %4")
                                 .arg(widget->metaObject()->className(), named->objectName(),
                                      widget->property("text").toString().left(40), fault);
        if (m_noted.insert(line).second)
            offenders.append(m_place + ": " + line);
    }

    void checkWindowSize()
    {
        const QSize least = m_user.window.minimumSizeHint();
        if (least.boundedTo(smallWindow) == least)
            return;
        // Hidden pages count too, so each page's own need shows which is to blame.
        const auto *pages = m_user.window.centralWidget()->findChild<QStackedWidget *>(Qt::FindDirectChildrenOnly);
        const QSize own = pages->currentWidget()->minimumSizeHint();
        note(pages->currentWidget(), QString("needs %1x%2, and the window %3x%4")
                                         .arg(own.width())
                                         .arg(own.height())
                                         .arg(least.width())
                                         .arg(least.height()));
    }

    void checkWidth(const QWidget *widget)
    {
        const auto *label = qobject_cast<const QLabel *>(widget);
        const bool isOneLine = label ? !label->wordWrap() : widget->inherits("QAbstractButton");
        if (isOneLine && !widget->property("text").toString().isEmpty() && widget->width() < widget->sizeHint().width())
            note(widget, "is narrower than its text");
    }

    static bool isControl(const QWidget *widget)
    {
        if (widget->focusProxy())
            return false;
        if (widget->focusPolicy() & Qt::TabFocus)
            return true;
        // Qt's own small buttons do what the keys of their owners do.
        const QWidget *owner = widget->parentWidget();
        return widget->inherits("QAbstractButton") && !owner->inherits("QTabBar") && !owner->inherits("QLineEdit")
               && !owner->inherits("QMenuBar") && !owner->inherits("QTableView");
    }

    void checkName(QWidget *widget)
    {
        if (!isControl(widget))
            return;
        // On Linux a choice may give its value as its name.
        const QString name = widget->inherits("QComboBox")
                                 ? widget->accessibleName()
                                 : QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
        if (name.trimmed().isEmpty())
            note(widget, "has no accessible name");
    }

    /// Presses Tab until the focus is somewhere for the second time.
    QList<QWidget *> tabRound()
    {
        QList<QWidget *> stops;
        for (;;) {
            QWidget *before = m_user.window.focusWidget();
            QTest::keyClick(before ? before : &m_user.window, Qt::Key_Tab);
            QWidget *stop = m_user.window.focusWidget();
            const bool isRepeated = stops.contains(stop);
            stops.append(stop);
            if (isRepeated)
                return stops;
        }
    }

    void checkTabOrder()
    {
        tabRound(); // a table that gets the focus chooses a row, which may enable buttons
        const QList<QWidget *> stops = tabRound();
        if (!stops.last() || stops.size() == 2 || stops.last() != stops.first())
            return note(stops.last() ? stops.last() : &m_user.window, "traps Tab");
        const auto isReached = [&](const QWidget *control) {
            // Of buttons that exclude each other Tab stops at one, and the arrow keys reach the others.
            return std::ranges::any_of(stops, [&](const QWidget *stop) {
                return stop == control
                       || (control->property("autoExclusive").toBool() && stop->parent() == control->parent());
            });
        };
        for (const QWidget *widget : shownWidgets()) {
            if (isControl(widget) && widget->isEnabled() && !isReached(widget))
                note(widget, "is not reached by Tab");
        }
    }

    Driver &m_user;
    QString m_language;
    QString m_place;
    std::set<const QTabBar *> m_seenTabs;
    std::set<QString> m_noted;
};

} // namespace luthier::test
