#include "app/gui/cudaoffer.h"
#include "core/base/system.h"
#include "core/recipe/recipefile.h"
#include "core/recipe/settings.h"
#include "core/services/translations.h"
#include "tests/gui/driver.h"
#include "tests/support/sandbox.h"
#include "widgets/pages/newrunpage.h"
#include "widgets/pages/recipetabs.h"
#include "widgets/parts/sidebar.h"

#include <QAccessible>
#include <QPointer>
#include <QProcess>
#include <QScopeGuard>
#include <QSettings>
#include <QStackedWidget>

#include <csignal>
#include <set>

using namespace luthier;
using namespace luthier::test;

class ReleaseTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void cleanup();

    void editsOutliveAKilledWindow();
    void twoWindowsKeepTheirOwnDrafts();
    void anUnwritableHomeGivesMessages();
    void aRewardProgramRunsOnlyOnceAllowed();
    void generatingGoesOnAfterServeIsKilled();
    void aGpuWithoutItsRuntimeBringsAnOffer();
    void changingTheLanguageKeepsTheRecipe();
    void aGermanFormTakesBothSpellings();
    void everyPageFitsAndIsAccessible_data();
    void everyPageFitsAndIsAccessible();
};

namespace {

constexpr const char *editingFlag = "--edit-until-killed";
constexpr QSize smallScreen(1280, 720);
constexpr QSize smallWindow(1280, 690); // less a title bar

int editUntilKilled()
{
    Driver user;
    user.window.openRecipe("recipe.yaml");
    user.type("adapter.rank", "24");
    user.type("sweep", "train.seed=1,2");
    QTest::keyClick(user.find("yaml"), Qt::Key_End, Qt::ControlModifier);
    QTest::keyClicks(user.find("yaml"), "oops: [unfinished");
    return QApplication::exec();
}

void awaitDraft(const fs::path &file, const char *part)
{
    Driver::await([&] { return fs::exists(file) && contains(bytesOf(file), part); }, part);
}

Recipe recipeIn(const Driver &user)
{
    return user.window.findChild<NewRunPage *>()->recipe();
}

/// The "luthier-cli serve" that this process has started; 0 if there is none.
int servingChild()
{
    const auto contents = [](const QString &path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    };
    const QByteArray parent = "PPid:\t" + QByteArray::number(QCoreApplication::applicationPid()) + '\n';
    for (const QString &pid : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        if (contents("/proc/" + pid + "/status").contains(parent)
            && contents("/proc/" + pid + "/cmdline").split('\0').contains("serve"))
            return pid.toInt();
    }
    return 0;
}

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

} // namespace

void ReleaseTest::cleanup()
{
    installTranslation("en");
}

void ReleaseTest::editsOutliveAKilledWindow()
{
    const Sandbox box;
    box.addTrainingJob();
    const fs::path draft = box / "home/drafts/1.json";
    QProcess first;
    first.start(QCoreApplication::applicationFilePath(), {editingFlag});
    awaitDraft(draft, "[unfinished");
    first.kill();
    QVERIFY(first.waitForFinished() && first.exitStatus() == QProcess::CrashExit);

    const Driver user;
    VERIFY_SHOWS(user, "draftNotice", "restored");
    VERIFY_SHOWS(user, "activity", "Nothing"); // by when a new user would have been given the first-run recipe
    QCOMPARE(user.text("adapter.rank"), "24");
    QVERIFY(user.text("yaml").ends_with("oops: [unfinished"));
    QCOMPARE(user.window.findChild<RecipeTabs *>()->sweepText(), "train.seed=1,2");
    QVERIFY(!user.find("startRun")->isEnabled());

    user.type("adapter.rank", "4");
    user.click("startRun");
    VERIFY_SHOWS(user, "runState", "Finished");
    QTRY_VERIFY(!fs::exists(draft));
}

void ReleaseTest::twoWindowsKeepTheirOwnDrafts()
{
    const Sandbox box;
    box.addTrainingJob();
    const std::string newer = jsonLine({{"format", 2}, {"settings", Json::object()}, {"yaml", "x"}, {"sweep", ""}});
    box.write("home/drafts/1.json", newer);
    Driver first;
    first.window.openRecipe("recipe.yaml");
    first.type("name", "first-draft");
    awaitDraft(box / "home/drafts/2.json", "first-draft");
    {
        Driver second;
        QVERIFY(!second.find("draftNotice")->isVisible());
        second.window.openRecipe("recipe.yaml");
        second.type("name", "second-draft");
    }
    first.type("name", "first-again"); // which makes the open window's draft the newest
    awaitDraft(box / "home/drafts/2.json", "first-again");
    {
        const MainWindow withAFile("recipe.yaml");
        QCOMPARE(withAFile.findChild<NewRunPage *>()->recipe()[settings::name], "job");
    }
    const Driver third;
    QCOMPARE(recipeIn(third)[settings::name], "second-draft");
    VERIFY_CONTAINS(bytesOf(box / "home/drafts/2.json"), "first-again");
    QCOMPARE(bytesOf(box / "home/drafts/1.json"), newer);
}

