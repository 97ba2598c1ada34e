#include "core/base/strings.h"
#include "tests/gui/driver.h"
#include "tests/support/sandbox.h"
#include "widgets/parts/banner.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QComboBox>
#include <QMimeData>
#include <QPlainTextEdit>

using namespace luthier;
using namespace luthier::test;

class WindowTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void fromFirstLaunchToAnswersSideBySide();
    void aRunOutlivesTheWindowAndStopsAndResumes();
    void problemsShowUnderTheirFields();
    void refusedDataShowsOnceWithItsWayOut();
    void aRunOfOneStepDrawsItsPoint();
    void textIsReadableInBothThemes();
};

namespace {

/// As WCAG 2 defines it.
double contrast(const QColor &a, const QColor &b)
{
    const auto luminance = [](const QColor &color) {
        const auto linear = [](double v) { return v <= 0.04045 ? v / 12.92 : std::pow((v + 0.055) / 1.055, 2.4); };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF()) + 0.05;
    };
    return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

} // namespace

void WindowTest::fromFirstLaunchToAnswersSideBySide()
{
    // A tiny model stands in the cache under the first run's id; accept/test_window.cpp uses the real one.
    const Sandbox box;
    box.cacheTinyModel();
    const Driver user;
    user.click("openFirstRun");
    VERIFY_SHOWS(user, "guided.data.train.remark", "80 rows");
    VERIFY_SHOWS(user, "preflightSummary", "goes 3 times through the 80 examples in 30 steps, takes about");
    user.click("startRun");
    VERIFY_SHOWS(user, "runState", "Finished");
    VERIFY_SHOWS(user, "runLog", "Finished.");
    QCOMPARE(user.points("lossChart"), 30);
    QCOMPARE(user.points("lossChart", 1), 7);
    QCOMPARE(user.points("throughputChart"), 30);
    QCOMPARE(user.points("memoryChart"), 30);

    user.click("tryRun");
    QTRY_VERIFY(user.find("prompt")->isVisible());
    const auto *digits = user.find("maxTokens")->findChild<QLineEdit *>(); // a style sheet can squeeze them out
    QCOMPARE_GT(digits->width(), digits->fontMetrics().horizontalAdvance("2000"));
    user.type("prompt", "<b>Hello</b>");
    user.click("generate");
    user.choose("colouring", "Shade"); // which shows the text as it was written
    QCOMPARE(user.text("askedPrompt"), "<b>Hello</b>");
    for (const auto &[side, model] :
         {std::pair<QString, QString>{"left", "pirate-captain@0"}, {"right", "pirate-captain@best"}}) {
        VERIFY_SHOWS(user, side + "Status", "tokens/s");
        QPlainTextEdit expected; // which writes line breaks its own way
        expected.insertPlainText(QString::fromStdString(
            cli("generate " + model + " --prompt <b>Hello</b> --max-tokens 200").lines.at(0)["text"]));
        QCOMPARE(user.text(side + "Text").substr(0, 12), expected.toPlainText().toStdString().substr(0, 12));
    }
    QVERIFY(user.text("leftText") != user.text("rightText"));

    user.type("leftModel", "/no/such/model");
    user.type("prompt", "Hello");
    user.click("generate");
    QTRY_VERIFY_WITH_TIMEOUT(user.find<Banner>("leftError")->message().contains("no such model"), 60'000);
}

void WindowTest::aRunOutlivesTheWindowAndStopsAndResumes()
{
    const Sandbox box;
    box.addTrainingJob();
    const fs::path run = box / "home/runs/job";
    {
        Driver user;
        user.window.openRecipe("recipe.yaml");
        user.type("train.steps", "1000000");
        user.click("advancedSettings");
        user.type("train.save_every", "0");
        QTest::keyClick(&user.window, Qt::Key_Return, Qt::ControlModifier);
        VERIFY_SHOWS(user, "runProgress", "left");
    }
    const auto stepsAtClose = static_cast<int>(readMetrics(run, "train").size());

    const Driver user;
    VERIFY_SHOWS(user, "runState", "Running");
    QTRY_VERIFY_WITH_TIMEOUT(user.points("lossChart") > stepsAtClose + 10, 60'000);
    for (const int attempt : {1, 2}) {
        if (attempt == 2) {
            user.click("resumeRun");
            VERIFY_SHOWS(user, "runState", "Running");
        }
        user.click("stopRun");
        VERIFY_SHOWS(user, "runState", "Stopped");
        const Json status = readJsonFile(run / "run.json");
        QCOMPARE(status["attempt"].get<int>(), attempt);
        QTRY_COMPARE(user.points("lossChart"), status["step"].get<int>()); // each step once
    }
}

void WindowTest::problemsShowUnderTheirFields()
{
    const Sandbox box;
    box.addTrainingJob();
    const Driver user;
    user.click("openFirstRun");
    user.click("switchView");
    VERIFY_SHOWS(user, "model.id.problem", "HF_HUB_OFFLINE");
    Driver::drop(user.find("firstRun")->parentWidget(), box / "model");
    VERIFY_SHOWS(user, "model.id.remark", "Llama family");

    user.type("adapter.rank", "0");
    VERIFY_CONTAINS(user.text("adapter.rank.problem"), "from 1 to 512");
    VERIFY_CONTAINS(user.text("startReason"), "Rank");
    QVERIFY(!user.find("startRun")->isEnabled());
    QTest::keyClick(user.find("adapter.kind"), Qt::Key_Down);
    QVERIFY(!user.find("adapter.rank")->isVisible() && user.find("startRun")->isEnabled());

    user.type("data.train", "missing.jsonl");
    VERIFY_SHOWS(user, "data.train.problem", "no such file");
    QVERIFY(!user.find("startRun")->isEnabled() && !user.find("firstRun")->isVisible());
    Driver::drop(user.find("data.train"), box.write("my rows.jsonl", bytesOf("rows.jsonl") + "{oops}\n"));
    VERIFY_SHOWS(user, "data.train.problem", "my rows.jsonl, line 21");

    // A fault that appears after the form's check is caught by the start itself.
    Driver::drop(user.find("data.train"), box / "rows.jsonl");
    VERIFY_SHOWS(user, "data.train.remark", "20 rows, with prompt from \"question\"");
    box.write("rows.jsonl", "{oops}");
    user.click("startRun");
    QTRY_VERIFY_WITH_TIMEOUT(user.find<Banner>("startError")->message().contains("line 1"), 60'000);
}

void WindowTest::refusedDataShowsOnceWithItsWayOut()
{
    const Sandbox box;
    box.addTrainingJob();
    const std::string rows = bytesOf("rows.jsonl");
    box.write("rows.jsonl", rows + "{oops}\n");
    Driver user;
    const auto timesShown = [&](const char *words) {
        return std::ranges::count_if(user.window.findChildren<QLabel *>(), [&](const QLabel *label) {
            return label->isVisible() && label->text().contains(words);
        });
    };
    user.window.openRecipe("recipe.yaml");
    VERIFY_SHOWS(user, "data.train.problem", "line 21");
    QCOMPARE(timesShown("line 21"), 1);
    VERIFY_CONTAINS(user.text("startReason"), "Training data");
    QVERIFY(!user.find("startRun")->isEnabled() && !user.find("data.train.cutLongRows")->isVisible());
    user.reveal("data.train.skipInvalidRows");
    user.photograph("refused-data");
    user.click("data.train.skipInvalidRows");
    VERIFY_SHOWS(user, "data.train.remark", "rows, with prompt");
    QVERIFY(user.find("startRun")->isEnabled() && !user.find("data.train.skipInvalidRows")->isVisible());

    // The same for a fault far down the file, and for one that only the start finds.
    box.write("rows.jsonl", join(std::vector<std::string>(55, rows), "") + "{oops}\n");
    user.window.openRecipe("recipe.yaml");
    VERIFY_SHOWS(user, "data.train.problem", "line 1101");
    QCOMPARE(timesShown("line 1101"), 1);
    QVERIFY(user.find("data.train.skipInvalidRows")->isVisible());
    box.write("rows.jsonl", rows);
    user.window.openRecipe("recipe.yaml");
    VERIFY_SHOWS(user, "preflightVerdict", "It fits");
    box.write("rows.jsonl", rows + "{oops}\n");
    user.click("startRun");
    VERIFY_SHOWS(user, "startError", "line 21");
    QCOMPARE(timesShown("line 21"), 1);
    user.click("startError.skipInvalidRows");
    user.click("startRun");
    VERIFY_SHOWS(user, "runState", "Finished");
}

void WindowTest::aRunOfOneStepDrawsItsPoint()
{
    const Sandbox box;
    box.addTrainingJob();
    QCOMPARE(cli("train recipe.yaml name=one train.steps=1 data.eval=none").exitCode, 0);
    Driver user;
    user.click("runsPageButton");
    QTRY_COMPARE(user.points("lossChart"), 1);
    user.photograph("one-step");
    const auto isDrawn = [&] {
        const QImage image = user.find("lossChart")->grab().toImage();
        for (int pixel = 0; pixel < image.width() * image.height(); ++pixel) {
            if (image.pixel(pixel % image.width(), pixel / image.width()) == runColor(box / "home/runs/one").rgb())
                return true;
        }
        return false;
    };
    QTRY_VERIFY(isDrawn());
}

void WindowTest::textIsReadableInBothThemes()
{
    for (const Theme::Mode mode : {Theme::Mode::Dark, Theme::Mode::Light}) {
        Theme::instance().setMode(mode);
        const Colors &c = Theme::colors();
        for (const QColor &text : {c.text, c.muted, c.accent, c.danger, c.warning, c.success}) {
            for (const QColor &background : {c.window, c.surface, c.sidebar, c.selection})
                QCOMPARE_GE(contrast(text, background), 4.5);
        }
        QCOMPARE_GE(contrast(c.onAccent, c.accent), 4.5);
    }
}

QTEST_MAIN(WindowTest)
#include "test_window.moc"
