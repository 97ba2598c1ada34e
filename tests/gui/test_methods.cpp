#include "core/recipe/recipefile.h"
#include "tests/gui/driver.h"
#include "tests/support/sandbox.h"
#include "widgets/newrun/newrunpage.h"
#include "widgets/services/starters.h"

#include <QClipboard>
#include <QHeaderView>
#include <QLineEdit>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QPushButton>
#include <QSpinBox>
#include <QTest>

#include <QTableView>
#include <set>

using namespace luthier;
using namespace luthier::test;

class MethodsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aFileIsMappedCheckedMixedAndTrainedOn();
    void sftThenDpoThenEvaluateAndExport();
    void labelsFromAFileToAServedModel();
    void grpoFromTryingRewardsToReadingCompletions();
    void everyStarterOpensAsAValidRecipe();
};

void MethodsTest::aFileIsMappedCheckedMixedAndTrainedOn()
{
    const Sandbox box;
    box.addTrainingJob();
    std::string rows = "Asked;Said\nlong;" + std::string(90, 'x') + "\nagain;007\nagain;007\n";
    for (int i = 0; i < 30; ++i)
        rows += luthier::tr("What is %1?;%2\n", i, std::string(1 + i * i % 23, 'z'));
    box.write("odd.csv", rows);
    Driver user;
    user.window.openRecipe("recipe.yaml");
    user.click("datasetsPageButton");
    VERIFY_SHOWS(user, "rowsSummary", "20 rows");
    user.type("datasetSource", "odd.csv");
    user.type("compact.data.max_length", "64");
    VERIFY_SHOWS(user, "rows", "again|007");
    const QHeaderView *header = user.find<QTreeWidget>("rows")->header();
    for (const auto &[column, role] : {std::pair{0, QString("Prompt")}, {1, QString("Answer")}}) {
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionViewportPosition(column) + 20, 8});
        Driver::clickMenu("Use as: " + role);
        QTRY_VERIFY(header->model()->headerData(column, Qt::Horizontal).toString().contains(role));
    }
    VERIFY_SHOWS(user, "datasetStatus", "All rows are checked");
    user.photograph("rows");
    user.choose("datasetTabs", "Health");
    VERIFY_SHOWS(user, "healthIssues", "Truncated at a length limit|1\nDuplicate of an earlier row|1");
    user.clickRow("healthIssues", "Duplicate");
    user.photograph("health");
    user.clickRow("healthRows", "line 4");
    VERIFY_SHOWS(user, "example", "again<|im_end|>\n<|im_start|>assistant\n007<|im_end|>");
    VERIFY_SHOWS(user, "exampleFacts", "4 trained");

    user.click("addToMix");
    user.type("datasetSource", "rows.jsonl");
    user.click("addToMix");
    QTest::keyClicks(user.find("mix")->findChild<QLineEdit *>(), "3");
    VERIFY_SHOWS(user, "datasetStatus", "44 examples"); // a copy of a held-out row is left out too
    user.photograph("example");
    user.click("useDataset");
    user.click("startRun");
    VERIFY_SHOWS(user, "runState", "Finished");
    const Recipe used = readRecipe(box / "home/runs/job/recipe.yaml");
    QCOMPARE(used[settings::dataWeights], (std::vector<std::string>{"3", "1"}));
    QCOMPARE(used[settings::responseColumn], "Said");
}