void ReleaseTest::anUnwritableHomeGivesMessages()
{
    const Sandbox box;
    box.addTrainingJob();
    const fs::path home = box / "rows.jsonl/home"; // under a file, as permissions would not stop root
    qputenv("LUTHIER_HOME", home.c_str());
    Driver user;
    for (QPushButton *page : user.window.findChild<Sidebar *>()->findChildren<QPushButton *>())
        user.click(page->objectName());
    user.window.openRecipe("recipe.yaml");
    user.type("adapter.rank", "4");
    VERIFY_SHOWS(user, "windowError", "Unsaved edits");
    user.find("windowError")->findChild<QPushButton *>("dismiss")->click();
    user.type("adapter.rank", "8");
    QVERIFY(!user.waitFor("windowError", "Unsaved edits", 1000));

    user.click("startRun");
    VERIFY_SHOWS(user, "startError", home.string());
    user.window.findChild<QAction *>("language.de")->trigger();
    VERIFY_SHOWS(user, "windowError", "could not be stored");
}

void ReleaseTest::aRewardProgramRunsOnlyOnceAllowed()
{
    const Sandbox box;
    box.addTrainingJob();
    const fs::path trace = box / "it-ran";
    const std::string script = filled("#!/bin/sh\ntouch '%1'\nwhile read -r line; do echo 1; done\n", trace);
    const fs::path program = box.write("reward.sh", script);
    fs::permissions(program, fs::perms::owner_all);
    box.write("grpo.yaml", "name: job\nmethod: grpo\nmodel: {id: model, precision: fp32}\ndata: {train: rows.jsonl}\n"
                           "grpo: {generations: 2, max_completion_length: 4}\nreward: {length: 5}\n"
                           "train: {steps: 100000, batch_size: 2, save_every: 0}\n");
    Driver user;
    const auto refuse = [&](const char *button) {
        user.click(button);
        return contains(user.answer(false), program.string());
    };
    user.window.openRecipe("grpo.yaml");
    user.type("sweep", "reward.program=reward.sh");
    QVERIFY(refuse("queueRun"));
    user.window.findChild<RecipeTabs *>()->setSweepText({});
    user.type("reward.program", "reward.sh");
    user.click("measureSpeed");
    VERIFY_SHOWS(user, "preflightTime", "a step");
    QVERIFY(refuse("tryRewards") && refuse("startRun") && refuse("queueRun"));

    user.click("tryRewards");
    QVERIFY(!fs::exists(trace) && !fs::exists(box / "home/runs/job"));
    user.answer(true);
    VERIFY_SHOWS(user, "tryRewardsStatus", "program 1");
    QVERIFY(fs::exists(trace));
    user.click("startRun"); // with no question
    VERIFY_SHOWS(user, "runState", "Running");
    user.click("stopRun");
    VERIFY_SHOWS(user, "runState", "Stopped");

    box.write("reward.sh", script + "# changed\n");
    fs::remove(trace);
    QVERIFY(refuse("resumeRun"));
    user.click("resumeRun"); // it is offered again
    user.answer(false);
    user.click("newRunPageButton");
    user.window.findChild<NewRunPage *>()->cloneRun((box / "home/runs/job").c_str());
    QVERIFY(refuse("startRun"));
    QCOMPARE(readJsonFile(box / "home/runs/job/run.json")["attempt"].get<int>(), 1);
    QVERIFY(!fs::exists(trace));
}

void ReleaseTest::generatingGoesOnAfterServeIsKilled()
{
    const Sandbox box;
    box.addTrainingJob();
    QCOMPARE(cli("train recipe.yaml").exitCode, 0);
    const Driver user;
    user.click("playgroundPageButton");
    user.type("prompt", "Hello");
    user.click("generate");
    int server = 0;
    Driver::await([&] { return (server = servingChild()) != 0; }, "the engine");
    QCOMPARE(::kill(server, SIGKILL), 0);
    VERIFY_SHOWS(user, "leftError", "ended by the system");

    user.type("prompt", "Hello again");
    user.click("generate");
    VERIFY_SHOWS(user, "leftStatus", "tokens/s");
    QCOMPARE(user.text("leftError"), "");
}

