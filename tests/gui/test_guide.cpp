#include "core/recipe/recipefile.h"
#include "tests/gui/driver.h"
#include "tests/support/sandbox.h"
#include "widgets/forms/settingwords.h"
#include "widgets/newrun/newrunpage.h"
#include "widgets/parts/shortnames.h"

#include <QSettings>
#include <QTextBlock>
#include <QTextBrowser>

using namespace luthier;
using namespace luthier::test;

class GuideTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void labelsLeadToAServedModel();
    void theBestCheckpointIsComparedOnHeldOutRowsAndKept();
    void aStarterLetsGoOfWhatSuitedItsOwnData();
    void aFieldWithSeveralValuesStartsASweep();
    void aChatIsKeptAndItsCorrectionIsTrained();
    void anEarlierReleasesPagesAndResultsOpen();
    void helpOpensAtEachPage();
    void everyChoiceHasWordsAndKeysGiveWayToLabels();
};

namespace {

Recipe recipeIn(const Driver &user)
{
    return user.window.findChild<NewRunPage *>()->recipe();
}

/// The training job, with rows from which the held-out ones can be learnt.
void addEasyJob(const Sandbox &box)
{
    box.addTrainingJob();
    std::string rows;
    for (int i = 0; i < 20; ++i)
        rows +=
            jsonLine({{"question", filled("Is %1 a number?", i)}, {"answer", filled("Yes, indeed: %1 is one.", i)}});
    box.write("rows.jsonl", rows);
}

} // namespace

void GuideTest::labelsLeadToAServedModel()
{
    const Sandbox box;
    box.cacheTinyModel();
    std::string rows = "Came in,Agent,Went to\n";
    for (int i = 0; i < 40; ++i)
        rows +=
            filled("Ticket %1,%2,%3\n", i, i % 2 == 0 ? "early" : "late", std::array{"bill", "login", "parcel"}[i % 3]);
    Driver user;
    user.photograph("goals");
    user.click("goal.labels");
    user.click("guided.data.train.browse");
    Driver::pickFile(box.write("tickets.csv", rows));
    VERIFY_SHOWS(user, "guided.data.train.problem", "could hold the labels");
    QVERIFY2(user.complaints().find("data.columns") == std::string::npos, user.complaints().c_str());
    QCOMPARE(user.complaints(), ' ' + user.text("guided.data.train.problem"));
    Driver::await([&] { return user.window.findChild<QWidget *>("guided.picker.data.columns.prompt"); }, "the picker");
    user.photograph("guide-unclear");
    user.choose("guided.picker.data.columns.prompt", "Came in");
    user.choose("guided.picker.data.columns.response", "Went to");
    VERIFY_SHOWS(user, "preflightSummary", "goes 5 times through the 38 examples in 25 steps");
    VERIFY_CONTAINS(user.text("preflightSummary"), "whether it helps: 2.");
    user.photograph("guide");
    user.click("startRun");
    VERIFY_SHOWS(user, "runOutcome", "the share of right answers");
    user.photograph("outcome");
    user.serveTheRun();
    VERIFY_CONTAINS(user.text("activity"), "Serving tickets");
    qInfo("%d clicks", Driver::clicks);
    QCOMPARE_LE(Driver::clicks, 15);
}

