#pragma once

#include "app/gui/mainwindow.h"
#include "widgets/parts/banner.h"
#include "widgets/plots/chart.h"
#include "widgets/theme/theme.h"

#include <QAbstractItemModel>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>
#include <QTabBar>
#include <QTest>
#include <QTreeView>
#include <QTreeWidget>

namespace luthier::test {

/// An open window, worked as a user works it: controls are found by name, and get real input.
class Driver
{
public:
    Driver()
    {
        clicks = 0;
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
        ++clicks;
        QTest::mouseClick(button, Qt::LeftButton);
    }

    /// One of the Runs page's views.
    void openRuns(const QString &view) const
    {
        click("runsPageButton");
        choose("runsTabs", view);
    }

    void type(const QString &name, const QString &keys) const
    {
        ++clicks; // into the field
        QTest::keyClick(find(name), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(find(name), keys);
    }

    /// What a label, text box or table shows; nothing if it is hidden. A run's log is read behind its tab too.
    std::string text(const QString &name) const
    {
        const QWidget *widget = window.findChild<QWidget *>(name);
        if (!widget) // some are made when they are first needed
            return {};
        QVariant shown = widget->property(widget->property("plainText").isValid() ? "plainText" : "text");
        if (const auto *banner = qobject_cast<const Banner *>(widget))
            shown = banner->message();
        if (!shown.isValid())
            shown = widget->accessibleName();
        if (const auto *table = qobject_cast<const QTreeView *>(widget)) {
            const QAbstractItemModel *model = table->model();
            QString cells;
            for (int row = 0; row < model->rowCount(); ++row) {
                for (int column = 0; column < model->columnCount(); ++column)
                    cells +=
                        model->index(row, column).data().toString() + (column + 1 < model->columnCount() ? '|' : '\n');
            }
            shown = cells;
        }
        return widget->isVisible() || name == "runLog" ? shown.toString().toStdString() : "";
    }

    /// What every visible banner and problem says.
    std::string complaints() const
    {
        std::string all;
        for (const QLabel *label : window.findChildren<QLabel *>()) {
            if (label->isVisible() && (label->property("role") == "problem" || qobject_cast<Banner *>(label->parent())))
                all += ' ' + label->text().toStdString();
        }
        return all;
    }

    bool waitFor(const QString &name, const std::string &part, int timeoutMs = 60'000) const
    {
        return QTest::qWaitFor([&] { return text(name).find(part) != std::string::npos; }, timeoutMs);
    }

    /// Picks the item of a choice, or the tab, whose text starts like this or whose value this is.
    void choose(const QString &name, const QString &start) const
    {
        if (auto *choice = qobject_cast<QComboBox *>(find(name))) {
            const int index =
                choice->findData(start) >= 0 ? choice->findData(start) : choice->findText(start, Qt::MatchStartsWith);
            clicks += 2;
            choice->showPopup();
            choice->view()->setCurrentIndex(choice->model()->index(index, 0));
            QTest::keyClick(choice->view(), Qt::Key_Return);
            return await([&] { return index >= 0 && choice->currentIndex() == index; }, start);
        }
        ++clicks;
        auto *tabs = find(name)->findChild<QTabBar *>();
        for (int index = 0; index < tabs->count(); ++index) {
            if (tabs->isTabVisible(index) && tabs->tabText(index).startsWith(start))
                return QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
        }
        throw std::runtime_error("there is no tab " + start.toStdString());
    }

    /// Waits for a row that has this text, and clicks it.
    void clickRow(const QString &name, const QString &part, Qt::KeyboardModifiers keys = {}) const
    {
        auto *table = find<QTreeView>(name);
        const auto rows = [&] {
            return table->model()->match(table->model()->index(0, 0), Qt::DisplayRole, part, 1, Qt::MatchContains);
        };
        await([&] { return table->isVisible() && !rows().isEmpty(); }, part);
        ++clicks;
        table->scrollTo(rows()[0]);
        QTest::mouseClick(table->viewport(), Qt::LeftButton, keys,
                          table->visualRect(rows()[0]).topLeft() + QPoint(9, 9));
        QApplication::processEvents();
    }

    void reveal(const QString &name) const
    {
        QTest::qWait(50); // for the layout
        for (QScrollArea *area : window.findChildren<QScrollArea *>())
            area->ensureWidgetVisible(find(name));
    }

    /// Clicks an entry of the menu that is open.
    static void clickMenu(const QString &start)
    {
        auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
        for (QAction *action : menu ? menu->actions() : QList<QAction *>()) {
            if (action->text().startsWith(start))
                return QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
        }
        throw std::runtime_error("no menu offers " + start.toStdString());
    }

    static void await(const std::function<bool()> &condition, const QString &what)
    {
        if (!QTest::qWaitFor(condition, 60'000))
            throw std::runtime_error(what.toStdString() + " did not appear");
    }

    /// With LUTHIER_SCREENSHOTS set to a folder, saves the window or a dialog there in both themes.
    void photograph(const QString &name, QSize size = {1280, 820}, QWidget *dialog = nullptr)
    {
        const QString folder = qEnvironmentVariable("LUTHIER_SCREENSHOTS");
        if (folder.isEmpty())
            return;
        window.resize(size);
        for (const auto &[mode, suffix] :
             {std::pair{Theme::Mode::Dark, "-dark.png"}, {Theme::Mode::Light, "-light.png"}}) {
            Theme::instance().setMode(mode);
            QTest::qWait(200);
            (dialog ? dialog : &window)->grab().save(QDir(folder).filePath(name + suffix));
        }
    }

    int points(const QString &chart, size_t curve = 0) const
    {
        const auto *found = window.findChild<Chart *>(chart); // it is made when it is first needed
        return found ? found->pointCount(curve) : 0;
    }

    /// Waits for a question, agrees to it or cancels it, and returns its text.
    std::string answer(bool agrees)
    {
        await([] { return qobject_cast<QMessageBox *>(QApplication::activeModalWidget()); }, "a question");
        const auto *box = static_cast<QMessageBox *>(QApplication::activeModalWidget());
        std::string question = box->text().toStdString();
        QTest::mouseClick(agrees ? box->findChild<QAbstractButton *>("confirm") : box->button(QMessageBox::Cancel),
                          Qt::LeftButton);
        window.activateWindow();
        return question;
    }

    /// Answers the file dialog that is open.
    static void pickFile(const fs::path &path)
    {
        await([] { return qobject_cast<QFileDialog *>(QApplication::activeModalWidget()); }, "a file dialog");
        clicks += 2; // the file, and Open
        auto *dialog = static_cast<QDialog *>(QApplication::activeModalWidget());
        dialog->findChild<QLineEdit *>("fileNameEdit")->setText(path.c_str());
        dialog->accept();
        await([] { return !QApplication::activeModalWidget(); }, "the window");
    }

    static void drop(QWidget *target, const fs::path &path)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path.c_str())});
        QDragEnterEvent enter(QPointF(5, 5), Qt::CopyAction, &data, Qt::LeftButton, Qt::NoModifier);
        QApplication::sendEvent(target, &enter);
        QDropEvent event(QPointF(5, 5), Qt::CopyAction, &data, Qt::LeftButton, Qt::NoModifier);
        QApplication::sendEvent(target, &event);
    }

    /// From a finished run, in two clicks.
    void serveTheRun()
    {
        click("deployRun");
        await([this] { return find("serveSwitch")->isVisible(); }, "the Deploy page");
        find<QSpinBox>("servePort")->setValue(0); // as the usual one may be taken
        click("serveSwitch");
        if (!waitFor("serveState", " at http://127.0.0.1:", 600'000))
            throw std::runtime_error("it is not served: " + text("serveState"));
    }

    static inline int clicks = 0; ///< that a user would have made since the last window opened
    MainWindow window;
};

} // namespace luthier::test

#define VERIFY_SHOWS(driver, name, ...)                                                                                \
    QVERIFY2((driver).waitFor(name, __VA_ARGS__), ((driver).text(name) + (driver).complaints()).c_str())
