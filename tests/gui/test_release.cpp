#include "app/gui/cudaoffer.h"
#include "core/base/system.h"
#include "core/hosts/supervisor/runreport.h"
#include "core/recipe/recipefile.h"
#include "core/recipe/settings.h"
#include "tests/gui/inspector.h"
#include "tests/support/sandbox.h"
#include "widgets/newrun/newrunpage.h"
#include "widgets/newrun/recipetabs.h"
#include "widgets/parts/sidebar.h"
#include "widgets/services/clijob.h"
#include "widgets/services/translations.h"

#include <QPointer>
#include <QProcess>
#include <QScopeGuard>
#include <QSettings>
#include <QSignalSpy>
#include <QTcpServer>
#include <QTcpSocket>

#include <csignal>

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
    void aBucketsRunAsksBeforeItsProgramRuns();
    void generatingGoesOnAfterServeIsKilled();
    void aGpuWithoutItsRuntimeBringsAnOffer();
    void changingTheLanguageKeepsTheRecipe();
    void aGermanFormTakesBothSpellings();
    void everyPageFitsAndIsAccessible_data();
    void everyPageFitsAndIsAccessible();
};

namespace {

constexpr const char *editingFlag = "--edit-until-killed";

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
    VERIFY_SHOWS(user, "activity", "Nothing");
    QCOMPARE(user.text("adapter.rank"), "24");
    QVERIFY(user.text("yaml").ends_with("oops: [unfinished"));
    QCOMPARE(user.window.findChild<RecipeTabs *>()->sweepText(), "train.seed=1,2");
    QVERIFY(!user.find("startRun")->isEnabled());

    user.type("adapter.rank", "4");
    QCOMPARE(user.text("startRun"), "Start 2 runs");
    user.click("startRun");
    QTRY_VERIFY_WITH_TIMEOUT(fs::exists(box / "home/runs/job-seed-2/checkpoints/step-000006"), 60'000);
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

void ReleaseTest::aBucketsRunAsksBeforeItsProgramRuns()
{
    const Sandbox box;
    const fs::path program = box.write("reward.sh", "#!/bin/sh\nwhile read -r line; do echo 1; done\n");
    fs::permissions(program, fs::perms::owner_all);
    const std::string recipe = filled("method: grpo\nmodel: {id: %1}\ndata: {train: %2}\nreward: {program: %3}\n",
                                      box / "absent-model", box / "absent.jsonl", program);
    RunReport report;
    report.status = {.name = "theirs", .state = RunState::Stopped};
    report.recipe = recipe;
    const std::string state = Json{{"digest", report.toJson()}, {"files", Json::object()}}.dump();

    // It stands in for Google's storage, with one object: the run's state.json.
    QTcpServer storage;
    QVERIFY(storage.listen(QHostAddress::LocalHost));
    connect(&storage, &QTcpServer::newConnection, &storage, [&] {
        QTcpSocket *client = storage.nextPendingConnection();
        connect(client, &QTcpSocket::readyRead, client, [&state, client] {
            if (!client->peek(65536).contains("\r\n\r\n"))
                return;
            const QByteArray request = client->readAll().split('\n')[0];
            const bool isThere = request.contains("state.json");
            const std::string body =
                !isThere ? "{}"
                : request.contains("alt=media")
                    ? state
                    : Json{{"bucket", "runs"}, {"name", "theirs/state.json"}, {"size", state.size()}}.dump();
            client->write(filled("HTTP/1.1 %1\r\nContent-Length: %2\r\nConnection: close\r\n\r\n%3",
                                 isThere ? "200 OK" : "404 Not Found", body.size(), body)
                              .c_str());
            client->disconnectFromHost();
        });
    });
    qputenv("STORAGE_EMULATOR_HOST", filled("http://127.0.0.1:%1", storage.serverPort()).c_str());
    const auto restore = qScopeGuard([] { qunsetenv("STORAGE_EMULATOR_HOST"); });

    Driver user;
    user.click("hostsPageButton");
    user.clickRow("hosts", "This computer");
    user.type("bucketRun", "gs://runs/theirs");
    user.reveal("resumeFromBucket");
    const auto *job = user.find("resumeFromBucket")->parentWidget()->findChild<CliJob *>();
    QVERIFY(job);
    const QSignalSpy starts(job, &CliJob::started);
    user.click("resumeFromBucket");
    VERIFY_CONTAINS(user.answer(false), program.string());
    user.click("resumeFromBucket"); // a refusal is not remembered as a yes
    Driver::await([] { return QApplication::activeModalWidget(); }, "the question");
    QCOMPARE(starts.size(), 0);
    user.answer(true);
    VERIFY_SHOWS(user, "runError", "could not be used"); // the run was made, and fails at its first write
    QCOMPARE(starts.size(), 1);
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
    QCOMPARE(user.text("train.learning_rate"), "0,001; 0,002");
    user.type("train.learning_rate", "0,5; 0,25");
    QCOMPARE(tabs->sweepAxes(), QStringList("train.learning_rate=0.5, 0.25"));
    user.type("train.learning_rate", "0,0002");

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
    user.choose("method", "grpo"); // which has the most fields
    user.type("reward.length", "8");
    user.click("advancedSettings");
    Driver::await([&] { return user.find("preflightMemory")->isVisible(); }, "the prediction");
    user.click("runsPageButton");
    QTRY_COMPARE_WITH_TIMEOUT(user.points("lossChart"), 6, 60'000);

    user.click("compareWithBase");
    Driver::await([&] { return user.window.findChild<QWidget *>("compareScores"); }, "the comparison");
    Inspector inspector(user, language);
    for (const QPushButton *page : user.window.findChild<Sidebar *>()->findChildren<QPushButton *>()) {
        user.click(page->objectName());
        if (page->objectName() == "datasetsPageButton")
            Driver::await([&] { return !user.text("rows").empty(); }, "the rows");
        if (page->objectName() == "comparePageButton")
            Driver::await([&] { return !user.text("compareScores").empty(); }, "the scores");
        inspector.inspectWithTabs(page->objectName().remove("PageButton"));
    }
    user.click("newRunPageButton");
    user.click("switchView");
    inspector.inspectWithTabs("guide");
    user.click("otherGoal");
    inspector.inspectWithTabs("goals");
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
