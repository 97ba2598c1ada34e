// The window with the real model.
#include "tests/gui/driver.h"
#include "tests/support/sandbox.h"

#include <QElapsedTimer>

using namespace luthier;
using namespace luthier::test;

class RealWindowTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theFirstRunChangesTheAnswers();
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
    VERIFY_SHOWS(user, "data.train.remark", "80 rows");
    QElapsedTimer clock;
    clock.start();
    user.click("startRun");
    VERIFY_SHOWS(user, "runState", "Finished", anHourMs);
    qInfo("from the click to the end: %lld s", clock.elapsed() / 1000);

    user.click("tryRun");
    user.type("prompt", "Why do stars twinkle?");
    user.click("generate");
    VERIFY_SHOWS(user, "leftStatus", "tokens/s");
    VERIFY_SHOWS(user, "rightStatus", "tokens/s");
    VERIFY_CONTAINS(user.text("rightText"), "Arr, matey!");
    QVERIFY(user.text("leftText").size() > 30 && user.text("leftText").find("Arr") == std::string::npos);
}

void RealWindowTest::heldOutLossOnGsm8kFalls()
{
    const QString gsm8k = qEnvironmentVariable("LUTHIER_TEST_DATA") + "/datasets/gsm8k/";
    QVERIFY2(QFile::exists(gsm8k), "LUTHIER_TEST_DATA must hold datasets/gsm8k");
    const Sandbox box(Sandbox::Hub::Real);
    const Driver user;
    QTRY_VERIFY(user.find("firstRun")->isVisible());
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