void GuideTest::theBestCheckpointIsComparedOnHeldOutRowsAndKept()
{
    const Sandbox box;
    addEasyJob(box);
    QCOMPARE(cli("train recipe.yaml data.eval=0.3 train.learning_rate=0.002").exitCode, 0);
    const auto evaluations = readMetrics(box / "home/runs/job", "eval");
    // The run's own figures come back only on the very rows that it held out.
    const Json models = cli("compare job@0 job --precision fp32").lines.at(0)["models"];
    QCOMPARE_LT(std::abs(models[0]["loss"].get<double>() - evaluations.front()["loss"].get<double>()), 1e-5);
    QCOMPARE_LT(std::abs(models[1]["loss"].get<double>() - evaluations.back()["loss"].get<double>()), 1e-5);
    std::string answers;
    {
        Driver user;
        user.click("runsPageButton");
        VERIFY_SHOWS(user, "runOutcome", "It helped: on held-out rows, the loss fell");
        user.click("compareWithBase");
        VERIFY_SHOWS(user, "activity", "Compare");
        VERIFY_SHOWS(user, "comparedModels", "model|base\njob|step 6, best\n");
        const double loss = cli("eval job@best").lines.at(0)["loss"];
        VERIFY_SHOWS(user, "compareScores", "job@6|Loss|" + QString::number(loss, 'f', 4).toStdString());
        user.choose("compareTabs", "Answers");
        VERIFY_SHOWS(user, "answerCount", "6 of 6");
        answers = user.text("answers");
        user.choose("answerFilter", "Right in every");
        QCOMPARE(user.text("answerCount"), "0 of 6");
    }
    Driver user;
    VERIFY_SHOWS(user, "compareScores", "job@6");
    user.choose("compareTabs", "Answers");
    QCOMPARE(user.text("answers"), answers);
    user.click("exportResult");
    Driver::clickMenu("The answers");
    Driver::pickFile(box / "answers.csv");
    VERIFY_SHOWS(user, "compareStatus", "Saved as");
    QCOMPARE(cli("compare job@0 job@best --score --out direct.csv").exitCode, 0);
    QCOMPARE(bytesOf("answers.csv"), bytesOf("direct.csv"));
    QCOMPARE(cli("eval job").lines.at(0)["total_rows"].get<int>(), 6);

    box.write("rows.jsonl", bytesOf("rows.jsonl") + jsonLine({{"question", "New?"}, {"answer", "Yes."}}));
    VERIFY_CONTAINS(cli("eval job").errors, "can no longer be told");
}

void GuideTest::aStarterLetsGoOfWhatSuitedItsOwnData()
{
    const Sandbox box;
    box.addTrainingJob();
    const Driver user;
    user.click("openFirstRun");
    user.click("guided.model.id.choose");
    user.click("modelFolder");
    Driver::pickFile(box / "model");
    user.click("switchView");
    user.click("advancedSettings");
    user.type("train.batch_size", "4");
    user.type("train.warmup_steps", "3");
    user.click("switchView");
    user.type("guided.data.train", "rows.jsonl");
    QCOMPARE(user.text("guided.data.train"), "rows.jsonl");
    VERIFY_SHOWS(user, "draftNotice", "Sample prompts");
    Recipe expected;
    for (const std::string &assignment :
         {filled("model.id=%1", box / "model"), filled("data.train=%1", box / "rows.jsonl"),
          std::string("data.eval=0.05"), std::string("train.batch_size=4"), std::string("train.warmup_steps=3")})
        applyOverride(expected, assignment);
    QCOMPARE(recipeYaml(recipeIn(user)), recipeYaml(expected));
}

