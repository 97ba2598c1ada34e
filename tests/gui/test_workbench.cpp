#include "core/base/system.h"
#include "core/recipe/recipefile.h"
#include "tests/gui/driver.h"
#include "tests/support/sandbox.h"
#include "widgets/services/chatclient.h"
#include <QDBusConnection>
#include <QtTest>
#include <qcustomplot.h>

using namespace luthier;
using namespace luthier::test;

class WorkbenchTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void formAndYamlStayInStep();
    void aForeignConfigIsImported();
    void preflightMeasuresAndMakesItFit();
    void aLiveRunIsProfiledAndItsEndAnnounced();
    void aSpikeLeadsToItsRowsAndChartsAreSaved();
    void aSweepIsQueuedLabelledComparedAndTrashed();
    void thePlaygroundChatsAndVotes();
    void thePlaygroundSetsThoughtsAndCallsApart();
};

/// Stands where the desktop's notification service would, on a bus of the test's own.
class Desktop : public QObject
{
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.Notifications")

public:
    QStringList titles;

public Q_SLOTS:
    // NOLINTNEXTLINE(readability-identifier-naming): the specification names it
    uint Notify(const QString &, uint, const QString &, const QString &title, const QString &, const QStringList &,
                const QVariantMap &, int)
    {
        titles.append(title);
        return 1;
    }
};

void WorkbenchTest::formAndYamlStayInStep()
{
    const Sandbox box;
    box.addTrainingJob();
    Driver user;
    user.click("openRecipe");
    Driver::pickFile(box / "recipe.yaml");
    user.type("adapter.rank", "128");
    VERIFY_CONTAINS(user.text("yaml"), "adapter:\n  rank: 128\n");
    user.click("undo");
    QCOMPARE(user.text("adapter.rank"), "");
    user.click("redo");
    QCOMPARE(user.text("adapter.rank"), "128");

    QWidget *yaml = user.find("yaml");
    QTest::keyClick(yaml, Qt::Key_End, Qt::ControlModifier);
    const std::string line = "Line " + std::to_string(QString::fromStdString(user.text("yaml")).count('\n') + 1);
    QTest::keyClicks(yaml, "  sed: x");
    VERIFY_CONTAINS(user.text("yamlFeedback"),
                    line + ": There is no setting called \"train.sed\". Did you mean train.seed?");
    QVERIFY(!user.find("startRun")->isEnabled());
    user.photograph("yaml-error");
    for (int key = 0; key < 4; ++key)
        QTest::keyClick(yaml, Qt::Key_Backspace);
    QTest::keyClicks(yaml, "ed: x");
    VERIFY_CONTAINS(user.text("yamlFeedback"), line + ": ");
    QTest::keyClick(yaml, Qt::Key_Backspace);
    QTest::keyClicks(yaml, "7 # mine");
    VERIFY_CONTAINS(user.text("yamlFeedback"), "Decides the data order");
    VERIFY_CONTAINS(user.text("yaml"), "# mine");

    user.type("settingSearch", "seed");
    QCOMPARE(user.text("train.seed"), "7");
    QVERIFY(!user.find("adapter.rank")->isVisible());
    user.choose("recipeTabs", "Changes");
    QCOMPARE(user.text("recipeChanges"), "Rank|16|128\nSeed|42|7\n");

    user.click("copyCommand");
    const QString programs = cliProgram().parent_path().c_str();
    QCOMPARE(
        QProcess::execute("sh", {"-c", "PATH=$0; " + QGuiApplication::clipboard()->text() + " >/dev/null", programs}),
        0);
    const Recipe used = readRecipe(box / "home/runs/job/recipe.yaml");
    QVERIFY(used[settings::seed] == 7 && used[settings::loraRank] == 128 && used[settings::steps] == 6);
}

