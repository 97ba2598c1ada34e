#include "core/base/system.h"
#include "tests/gui/driver.h"
#include "tests/support/sandbox.h"

#include <QTest>

#include <csignal>

using namespace luthier;
using namespace luthier::test;

/// Each function is run by test_hosts.py or tpu/test_maxtext.py, which sets up the machines for it.
class HostClicks : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void addSetUpLaunchAndDie();
    void seeThatItIsStale();
    void seeTheEndAndTalkToIt();
    void sweepOnANewHostAndServe();
    void logInWithAPassword();
    void watchOverASlowLink();
    void trainThroughMaxText();
    void seeTheTimeline();
};

namespace {

constexpr int longMs = 900'000;

void awaitQuestion(const Driver &user, const QString &part)
{
    Driver::await(
        [&] {
            const auto *answer = user.window.findChild<QLineEdit *>("sshAnswer");
            return answer && answer->accessibleName().contains(part);
        },
        part);
}

} // namespace

void HostClicks::addSetUpLaunchAndDie()
{
    Driver user;
    user.click("hostsPageButton");
    user.click("hostAlias.alpha");
    user.photograph("hosts-new");
    user.click("saveHost");
    user.click("setUpHost");
    awaitQuestion(user, "SHA256:");
    QCOMPARE(user.text("hostLoad"), "Asking…");
    user.click("sshAgree");
    VERIFY_SHOWS(user, "hostSteps", "Hub access|Passed", longMs);
    VERIFY_SHOWS(user, "hostLoad", "memory free");
    user.photograph("hosts");

    user.click("useHost");
    user.click("openFirstRun");
    VERIFY_SHOWS(user, "guided.data.train.remark", "80 rows");
    user.photograph("hosts-new-run");
    user.click("startRun");
    VERIFY_SHOWS(user, "runLog", "Step 3 of", longMs);
    std::raise(SIGKILL);
}

void HostClicks::seeThatItIsStale()
{
    Driver user;
    user.click("runsPageButton");
    VERIFY_SHOWS(user, "runState", "Out of reach");
    user.photograph("hosts-stale");
}

void HostClicks::seeTheEndAndTalkToIt()
{
    Driver user;
    user.click("runsPageButton");
    VERIFY_SHOWS(user, "runState", "Finished", longMs);
    QTRY_COMPARE(user.points("lossChart"), 30);
    user.photograph("hosts-run");
    user.click("tryRun");
    QTRY_VERIFY(user.find("prompt")->isVisible());
    user.choose("chatHost", "On alpha");
    user.type("prompt", "Why do stars twinkle?");
    user.click("generate");
    VERIFY_SHOWS(user, "rightStatus", "tokens/s", longMs);
    VERIFY_CONTAINS(user.text("rightText"), "Arr, matey!");
    user.photograph("hosts-playground");

    user.click("hostsPageButton");
    user.choose("hostTabs", "Files");
    VERIFY_SHOWS(user, "hostCache", "SmolLM2");
    user.type("hostLine", "whoami");
    user.reveal("hostExec");
    user.click("hostExec");
    VERIFY_SHOWS(user, "hostOutput", "trainer");
    user.photograph("hosts-files");
    user.choose("hostTabs", "Launch");
    user.photograph("hosts-launch");
}

void HostClicks::sweepOnANewHostAndServe()
{
    Driver user;
    user.click("goal.examples");
    user.click("guided.data.train.browse");
    Driver::pickFile(fs::absolute("few.jsonl"));
    user.type("guided.train.learning_rate", "1e-3; 1e-4");
    user.click("guided.addHost");
    user.click("hostAlias.alpha");
    user.click("saveAndSetUpHost");
    // An earlier test may have trusted the host's key already.
    QVERIFY(QTest::qWaitFor([&] { return !user.text("sshAgree").empty() || !user.text("hostSteps").empty(); }, longMs));
    if (!user.text("sshAgree").empty())
        user.click("sshAgree");
    VERIFY_SHOWS(user, "setUpHostStatus", "Ready for runs", longMs);
    user.photograph("hosts");
    user.click("useHost");
    QCOMPARE(user.text("startRun"), "Start 2 runs");
    user.click("startRun");
    VERIFY_SHOWS(user, "sweepOutcome", "1e-3 ended with a lower loss", longMs);
    user.click("showBestOfSweep");
    VERIFY_SHOWS(user, "sweepOutcome", "No run of its sweep");
    user.serveTheRun();
    VERIFY_CONTAINS(user.text("serveState"), "1e-3");
    qInfo("%d clicks", Driver::clicks);
    QCOMPARE_LE(Driver::clicks, 15);
    for (const RunListing &run : listRuns())
        QCOMPARE(run.status.host, "alpha");
}

void HostClicks::logInWithAPassword()
{
    const Driver user;
    user.click("hostsPageButton");
    user.clickRow("hosts", "guest");
    user.click("testHost");
    awaitQuestion(user, "password");
    user.type("sshAnswer", qEnvironmentVariable("GUEST_PASSWORD"));
    user.click("sshAgree");
    VERIFY_SHOWS(user, "hostSteps", "Engine|Failed|It is not there yet");
    VERIFY_SHOWS(user, "hostLoad", "memory free"); // over the same connection, so nothing is asked again
}