void MethodsTest::sftThenDpoThenEvaluateAndExport()
{
    const Sandbox box;
    box.addTrainingJob();
    QCOMPARE(
        cli("train recipe.yaml train.sample_prompts=[Count] train.sample_tokens=8 train.keep_last=2 adapter.rank=4")
            .exitCode,
        0);
    Driver user;
    user.click("runsPageButton");
    VERIFY_SHOWS(user, "runLog", "Finished.");
    user.choose("runTabs", "Samples");
    VERIFY_SHOWS(user, "sampleAnswers", "Step 3");
    user.choose("runTabs", "Checkpoints");
    VERIFY_SHOWS(user, "retentionRule", "the last 2");
    user.clickRow("checkpoints", "3");
    user.click("pinCheckpoint");
    VERIFY_SHOWS(user, "checkpoints", "pinned");
    user.photograph("checkpoints");

    user.click("trainCheckpoint");
    user.click("goal.blank");
    user.choose("method", "dpo");
    user.type("data.train", "pairs.jsonl");
    user.type("data.eval", "0.2");
    user.type("train.steps", "12");
    user.click("startRun");
    QTRY_COMPARE_WITH_TIMEOUT(user.points("marginChart", 1), 2, 60'000);
    user.choose("runTabs", "Preferences");
    QCOMPARE(user.points("accuracyChart"), 12);
    VERIFY_SHOWS(user, "runState", "Finished");
    VERIFY_SHOWS(user, "runLog", "continues the model's adapter"); // whose rank is not the default
    user.photograph("dpo");

    user.choose("runTabs", "Checkpoints");
    user.click("evaluateCheckpoint");
    user.type("compareData", "rows.jsonl");
    user.choose("compareTask", "Answers, by exact");
    user.click("compare");
    VERIFY_SHOWS(user, "compareScores", "Accuracy|0.0%|0.0% to 16.1%");
    user.choose("compareTabs", "Answers");
    VERIFY_SHOWS(user, "answer", "Count to 0.");
    user.photograph("evaluate");

    user.click("runsPageButton");
    user.click("deployCheckpoint");
    user.choose("exportFormat", "Merged");
    user.type("exportFolder", (box / "out").c_str());
    user.type("exportName", "-my model");
    user.click("export");
    VERIFY_SHOWS(user, "exportStatus", "same likeliest token at 100.0%");
    QVERIFY(fs::exists(box / "out/-my model/model.safetensors"));
    VERIFY_CONTAINS(user.text("exportStatus"), "answers as the checkpoint does");
    QVERIFY(user.find("openExport")->isVisible() && !user.find("ollamaCommand")->isVisible());
    user.photograph("export");
    user.click("export");
    VERIFY_SHOWS(user, "exportError", "something here already");
}

void MethodsTest::labelsFromAFileToAServedModel()
{
    const Sandbox box;
    box.addTrainingJob();
    std::string rows = "text,category\n";
    for (int i = 0; i < 24; ++i)
        rows += luthier::tr("Ticket %1,%2\n", i, std::array{"bill", "login", "parcel"}[i % 3]);
    box.write("tickets.csv", rows);
    Driver user;
    user.window.openRecipe("recipe.yaml");
    user.type("data.train", "tickets.csv");
    user.type("data.eval", "0.25");
    user.type("data.system", "Sort it.");
    user.choose("train.score", "label");
    user.photograph("labels-recipe");
    user.click("startRun");
    VERIFY_SHOWS(user, "runState", "Finished");
    VERIFY_SHOWS(user, "runLog", "The replies are 3 labels.");
    user.choose("runTabs", "Accuracy");
    QTRY_COMPARE(user.points("accuracyChart", 1), 3);
    user.photograph("accuracy");

    user.choose("runTabs", "Checkpoints");
    VERIFY_SHOWS(user, "checkpoints", "% right)");
    user.click("evaluateCheckpoint");
    user.type("compareData", "tickets.csv");
    user.choose("compareTask", "Answers, as one of the labels");
    user.click("compare");
    VERIFY_SHOWS(user, "compareScores", "Macro F1");
    VERIFY_SHOWS(user, "compareStatus", "is not told them");
    user.choose("compareTabs", "Labels");
    VERIFY_SHOWS(user, "labelFigures", "parcel|8|");
    VERIFY_SHOWS(user, "confusedRows", "Ticket ");
    const QAbstractItemModel *matrix = user.find<QTableView>("confusionMatrix")->model();
    for (int row = 0; row < 3; ++row)
        QCOMPARE(matrix->index(row, 0).data().toInt() + matrix->index(row, 1).data().toInt()
                     + matrix->index(row, 2).data().toInt(),
                 8);
    user.photograph("confusions");

    user.click("runsPageButton");
    user.click("deployCheckpoint");
    user.find<QSpinBox>("servePort")->setValue(0);
    user.click("serveSwitch");
    QTest::qSleep(2000); // a busy window finds the address and the earlier progress waiting at once
    VERIFY_SHOWS(user, "serveState", " at http://127.0.0.1:");
    QCoreApplication::processEvents();
    QCOMPARE(user.text("activity"), user.text("serveState"));
    user.click("copySnippet");
    user.photograph("serve");
    const QStringList parts = QGuiApplication::clipboard()->text().split('"');
    QNetworkAccessManager network;
    network.setProxy(QNetworkProxy::NoProxy);
    QNetworkRequest request(parts.at(1) + "/models");
    request.setRawHeader("Authorization", "Bearer " + parts.at(3).toUtf8());
    const auto fetched = [&] {
        QNetworkReply *reply = network.get(request);
        return QTest::qWaitFor([&] { return reply->isFinished(); }) ? reply->readAll() : "no end";
    };
    QVERIFY(fetched().contains("owned_by"));
    user.click("serveSwitch");
    QTRY_VERIFY_WITH_TIMEOUT(user.find<QSpinBox>("servePort")->isEnabled(), 20'000);
    QCOMPARE(fetched(), "");
}

void MethodsTest::grpoFromTryingRewardsToReadingCompletions()
{
    const Sandbox box;
    box.addTrainingJob();
    Driver user;
    user.window.openRecipe("recipe.yaml");
    QVERIFY(!user.find("tryRewards")->isVisible());
    user.choose("method", "grpo");
    user.type("reward.regex", "^-[a-m]");
    user.type("reward.length", "8");
    user.type("grpo.max_completion_length", "8");
    user.type("train.steps", "100000");
    user.type("trialReply", "-abc");
    user.click("tryRewards");
    VERIFY_SHOWS(user, "tryRewardsStatus", "Reward 1.5 (regex 1, length 0.5)\nPrompt: Count to 0.");
    user.reveal("tryRewards");
    user.photograph("rewards");
    user.click("advancedSettings");
    user.type("train.save_every", "0");
    user.reveal("train.sample_prompts");
    user.photograph("advanced");

    user.click("startRun");
    QTRY_VERIFY_WITH_TIMEOUT(user.points("rewardChart") > 5 && user.find("reward/lengthChart")->isVisible(), 60'000);
    user.click("saveRun");
    QTRY_VERIFY_WITH_TIMEOUT(user.find("tryRun")->isEnabled(), 60'000);
    user.photograph("grpo");
    user.click("stopRun");
    VERIFY_SHOWS(user, "runState", "Stopped");
    user.choose("runTabs", "Completions");
    user.type("completionsStep", "2");
    const Json group = cli("completions job --step 2").lines.at(0);
    VERIFY_SHOWS(user, "completion", group["prompt"][0]["content"].get<std::string>());
    QCOMPARE(user.find<QTreeWidget>("completions")->topLevelItemCount(), 5 * 8);
    user.photograph("completions");
}

void MethodsTest::everyStarterOpensAsAValidRecipe()
{
    const Sandbox box;
    const Driver user;
    std::set<std::string> methods;
    for (QAction *action : user.find<QPushButton>("starters")->menu()->actions()) {
        if (action->isSeparator() || action->menu())
            continue;
        action->trigger();
        const Recipe recipe = user.window.findChild<NewRunPage *>()->recipe();
        QCOMPARE(errorOf([&] { recipe.validate(); }), "no error");
        const std::vector<Starter> starters = listStarters();
        const Recipe stored =
            readRecipe(std::ranges::find(starters, action->text(), &Starter::title)->path.toStdString());
        QCOMPARE(recipeYaml(recipe), recipeYaml(stored));
        methods.insert(recipe[settings::method]);
    }
    QCOMPARE(methods.size(), settings::method.words.size());
    const QMenu *recommended = user.find<QPushButton>("starters")->menu()->actions()[0]->menu();
    QVERIFY(std::ranges::count(recommended->actions(), "Qwen3.5 0.8B, LoRA on Alpaca", &QAction::text) == 1);
}

QTEST_MAIN(MethodsTest)
#include "test_methods.moc"