void WorkbenchTest::aForeignConfigIsImported()
{
    const Sandbox box;
    box.write("theirs.yml",
              "base_model: owner/name\ndatasets: [{path: absent.jsonl}]\nadapter: qlora\nlora_r: 4\n"
              "micro_batch_size: 2\ngradient_accumulation_steps: 3\nlearning_rate: 2.e-5\nflash_attention: true\n");
    Driver user;
    user.click("openRecipe");
    Driver::pickFile(box / "theirs.yml");
    VERIFY_SHOWS(user, "importReport", "Not carried over\nflash_attention");
    VERIFY_CONTAINS(user.text("importReport"), "There is no file");
    QVERIFY(user.text("train.batch_size") == "6" && user.text("adapter.rank") == "4");
    user.type("importDevices", "4\r");
    QCOMPARE(user.text("train.batch_size"), "24");
    user.photograph("import");
}

void WorkbenchTest::preflightMeasuresAndMakesItFit()
{
    const Sandbox box;
    box.addTrainingJob();
    Driver user;
    user.window.openRecipe("recipe.yaml");
    VERIFY_SHOWS(user, "preflightVerdict", "It fits");
    VERIFY_CONTAINS(user.text("memoryBar"), "Optimizer");
    VERIFY_SHOWS(user, "preflightTime", "a step");

    user.window.openRecipe(box.write("huge.yaml", "method: pretrain\nmodel: {id: model, from_scratch: 100m}\n"
                                                  "data: {train: synthetic, max_length: 512}\n"
                                                  "train: {steps: 1, batch_size: 2048, micro_batch_tokens: 100000000}")
                               .c_str());
    VERIFY_SHOWS(user, "preflightVerdict", "more memory than is free");
    user.photograph("too-big");
    user.click("makeItFit");
    VERIFY_SHOWS(user, "preflightVerdict", "It fits");
    VERIFY_CONTAINS(user.text("fitOutcome"), "With “Tokens at a time” = ");
    QVERIFY(user.text("yaml").find("100000000") == std::string::npos);
}