void HostClicks::watchOverASlowLink()
{
    const Driver user;
    user.click("runsPageButton");
    VERIFY_SHOWS(user, "runState", "Running");
    QTRY_VERIFY_WITH_TIMEOUT(user.points("lossChart") > 3, 60'000);

    double longestStall = 0;
    double lastTick = steadySeconds();
    std::map<int, double> shownAt;
    QTimer ticker;
    connect(&ticker, &QTimer::timeout, this, [&] {
        longestStall = std::max(longestStall, steadySeconds() - lastTick);
        shownAt.try_emplace(user.points("lossChart"), unixTime());
        lastTick = steadySeconds();
    });
    ticker.start(5);
    QTest::qWait(20'000);
    double longestDelay = 0;
    const std::vector<Json> steps = readMetrics(dataHome() / "runs/slow", "train");
    for (int count = shownAt.begin()->first + 1; count <= shownAt.rbegin()->first; ++count)
        longestDelay =
            std::max(longestDelay, shownAt.lower_bound(count)->second - steps.at(count - 1)["time"].get<double>());
    QCOMPARE_GT(shownAt.size(), 10U);

    user.click("hostsPageButton");
    user.clickRow("hosts", "far");
    VERIFY_SHOWS(user, "hostLoad", "memory free");
    user.click("testHost");
    VERIFY_SHOWS(user, "hostSteps", "Hub access");
    user.click("useHost");
    user.click("goal.examples");
    QTest::qWait(3000);
    qInfo("longest stall %.0f ms; a point shows at most %.2f s after its step", 1000 * longestStall, longestDelay);
    QCOMPARE_LT(longestStall, 0.2); // one round trip
    QCOMPARE_LT(longestDelay, 2);
}

void HostClicks::trainThroughMaxText()
{
    Driver user;
    user.click("hostsPageButton");
    user.click("addHost");
    user.click("fillHost");
    Driver::pickFile(fs::absolute(".env"));
    VERIFY_SHOWS(user, "hostError", "HF_TOKEN");
    user.type("host.price", "4.8");
    for (QLineEdit *edit : user.window.findChildren<QLineEdit *>("host.bucket"))
        QTest::keyClicks(edit, "gs://runs/window");
    user.type("host.python", qEnvironmentVariable("MAXTEXT_PYTHON"));
    user.photograph("tpu-form");
    user.click("saveHost");
    user.click("createTpu");
    user.click("confirm");
    VERIFY_SHOWS(user, "tpus", "READY");
    user.photograph("tpu-list");

    user.window.openRecipe("recipe.yaml");
    user.choose("runHost", "On window");
    user.click("advancedSettings");
    user.type("train.batch_size", "6");
    VERIFY_SHOWS(user, "preflightVerdict", "The nearest is 8");
    user.type("train.batch_size", "4");
    user.type("train.steps", "150");
    user.type("train.save_every", "50");
    user.type("train.eval_every", "50");
    user.type("maxtext.overrides", "hardware=cpu");
    VERIFY_SHOWS(user, "preflightVerdict", "MaxText can train this");
    user.choose("recipeTabs", "MaxText");
    VERIFY_SHOWS(user, "translation", "per_device_batch_size=1");
    user.photograph("tpu-new-run");
    const auto startAndWatch = [&] {
        user.click("startRun");
        VERIFY_SHOWS(user, "runState", "Running", longMs);
        QVERIFY(QTest::qWaitFor([&] { return user.points("lossChart") > 0; }, longMs));
        QCOMPARE(user.text("runState"), "Running");
        VERIFY_SHOWS(user, "runState", "Finished", longMs);
        QTRY_COMPARE(user.points("lossChart"), 150);
    };
    startAndWatch();
    user.photograph("tpu-run");
    user.click("tryRun");
    QTRY_VERIFY(user.find("prompt")->isVisible());
    user.type("maxTokens", "8\t");
    user.type("prompt", "What is 2 and 2?");
    user.click("generate");
    VERIFY_SHOWS(user, "rightStatus", "tokens");

    user.click("newRunPageButton");
    user.choose("runHost", "On alpha");
    user.type("maxtext.overrides", "\b");
    user.choose("method", "pretrain");
    user.type("model.from_scratch", "same");
    user.type("data.train", "synthetic");
    user.type("data.eval", "none");
    startAndWatch();
}

void HostClicks::seeTheTimeline()
{
    Driver user;
    user.openRuns("All runs");
    user.type("runSearch", "spot");
    user.clickRow("runTable", "replaced");
    user.click("openRun");
    QTest::qWait(500);
    user.choose("runTabs", "Timeline");
    VERIFY_SHOWS(user, "timeline", "was preempted");
    user.photograph("tpu-timeline");
}

QTEST_MAIN(HostClicks)
#include "hostclicks.moc"