void GuideTest::aFieldWithSeveralValuesStartsASweep()
{
    const Sandbox box;
    addEasyJob(box);
    Driver user;
    user.window.openRecipe("recipe.yaml");
    user.type("train.steps", "1,000; 2");
    QVERIFY(!user.find("startRun")->isEnabled()); // rather than runs of 1, 0 and 2 steps
    user.type("train.steps", "6");
    user.click("switchView");
    user.type("guided.train.learning_rate", "1e-2; 1e-5, 1e-4");
    QCOMPARE(user.text("guided.train.learning_rate"), "1e-2; 1e-5, 1e-4");
    QCOMPARE(user.text("startRun"), "Start 3 runs");
    user.click("startRun");
    QTRY_VERIFY_WITH_TIMEOUT(listRuns().size() == 3 && user.text("activity") == "Nothing is running", 60'000);
    VERIFY_SHOWS(user, "sweepOutcome", "job-learning_rate-1e-2 ended with a lower loss");
    user.click("showBestOfSweep");
    VERIFY_SHOWS(user, "sweepOutcome", "No run of its sweep");
    std::set<QRgb> colours;
    for (const RunListing &run : listRuns()) {
        colours.insert(runColor(run.path).rgb());
        QCOMPARE_GT(run.status.wallSeconds, run.status.trainSeconds);
    }
    QCOMPARE(colours.size(), 3U);

    QTest::keyClick(&user.window, Qt::Key_N, Qt::ControlModifier);
    user.click("goal.examples");
    QCOMPARE(user.text("startRun"), "Start run");
    QCOMPARE(user.text("guided.train.learning_rate"), "");
}

void GuideTest::aChatIsKeptAndItsCorrectionIsTrained()
{
    const Sandbox box;
    box.addTrainingJob();
    box.write("taught.jsonl", jsonLine({{"prompt", "a"}, {"response", "**B** <i>x</i>\n![p](y)"}}));
    QCOMPARE(cli("train recipe.yaml data.train=taught.jsonl data.eval=none adapter.kind=none train.steps=150").exitCode,
             0);
    {
        Driver user;
        user.click("playgroundPageButton");
        QTRY_VERIFY(user.find<QComboBox>("rightModel")->currentText().contains("step 150"));
        user.type("maxTokens", "40\t");
        user.type("prompt", "a\r");
        VERIFY_SHOWS(user, "rightStatus", "tokens/s");
        VERIFY_SHOWS(user, "activity", "Nothing");
        user.photograph("chat");
    }
    Driver user;
    VERIFY_SHOWS(user, "rightText", "B <i>x</i>\n");
    QCOMPARE(user.find<QTextEdit>("rightText")->document()->find("B").charFormat().fontWeight(), QFont::Bold);
    const auto topOf = [&](const char *name) { return user.find(name)->mapTo(&user.window, QPoint()).y(); };
    QTRY_COMPARE(topOf("leftText"), topOf("rightText"));

    user.type("maxTokens", "4\t");
    user.type("prompt", "b\r");
    user.click("rightCorrect");
    user.type("correction", "Better.");
    user.click("saveCorrection");
    user.click("trainOnAnswers");
    user.click("datasetsPageButton");
    user.choose("datasetTabs", "What");
    VERIFY_SHOWS(user, "example", "**B** <i>x</i>");
    VERIFY_CONTAINS(user.text("exampleFacts"), "8 trained"); // the correction and its end, and not the earlier reply
}

void GuideTest::anEarlierReleasesPagesAndResultsOpen()
{
    const Sandbox box;
    box.write("home/evaluations/1.jsonl",
              jsonLine({{"row", 1}, {"text", "Why?"}, {"answer", "So."}, {"reply", "No."}, {"correct", false}}));
    box.write("home/evaluations/1.json",
              jsonLine({{"model", "old · step 3"},
                        {"task", "Answers, by exact match"},
                        {"summary", {{"rows", 1}, {"accuracy", 0}, {"accuracy_interval", nullptr}}}}));
    for (const auto &[page, part] : {std::pair{"historyPage", "runTable"},
                                     {"queuePage", "queue"},
                                     {"exportPage", "export"},
                                     {"evaluatePage", "compare"}}) {
        QSettings((box / "home/window.ini").c_str(), QSettings::IniFormat).setValue("page", page);
        const Driver user;
        QVERIFY2(user.find(part)->isVisible(), page);
    }
    const Driver user;
    VERIFY_SHOWS(user, "compareScores", "Accuracy|0.0%");
    user.choose("compareTabs", "Answers");
    QCOMPARE(user.text("answers"), "1|Why?|So.|✗ No.\n");
}

void GuideTest::helpOpensAtEachPage()
{
    const Sandbox box;
    Driver user;
    for (QAction *page : user.window.findChildren<QAction *>(QRegularExpression("^[a-z][A-Za-z]*Page$"))) {
        if (!page->isCheckable())
            continue;
        page->trigger();
        user.window.findChild<QAction *>("helpOnPage")->trigger();
        QCOMPARE(user.find<QTextBrowser>("manual")->textCursor().block().text(), page->text());
    }
    user.photograph("manual", {1280, 820}, user.find("manual")->window());
}

void GuideTest::everyChoiceHasWordsAndKeysGiveWayToLabels()
{
    for (const SettingInfo *setting : allSettings()) {
        std::set<QString> seen;
        for (const std::string_view word :
             setting->kind == SettingInfo::Kind::Choice ? setting->words : std::vector<std::string_view>()) {
            const QString words = wordsFor(*setting, std::string(word));
            QVERIFY2(words.toStdString() != word && seen.insert(words).second,
                     filled("%1=%2", setting->key, word).c_str());
        }
    }
    QCOMPARE(
        withLabels(
            "Lower train.batch_size. In /my/train.seed, train.seed.csv and \"data.train\" set data.long_rows=skip."),
        "Lower “Batch size”. In /my/train.seed, train.seed.csv and \"data.train\" set “Long rows” = Leave them out.");
    QCOMPARE(withoutCommonStart({"tickets-learning_rate-1e-4", "tickets-learning_rate-1e-3"}),
             (QStringList{"…1e-4", "…1e-3"}));
}

QTEST_MAIN(GuideTest)
#include "test_guide.moc"