void WorkbenchTest::aLiveRunIsProfiledAndItsEndAnnounced()
{
    const Sandbox box;
    box.addTrainingJob();
    const QString address = "unix:path=" + QString((box / "bus").c_str());
    box.write("bus.conf", "<busconfig><listen>" + address.toStdString()
                              + "</listen><policy context='default'><allow own='*'/>"
                                "<allow send_destination='*'/><allow receive_sender='*'/></policy></busconfig>");
    QProcess daemon;
    daemon.start("dbus-daemon", {"--config-file=bus.conf", "--print-address"});
    const auto endDaemon = qScopeGuard([&] {
        daemon.kill();
        daemon.waitForFinished();
    });
    QVERIFY(daemon.waitForReadyRead());
    Desktop desktop;
    QDBusConnection bus = QDBusConnection::connectToBus(address, "desktop");
    QVERIFY(bus.registerObject("/org/freedesktop/Notifications", &desktop, QDBusConnection::ExportAllSlots)
            && bus.registerService("org.freedesktop.Notifications"));
    qputenv("DBUS_SESSION_BUS_ADDRESS", address.toUtf8());

    Driver user;
    user.window.openRecipe("recipe.yaml");
    user.type("train.steps", "1000000");
    user.type("settingSearch", "every");
    user.type("train.save_every", "0");
    user.click("startRun");
    QTRY_VERIFY_WITH_TIMEOUT(user.points("gradientChart") > 3 && user.points("rateChart") > 3, 60'000);
    user.choose("runTabs", "Performance");
    VERIFY_SHOWS(user, "phases", "Backward");
    VERIFY_SHOWS(user, "gauges", "Unavailable");
    user.click("profile");
    VERIFY_SHOWS(user, "operations", "matrix product");
    user.photograph("performance");
    box.write("rows.jsonl", std::string(4000, 'x')); // which fails the run
    VERIFY_SHOWS(user, "runState", "Failed");
    QTRY_COMPARE(desktop.titles, QStringList("job: Failed"));
}

void WorkbenchTest::aSpikeLeadsToItsRowsAndChartsAreSaved()
{
    const Sandbox box;
    box.addTrainingJob();
    QCOMPARE(cli("train recipe.yaml").exitCode, 0);
    // The run's record becomes that of 20,000 steps, with a spike in the middle and a loss that ends high.
    std::string lines;
    for (int step = 1; step <= 20'000; ++step)
        lines += jsonLine({{"kind", "train"},
                           {"step", step},
                           {"loss", step == 10'003  ? 9
                                    : step > 18'000 ? 5
                                                    : 1},
                           {"tokens", 10},
                           {"tokens_per_s", 5}});
    box.write("home/runs/job/metrics.jsonl", lines);
    Json status = readJsonFile("home/runs/job/run.json");
    status.update({{"step", 20'000}, {"total_steps", 20'000}});
    writeJsonFile("home/runs/job/run.json", status);

    Driver user;
    user.click("runsPageButton");
    VERIFY_SHOWS(user, "runWarning", "diverging");
    QTRY_COMPARE(user.points("lossChart"), 20'000);
    user.choose("chartAxis", "By tokens");
    QTest::mouseClick(user.find("logScale"), Qt::LeftButton, {}, {6, user.find("logScale")->height() / 2});
    QTest::keyClick(user.find("smoothing"), Qt::Key_End);
    auto *plot = user.find<QCustomPlot>("lossChartPlot");
    QTRY_VERIFY(plot->xAxis->range().upper > 200'000 && plot->yAxis->scaleType() == QCPAxis::stLogarithmic);
    for (const QString format : {"PNG", "SVG", "CSV"}) {
        user.click("lossChartSave");
        Driver::clickMenu(format);
        Driver::pickFile(box / ("loss." + format.toLower().toStdString()));
    }
    QVERIFY(QImage("loss.png").width() == 1800 && !QImage("loss.png").allGray());
    VERIFY_CONTAINS(bytesOf("loss.svg"), ">Loss<");
    VERIFY_CONTAINS(bytesOf("loss.csv"), "\ntrain,10003,100030,20006.000,9\n");

    user.photograph("spike");
    QTest::qWait(50); // for the layout that saving changed
    const QPoint spike(qRound(plot->xAxis->coordToPixel(100'030)) + 3, plot->height() / 2);
    QTest::mouseMove(user.window.windowHandle(), plot->mapTo(&user.window, spike));
    VERIFY_SHOWS(user, "throughputChartReadout", "Step 10");
    QCOMPARE_GE(plot->yAxis->range().upper, 9);
    QTest::mouseClick(plot, Qt::LeftButton, {}, spike);
    VERIFY_SHOWS(user, "batchRows", cli("batch job 10003").lines.at(0)["text"].get<std::string>().substr(0, 56));
    QCOMPARE(user.find<QSpinBox>("batchStep")->value(), 10'003);
}

void WorkbenchTest::aSweepIsQueuedLabelledComparedAndTrashed()
{
    const Sandbox box;
    box.addTrainingJob();
    {
        Driver user;
        user.openRuns("Queue");
        user.click("pauseQueue");
        user.window.openRecipe("recipe.yaml");
        user.choose("recipeTabs", "Sweep");
        user.type("sweep", "adapter.rank=2,4,0");
        VERIFY_CONTAINS(user.text("sweepFeedback"), "from 1 to 512");
        user.type("sweep", "adapter.rank=2,4,8");
        QCOMPARE(user.text("startRun"), "Start 3 runs");
        user.click("startRun");
        user.clickRow("queue", "rank-4");
        user.click("queueRemove");
        user.clickRow("queue", "rank-8");
        user.click("queueUp");
        QVERIFY(user.text("queue").starts_with("job-rank-8|Paused"));
        user.click("pauseQueue");
        QTRY_VERIFY_WITH_TIMEOUT(fs::exists("home/runs"), 60'000);
    }
    QTRY_VERIFY_WITH_TIMEOUT(fs::exists("home/runs/job-rank-2/checkpoints/step-000006"), 60'000);

    Driver user;
    user.openRuns("All runs");
    VERIFY_SHOWS(user, "runTable", "job-rank-2|Finished");
    user.choose("sweepFigure", "Memory");
    VERIFY_SHOWS(user, "sweepPlot", "8: 0.");
    user.clickRow("runTable", "rank-8");
    user.type("runName", "wide");
    user.type("runTags", "keep, <b>");
    user.type("runNotes", "the violin one");
    user.click("saveLabels");
    VERIFY_SHOWS(user, "runTable", "wide|Finished|keep, <b>|6|");
    const QHeaderView *header = user.find<QTreeView>("runTable")->header();
    for (int click = 0; click < 2; ++click) {
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {20, 8});
        QCOMPARE(user.text("runTable").starts_with("wide"), header->sortIndicatorOrder() == Qt::DescendingOrder);
    }
    user.photograph("history");

    user.clickRow("runTable", "rank-2", Qt::ControlModifier);
    user.click("compareRuns");
    QTRY_VERIFY(user.points("compare.lossChart", 0) == 6 && user.points("compare.lossChart", 2) == 6);
    user.type("compareModel", "model\r");
    user.clickRow("comparedModels", "model");
    user.click("makeFirst");
    user.type("compareData", "rows.jsonl");
    user.type("compareRowCount", "4\t");
    user.photograph("compare-curves");
    user.click("compare");
    const double loss = cli("eval wide@best --data rows.jsonl --rows 4").lines.at(0)["loss"];
    VERIFY_SHOWS(user, "compareScores", "wide@3|Loss|" + QString::number(loss, 'f', 4).toStdString());
    VERIFY_CONTAINS(user.text("compareSettings"), "Rank|");
    user.photograph("compare-scores");
    user.choose("compareTabs", "Answers");
    VERIFY_SHOWS(user, "answer", "model (loss");
    user.choose("compareTabs", "Weights");
    VERIFY_SHOWS(user, "movement", "wide@3: up to");
    user.click("exportResult");
    Driver::clickMenu("A report");
    Driver::pickFile(box / "report.html");
    VERIFY_SHOWS(user, "compareStatus", "Saved as");
    VERIFY_CONTAINS(bytesOf("report.html"), "How far the weights of wide@3 moved");

    user.openRuns("All runs");
    user.type("runSearch", "VIOLIN");
    QCOMPARE(user.find<QTreeView>("runTable")->model()->rowCount(), 1);
    user.clickRow("runTable", "wide");
    user.click("cloneRun");
    QCOMPARE(user.text("adapter.rank"), "8");
    user.openRuns("All runs");
    user.click("trashRuns");
    user.click("confirm");
    QTRY_VERIFY(user.text("runTable").empty() && fs::exists("share/Trash/files/job-rank-8/run.json"));
}

void WorkbenchTest::thePlaygroundSetsThoughtsAndCallsApart()
{
    const Sandbox box;
    box.addTrainingJob();
    box.write("model/chat_template.jinja", "{% for m in messages %}{{ m.content }}<|im_end|>{% endfor %}"
                                           "{{ '<think>' if add_generation_prompt and enable_thinking }}");
    box.write("taught.jsonl", jsonLine({{"prompt", "a"}, {"response", "<think>Hm</think>So<tool_call>f</tool_call>"}})
                                  + jsonLine({{"prompt", "a"}, {"response", "No"}}));
    QCOMPARE(cli("train recipe.yaml data.train=taught.jsonl data.eval=none adapter.kind=none train.steps=150").exitCode,
             0);
    Driver user;
    user.click("playgroundPageButton");
    QTRY_VERIFY(user.find<QComboBox>("rightModel")->currentText().contains("step 150"));
    user.type("maxTokens", "60\t");
    const auto ask = [&] {
        user.click("newChat");
        user.type("prompt", "a");
        user.click("generate");
        Driver::await([&] { return user.find("generate")->isVisible(); }, "the answers");
        return user.text("rightText");
    };
    QCOMPARE(ask(), "So");
    QCOMPARE(user.text("rightCalls"), "Calls f({})");
    QCOMPARE(user.text("rightThought"), "");
    user.click("rightFold");
    QCOMPARE(user.text("rightThought"), "Hm");
    user.photograph("playground-thinking");
    user.choose("chatThinking", "Thinking off");
    QCOMPARE(ask(), "No");
}

void WorkbenchTest::thePlaygroundChatsAndVotes()
{
    const Sandbox box;
    box.addTrainingJob();
    QCOMPARE(cli("train recipe.yaml train.steps=60").exitCode, 0);
    Driver user;
    user.click("playgroundPageButton");
    QTRY_VERIFY(user.find<QComboBox>("rightModel")->currentText().contains("step 60"));
    user.choose("columnCount", "3");
    user.type("thirdModel", "job@30");
    user.type("maxTokens", "3\t");
    user.type("systemPrompt", "Be");
    const auto ask = [&](const QString &prompt) {
        user.type("prompt", prompt);
        user.click("generate");
        Driver::await([&] { return user.find("generate")->isVisible(); }, "the answers");
    };
    ask("One");
    ask("Two");
    VERIFY_SHOWS(user, "thirdStatus", "s per 100");
    Json request{{"model", "job"}, {"max_tokens", 3}, {"messages", {{{"role", "system"}, {"content", "Be"}}}}};
    std::string chat;
    double probability = 0;
    for (const std::string prompt : {"One", "Two"}) {
        request["messages"].push_back({{"role", "user"}, {"content", prompt}});
        const std::vector<Json> events = cli("serve", QByteArray::fromStdString(jsonLine(request))).lines;
        request["messages"].push_back({{"role", "assistant"}, {"content", events.back()["text"]}});
        chat = events.back()["text"];
        probability = events.at(events.size() - 2)["probability"];
    }
    user.choose("colouring", "Shade");
    QCOMPARE(user.text("rightText"), chat);
    const auto lastFormat = [&] {
        QTextCursor end(user.find<QTextEdit>("rightText")->document());
        end.movePosition(QTextCursor::End);
        return end.charFormat();
    };
    QCOMPARE(lastFormat().toolTip(), QString("Probability %1%").arg(100 * probability, 0, 'f', 1));
    user.choose("colouring", "Mark");
    QCOMPARE(lastFormat().background().color(), Theme::colors().selection);
    user.click("regenerate");
    user.click("promptFile");
    QCOMPARE(user.text("rightText"), chat);
    Driver::pickFile(box.write("prompts.txt", "First\nSecond\n"));
    QTRY_VERIFY_WITH_TIMEOUT(
        std::ranges::count(user.window.findChildren<QLabel *>("askedPrompt"), "Second", &QLabel::text) == 1, 60'000);

    QTRY_VERIFY(user.find("generate")->isVisible());
    user.choose("chatMode", "Raw");
    user.choose("chatLoading", "4-bit, on");
    ask("the");
    QCOMPARE(user.text("rightText"), cli("generate job --prompt the --raw --max-tokens 3 --quantize nf4 --device cpu")
                                         .lines.at(0)["text"]
                                         .get<std::string>());

    user.choose("chatMode", "Chat");
    user.choose("columnCount", "2");
    user.click("voteBlind");
    ask("Three");
    QVERIFY(!user.find("leftModel")->isVisible() && user.text("leftStatus").empty());
    user.photograph("blind");
    user.click("leftVote");
    const Json vote = parseJson(bytesOf("home/votes.jsonl"));
    const Json tuned =
        cli("generate job --prompt Three --system Be --max-tokens 3 --quantize nf4 --device cpu").lines.at(0)["text"];
    QVERIFY(vote[user.text("playgroundNote").find("step 60") != std::string::npos ? "chosen" : "rejected"] == tuned);
    user.click("trainOnAnswers");
    user.type("guided.model.id", "model");
    const auto isLoaded = [&] { return user.window.findChild<ChatClient *>()->findChild<QProcess *>() != nullptr; };
    QVERIFY(isLoaded());
    user.type("train.steps", "1000000");
    user.click("startRun");
    VERIFY_SHOWS(user, "runLog", "margin");
    QTRY_VERIFY(!isLoaded());
}

QTEST_MAIN(WorkbenchTest)
#include "test_workbench.moc"