void ReleaseTest::aGpuWithoutItsRuntimeBringsAnOffer()
{
    const Sandbox box;
    fs::permissions(box.write("bin/nvidia-smi", "#!/bin/sh\n[ $# -gt 0 ] || echo '| CUDA Version: 12.8 |'\n"),
                    fs::perms::owner_all);
    const QByteArray path = qgetenv("PATH");
    const auto restorePath = qScopeGuard([&] { qputenv("PATH", path); });
    qputenv("PATH", (box / "bin").c_str() + (':' + path));
    if (cudaRuntimeState() == CudaRuntime::BuiltIn)
        QSKIP("This build's LibTorch has CUDA.");
    {
        const Driver user;
        QTRY_VERIFY_WITH_TIMEOUT(user.find("installCuda")->isVisible(), 60'000);
        QVERIFY(!QApplication::activeModalWidget());
        QCOMPARE_LE(user.window.minimumSizeHint().height(), smallWindow.height());
        user.click("declineCuda");
        QVERIFY(!user.find("cudaOffer")->isVisible());
    }
    const Driver user;
    const auto *offer = user.find<CudaOffer>("cudaOffer");
    QTRY_VERIFY_WITH_TIMEOUT(offer->action()->isVisible(), 60'000);
    QVERIFY(!offer->isVisible());
    offer->action()->trigger();
    QVERIFY(user.find("installCuda")->isVisible());
}

void ReleaseTest::changingTheLanguageKeepsTheRecipe()
{
    const Sandbox box;
    box.addTrainingJob();
    {
        Driver user;
        user.window.openRecipe("recipe.yaml");
        user.window.findChild<QAction *>("language.ja")->trigger();
        user.answer(true);
        QTRY_VERIFY(user.window.wantsRestart() && !user.window.isVisible());
    }
    QCOMPARE(MainWindow::chosenLanguage(), "ja");
    installTranslation(MainWindow::chosenLanguage());
    const Driver user;
    QCOMPARE(recipeIn(user)[settings::name], "job");
    QCOMPARE_NE(user.find<QPushButton>("startRun")->text(), "Start run");
}

void ReleaseTest::aGermanFormTakesBothSpellings()
{
    const Sandbox box;
    box.addTrainingJob();
    installTranslation("de");
    Driver user;
    user.window.openRecipe("recipe.yaml");
    QCOMPARE(user.text("train.learning_rate"), "0,01");
    QCOMPARE(user.text("data.eval"), "0,15");
    for (const char *spelling : {"2e-4", "0.0002", "0,0002"}) {
        user.type("train.learning_rate", spelling);
        QCOMPARE(user.text("train.learning_rate"), spelling);
        QCOMPARE(recipeIn(user)[settings::learningRate], 2e-4);
    }
    VERIFY_CONTAINS(user.text("yaml"), "learning_rate: 0.0002\n");

    user.click("advancedSettings");
    for (const auto &[typed, stored] : {std::pair{"0,5; 1,5", "[0.5, 1.5]"}, {"3, 1", "[3, 1]"}, {"0,5", "[0.5]"}}) {
        user.type("data.weights", typed);
        QCOMPARE(recipeIn(user).text(settings::dataWeights), stored);
    }

    const auto *tabs = user.window.findChild<RecipeTabs *>();
    for (const auto &[values, runs] : {std::pair{"0,001", 0U}, {"1e-4,3e-4", 2U}, {"0,001; 0,002", 2U}}) {
        user.type("sweep", QString("train.learning_rate=") + values);
        QCOMPARE(tabs->sweepSize(), runs);
    }
    QCOMPARE(tabs->sweepAxes(), QStringList("train.learning_rate=0.001,0.002"));

    user.click("startRun");
    QTRY_COMPARE_WITH_TIMEOUT(user.points("lossChart"), 6, 60'000);
    const std::string stored = bytesOf(box / "home/runs/job/recipe.yaml");
    for (const char *line : {"learning_rate: 0.0002\n", "eval: 0.15\n", "weights: [0.5]\n"})
        VERIFY_CONTAINS(stored, line);
}

void ReleaseTest::everyPageFitsAndIsAccessible_data()
{
    QTest::addColumn<QString>("language");
    for (const Translation &translation : availableTranslations())
        QTest::newRow(qPrintable(translation.code)) << translation.code;
}

void ReleaseTest::everyPageFitsAndIsAccessible()
{
    QFETCH(const QString, language);
    const Sandbox box;
    box.addTrainingJob();
    QCOMPARE(cli("train recipe.yaml").exitCode, 0);
    installTranslation(language);
    Driver user;
    user.window.openRecipe("recipe.yaml");
    user.find<QComboBox>("method")->setCurrentText("grpo"); // which has the most fields
    user.type("reward.length", "8");
    user.click("advancedSettings");
    Driver::await([&] { return user.find("preflightMemory")->isVisible(); }, "the prediction");
    user.click("runsPageButton");
    QTRY_COMPARE_WITH_TIMEOUT(user.points("lossChart"), 6, 60'000);

    Inspector inspector(user, language);
    for (const QPushButton *page : user.window.findChild<Sidebar *>()->findChildren<QPushButton *>()) {
        user.click(page->objectName());
        if (page->objectName() == "datasetsPageButton")
            Driver::await([&] { return !user.text("rows").empty(); }, "the rows");
        inspector.inspectWithTabs(page->objectName().remove("PageButton"));
    }
    for (const QString &offender : std::as_const(inspector.offenders).mid(10)) // a failure's message is cut short
        qWarning().noquote() << offender;
    QVERIFY2(inspector.offenders.isEmpty(), qPrintable('\n' + inspector.offenders.join('\n')));
}

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    installTranslation("en");
    if (QApplication::arguments().contains(editingFlag))
        return editUntilKilled();
    ReleaseTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "test_release.moc"
