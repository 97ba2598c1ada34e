#pragma once

#include "app/gui/mainwindow.h"
#include "widgets/plots/chart.h"

#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTest>

namespace luthier::test {

/// An open window, worked as a user works it: controls are found by name, and get real input.
class Driver
{
public:
    Driver()
    {
        window.show();
        if (!QTest::qWaitForWindowActive(&window))
            throw std::runtime_error("the window did not open");
    }
    ~Driver() { window.close(); }

    template <typename Widget = QWidget>
    Widget *find(const QString &name) const
    {
        auto *widget = window.findChild<Widget *>(name);
        if (!widget)
            throw std::runtime_error("there is no " + name.toStdString());
        return widget;
    }

    /// Waits until the button can be clicked.
    void click(const QString &name) const
    {
        QWidget *button = find(name);
        if (!QTest::qWaitFor([&] { return button->isVisible() && button->isEnabled(); }, 60'000))
            throw std::runtime_error(name.toStdString() + " cannot be clicked: " + text("startReason"));
        QTest::mouseClick(button, Qt::LeftButton);
    }

    void type(const QString &name, const QString &keys) const
    {
        QTest::keyClick(find(name), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(find(name), keys);
    }

    /// What a label or text box shows; nothing if it is hidden.
    std::string text(const QString &name) const
    {
        const QWidget *widget = find(name);
        const QVariant shown = widget->property(qobject_cast<const QPlainTextEdit *>(widget) ? "plainText" : "text");
        return widget->isVisible() ? shown.toString().toStdString() : "";
    }

    bool waitFor(const QString &name, const std::string &part, int timeoutMs = 60'000) const
    {
        return QTest::qWaitFor([&] { return text(name).find(part) != std::string::npos; }, timeoutMs);
    }

    int points(const QString &chart, size_t curve = 0) const { return find<Chart>(chart)->pointCount(curve); }

    MainWindow window;
};

} // namespace luthier::test

#define VERIFY_SHOWS(driver, name, ...) QVERIFY2((driver).waitFor(name, __VA_ARGS__), (driver).text(name).c_str())
