// The window with the real model.
#include "core/base/system.h"
#include "tests/gui/driver.h"
#include "tests/support/sandbox.h"

#include <QElapsedTimer>
#include <QListWidget>

using namespace luthier;
using namespace luthier::test;

class RealWindowTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theFirstRunChangesTheAnswers();
    void receiptsLeadToAServedModel();
    void theReceiptsStarterLearnsToRead();
    void heldOutLossOnGsm8kFalls();
};

namespace {

constexpr int anHourMs = 3'600'000;

} // namespace

void RealWindowTest::theFirstRunChangesTheAnswers()
{
    const Sandbox box(Sandbox::Hub::Real);
    Driver user;
    user.window.resize(1200, 800);
    user.click("openFirstRun");
    VERIFY_SHOWS(user, "guided.data.train.remark", "80 rows");
    QElapsedTimer clock;
    clock.start();
    user.click("startRun");
    VERIFY_SHOWS(user, "runState", "Finished", anHourMs);
    qInfo("from the click to the end: %lld s", clock.elapsed() / 1000);

    user.click("tryRun");
    QTRY_VERIFY(user.find("prompt")->isVisible());
    user.type("prompt", "Why do stars twinkle?");
    user.click("generate");
    VERIFY_SHOWS(user, "leftStatus", "tokens/s");
    VERIFY_SHOWS(user, "rightStatus", "tokens/s");
    VERIFY_CONTAINS(user.text("rightText"), "Arr, matey!");
    QVERIFY(user.text("leftText").size() > 30 && user.text("leftText").find("Arr") == std::string::npos);
}

void RealWindowTest::receiptsLeadToAServedModel()
{
    const Sandbox box(Sandbox::Hub::Real);
    const fs::path samples = resourceFolder() / "samples";
    Driver user;
    user.click("goal.images");
    user.click("guided.data.train.browse");
    Driver::pickFile(samples / "receipts-train.jsonl");
    user.type("guided.data.max_image_tokens", "64");
    user.type("guided.train.epochs", "1");
    VERIFY_SHOWS(user, "preflightSummary", "152 examples", anHourMs);
    user.photograph("images-guide");
    user.click("startRun");
    VERIFY_SHOWS(user, "runOutcome", "It helped", anHourMs);
    user.serveTheRun();
    qInfo("%d clicks", Driver::clicks);
    QCOMPARE_LE(Driver::clicks, 15);
    user.click("serveSwitch");
}

void RealWindowTest::theReceiptsStarterLearnsToRead()
{
    const Sandbox box(Sandbox::Hub::Real);
    Driver user;
    user.click("starters");
    Driver::clickMenu("Receipts");
    user.click("datasetsPageButton");
    QTRY_COMPARE_WITH_TIMEOUT(user.find<QListWidget>("rowImages")->count(), 1, anHourMs);
    user.photograph("images-data");
    user.choose("datasetTabs", "What");
    QTRY_COMPARE_WITH_TIMEOUT(user.find<QListWidget>("exampleImages")->count(), 1, anHourMs);
    user.click("newRunPageButton");
    QElapsedTimer clock;
    clock.start();
    user.click("startRun");
    VERIFY_SHOWS(user, "runOutcome", "the share of right answers rose", anHourMs);
    const auto evaluations = readMetrics(box / "home/runs/receipts", "eval");
    qInfo("%s (%lld s)", user.text("runOutcome").c_str(), clock.elapsed() / 1000);
    QCOMPARE_LT(evaluations.front()["accuracy"].get<double>(), 0.2);
    QCOMPARE_GT(evaluations.back()["accuracy"].get<double>(), 0.8);
    user.photograph("images-run");
    user.choose("runTabs", "Batch");
    QTRY_COMPARE_WITH_TIMEOUT(user.find<QListWidget>("batchImages")->count(), 8, anHourMs);
    user.photograph("images-batch");

    user.click("tryRun");
    QTRY_VERIFY(user.find("prompt")->isVisible());
    user.type("maxTokens", "60\t");
    Driver::drop(user.find("prompt")->parentWidget()->parentWidget(), resourceFolder() / "samples/receipt.png");
    user.type("prompt", "Give this receipt as JSON, with the keys shop, date and total.");
    user.click("generate");
    VERIFY_SHOWS(user, "rightStatus", "tokens/s", anHourMs);
    VERIFY_SHOWS(user, "leftStatus", "tokens/s", anHourMs);
    user.photograph("images-playground");
    const Json direct =
        cli("serve", QByteArray::fromStdString(
                         jsonLine({{"model", "receipts@best"},
                                   {"prompt", "Give this receipt as JSON, with the keys shop, date and total."},
                                   {"images", Json::array({(resourceFolder() / "samples/receipt.png").string()})}})))
            .lines.back();
    QCOMPARE(QString::fromStdString(user.text("rightText")).trimmed(),
             QString::fromStdString(direct["text"]).trimmed());
    VERIFY_CONTAINS(user.text("rightText"), "\"total\"");
}

void RealWindowTest::heldOutLossOnGsm8kFalls()
{
    const QString gsm8k = qEnvironmentVariable("LUTHIER_TEST_DATA") + "/datasets/gsm8k/";
    QVERIFY2(QFile::exists(gsm8k), "LUTHIER_TEST_DATA must hold datasets/gsm8k");
    const Sandbox box(Sandbox::Hub::Real);
    const Driver user;
    user.click("openFirstRun");
    user.click("switchView");
    user.click("advancedSettings");
    for (const auto &[key, value] : {std::pair<QString, QString>{"name", "gsm8k"},
                                     {"data.train", gsm8k + "train.jsonl"},
                                     {"data.eval", gsm8k + "test.jsonl"},
                                     {"data.eval_rows", "48"},
                                     {"train.steps", "60"},
                                     {"train.learning_rate", "auto"},
                                     {"train.warmup_steps", "0"},
                                     {"train.eval_every", "60"}})
        user.type(key, value);
    user.click("startRun");
    VERIFY_SHOWS(user, "runState", "Finished", anHourMs);
    QTRY_COMPARE(user.points("lossChart"), 60);

    const auto evaluations = readMetrics(box / "home/runs/gsm8k", "eval");
    const double before = evaluations.at(0)["loss"];
    const double after = evaluations.at(1)["loss"];
    qInfo("held-out loss: %.4f to %.4f", before, after);
    QCOMPARE_LE(after, 0.85 * before);
}

QTEST_MAIN(RealWindowTest)
#include "test_window.moc"
