#include "core/base/strings.h"
#include "core/base/system.h"
#include "tests/support/sandbox.h"
#include "tests/support/tinymodel.h"
#include <QtTest>
#include <csignal>

using namespace luthier;
using namespace luthier::test;

class WorkbenchTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void checkPredictsAndFindsWhatFits();
    void runningOutOfMemoryHalvesTheMicroBatch();
    void theQueueKeepsItsOrderAndSurvivesAReboot();
    void aRunIsProfiledLabelledAndTrashed();
    void compareAgreesWithEval();
    void votesBecomeDataForDpo();
    void generatingLeavesARunItsMemory();
};

namespace {

Json statusOf(const QString &run)
{
    const CliResult result = cli("status " + run);
    return result.lines.empty() ? Json{{"state", result.errors}, {"step", 0}} : result.lines[0];
}

} // namespace

void WorkbenchTest::checkPredictsAndFindsWhatFits()
{
    const Sandbox box;
    box.addTrainingJob();
    for (const QString &method : {QString(), asDpo, asGrpo, asPretraining}) {
        const CliResult result = cli("check recipe.yaml " + method);
        QVERIFY2(result.exitCode == 0, result.errors.c_str());
        const Json &report = result.lines.at(0);
        QVERIFY(report["ok"] == true && report["problems"].empty() && report["seconds"] > 0
                && report["memory_bytes"] > 0);
    }
    QVERIFY(!fs::exists("home/runs"));
    const CliResult bad = cli("check recipe.yaml data.train=absent.jsonl");
    QVERIFY(bad.exitCode == 2 && bad.lines.at(0)["ok"] == false);
    VERIFY_CONTAINS(cli("check recipe.yaml --out model --speed skip").lines.at(0)["problems"].at(0).get<std::string>(),
                    "not an empty folder");

    const QString huge =
        "check model.id=model method=pretrain model.from_scratch=100m data.train=synthetic train.batch_size=4096 "
        "train.micro_batch_tokens=100000000 data.max_length=512 train.steps=1 --speed skip ";
    const CliResult tooBig = cli(huge);
    QVERIFY(tooBig.exitCode == 1 && tooBig.lines.at(0)["memory_bytes"] > 5e11);
    VERIFY_CONTAINS(tooBig.errors, "only by rounding");
    const CliResult fitted = cli(huge + "--fit");
    QVERIFY(fitted.exitCode == 0 && fitted.lines.at(0)["memory_bytes"] < fitted.lines[0]["free_bytes"]);
    QVERIFY(fitted.lines[0]["fit"].size() == 1 && fitted.lines[0]["fit"].contains("train.micro_batch_tokens"));
}

void WorkbenchTest::runningOutOfMemoryHalvesTheMicroBatch()
{
    const Sandbox box;
    box.addTrainingJob();
    writeTinyModel("wide", {{"intermediate_size", 16384}, {"max_position_embeddings", 8192}});
    const QString job = "train model.id=wide method=pretrain data.train=synthetic train.steps=2 train.device=cpu "
                        "train.threads=1 model.precision=fp32 ";
    const auto confined = [](const QString &command) {
        QProcess shell;
        shell.start("sh", QStringList{"-c", "ulimit -d 800000; exec \"$0\" \"$@\"", cliProgram().c_str()}
                              + command.split(' '));
        shell.waitForFinished(120'000);
        return (shell.readAllStandardOutput() + shell.readAllStandardError()).toStdString();
    };
    const QString batch = job + "data.max_length=64 train.batch_size=32 ";
    const std::string log = confined(batch + "train.micro_batch_tokens=2048 --out halved");
    VERIFY_CONTAINS(std::string(log), "Memory ran out. Trying 1024 tokens");
    VERIFY_CONTAINS(std::string(log), "is finished");
    QVERIFY(!contains(bytesOf("halved/recipe.yaml"), "2048"));
    QCOMPARE(cli(batch + "train.micro_batch_tokens=128 --out small").exitCode, 0);
    for (const char *key : {"loss", "grad_norm"})
        QCOMPARE_LT(std::abs(readMetrics("halved", "train").at(1)[key].get<double>()
                                 / readMetrics("small", "train").at(1)[key].get<double>()
                             - 1),
                    1e-5);

    writeTinyModel("deep", {{"intermediate_size", 16384}, {"max_position_embeddings", 8192}, {"num_hidden_layers", 4}});
    VERIFY_CONTAINS(confined(job + "model.id=deep data.max_length=8192 train.batch_size=1"),
                    "Resume with train.checkpointing=true");
}

void WorkbenchTest::theQueueKeepsItsOrderAndSurvivesAReboot()
{
    const Sandbox box;
    box.addTrainingJob();
    QCOMPARE(cli("queue add recipe.yaml --sweep adapter.rank=4,0").exitCode, 2);
    QCOMPARE(cli("queue add recipe.yaml --sweep dpo.beta=1,2").exitCode, 2);
    QCOMPARE(cli("queue pause").lines.size(), 0U);
    QCOMPARE(cli("queue add recipe.yaml --tags a,b --sweep adapter.rank=2,4 train.seed=1,2").lines.size(), 4U);
    cli("queue add recipe.yaml name=long train.steps=1000000 train.save_every=5");
    for (const char *command : {"queue move 5 1", "queue remove 2", "queue remove 3", "queue move 4 2"})
        QCOMPARE(cli(command).exitCode, 0);
    QVERIFY(!fs::exists("home/runs"));

    // A reboot ends the agent and the run at once.
    cli("queue start");
    QTRY_VERIFY_WITH_TIMEOUT(statusOf("long")["step"] > 5, 60'000);
    cli("queue pause");
    QTRY_VERIFY(!File("home/agent.lock", File::Mode::Read).isLockedElsewhere());
    ::kill(statusOf("long")["pid"], SIGKILL);
    QTRY_VERIFY(statusOf("long")["state"] == "interrupted");
    cli("queue start");
    QTRY_VERIFY_WITH_TIMEOUT(statusOf("long")["attempt"] == 2, 60'000);
    QCOMPARE(cli("runs").lines.size(), 1U);
    cli("stop long");

    QTRY_VERIFY_WITH_TIMEOUT(cli("queue list").lines.empty(), 60'000);
    const std::vector<Json> runs = cli("runs").lines;
    QCOMPARE(runs.size(), 3U);
    QCOMPARE(runs[0]["name"].get<std::string>(), "job-rank-2-seed-1");
    QVERIFY(runs[0]["state"] == "finished" && runs[1]["state"] == "finished"
            && runs[0]["created"] > runs[1]["heartbeat"]);
    QVERIFY(runs[1]["labels"]["swept"]["adapter.rank"] == "4" && runs[1]["labels"]["tags"].size() == 2);
    VERIFY_CONTAINS(bytesOf("home/runs/job-rank-4-seed-2/recipe.yaml"), "rank: 4");
}

void WorkbenchTest::aRunIsProfiledLabelledAndTrashed()
{
    const Sandbox box;
    box.addTrainingJob();
    QCOMPARE(cli("train recipe.yaml train.steps=1000000 train.save_every=0 --detach").exitCode, 0);
    const Json profile = cli("profile job --steps 6").lines.at(0);
    QCOMPARE(profile["last_step"].get<int>() - profile["first_step"].get<int>(), 5);
    double own = 0;
    for (const Json &operation : profile["operations"])
        own += operation["own_s"].get<double>();
    QVERIFY(own > 0 && own <= profile["seconds"]);
    VERIFY_CONTAINS(profile["operations"].dump(), "matrix product");
    QVERIFY(readJsonFile(profile["trace"].get<std::string>())["traceEvents"].at(100)["ph"] == "X");
    VERIFY_CONTAINS(cli("delete job").errors, "Stop it first");
    cli("stop job");

    const std::vector<Json> steps = readMetrics("home/runs/job", "train");
    for (const int step : {1, 4, 6}) { // the first, the short one at an epoch's end, and one of the second epoch
        int tokens = 0;
        for (const Json &row : cli(QString("batch job %1").arg(step)).lines)
            tokens += row["tokens"].get<int>();
        QCOMPARE(tokens, steps.at(step - 1)["tokens"].get<int>());
    }
    double phases = 0;
    for (const char *key : {"data_s", "forward_s", "backward_s", "optimizer_s"})
        phases += steps[1][key].get<double>();
    QCOMPARE_LE(phases, 1.001 * steps[1]["tokens"].get<double>() / steps[1]["tokens_per_s"].get<double>());
    const Json status = statusOf("job");
    QVERIFY(status["recent"]["mfu"] > 0 && !status["bottleneck"].get<std::string>().empty()
            && status["train_seconds"] > 0);
    QVERIFY(steps[1].contains("power_w") != status["unavailable"].contains("power_w"));

    QCOMPARE(cli("label job --name best --tags x,y --notes=good").exitCode, 0);
    QCOMPARE(cli("train recipe.yaml name=child model.id=best train.steps=1").exitCode, 0);
    VERIFY_CONTAINS(cli("label child --name best").errors, "Another run");
    VERIFY_CONTAINS(cli("delete best").errors, "start of child");
    QVERIFY(cli("delete child").exitCode == 0 && cli("delete best").exitCode == 0 && cli("runs").lines.empty());
    VERIFY_CONTAINS(bytesOf("share/Trash/files/job/labels.json"), "good");
}

void WorkbenchTest::compareAgreesWithEval()
{
    const Sandbox box;
    box.addTrainingJob();
    box.write("near.jsonl", replaceAll(bytesOf("rows.jsonl"), "Count", "count"));
    QCOMPARE(cli("train recipe.yaml data.train=near.jsonl data.eval=rows.jsonl adapter.targets=[v_proj]").exitCode, 0);
    QCOMPARE(cli("train recipe.yaml data.train=near.jsonl data.eval=rows.jsonl name=<b> adapter.rank=4").exitCode, 0);
    const Json result =
        cli("compare job@0 job <b>@3 --score --max-tokens 4 --precision fp32 --html out.html").lines.at(0);
    const Json &base = result["models"][0];
    const Json &tuned = result["models"][1];
    QVERIFY(tuned["label"] == "job@6"
            && tuned["loss"] == cli("eval job --data rows.jsonl --precision fp32").lines.at(0)["loss"]);
    QCOMPARE_LT(std::abs(tuned["loss_change"].get<double>() - tuned["loss"].get<double>() + base["loss"].get<double>()),
                1e-9);
    QVERIFY(tuned["loss_change_interval"][0] < tuned["loss_change"]
            && tuned["loss_change"] < tuned["loss_change_interval"][1]);
    const Json &row = tuned["changed_rows"].at(0);
    QVERIFY(row["better"] == true && row["own"]["loss"] < row["first"]["loss"] && row["own"].contains("reply"));
    QVERIFY(result["differences"].size() == 2 && result["differences"]["adapter.rank"][1] == "4");
    for (size_t module = 0; module < 7; ++module)
        QCOMPARE(tuned["movement"]["layers"][1].at(module) > 0, tuned["movement"]["modules"][module] == "v_proj");

    const std::string html = bytesOf("out.html");
    QVERIFY(contains(html, "&lt;b&gt;@3") && contains(html, "<polyline") && !contains(html, "<b>@3")
            && !contains(html, "src="));
    writeTinyModel("other", {{"intermediate_size", 24}});
    VERIFY_CONTAINS(cli("compare model other").lines.at(0)["notices"].dump(), "weights cannot be compared");
}

void WorkbenchTest::votesBecomeDataForDpo()
{
    const Sandbox box;
    box.addTrainingJob();
    QCOMPARE(cli("train recipe.yaml").exitCode, 0);
    box.write("prompts.txt", "\xEF\xBB\xBFOne\r\n\r\nTwo\r\nThree\r\n");
    const QString asking = " --prompts prompts.txt --max-tokens 6 --system Be";
    const std::vector<Json> votes = cli("vote job@0 job --out votes.jsonl" + asking, "1\n\n7\n2\n").lines;
    QVERIFY(votes.size() == 2 && votes[1]["prompt"] == "Three");
    const Json answer = cli("generate " + QString::fromStdString(votes[0]["winner"]) + asking).lines.at(0);
    QVERIFY(parseJson(split(bytesOf("votes.jsonl"), "\n")[0])["chosen"] == answer["text"]);
    QVERIFY(answer["probabilities"].size() == answer["ids"].size() && answer["probabilities"][0] > 0
            && answer["probabilities"][0] < 1);

    // The pair is trained after the very prompt that it answered.
    const Json ids = cli("data recipe.yaml method=dpo data.train=votes.jsonl data.eval=none").lines.at(0)["ids"];
    QVERIFY(std::equal(answer["prompt_ids"].begin(), answer["prompt_ids"].end(), ids.begin()));
}

void WorkbenchTest::generatingLeavesARunItsMemory()
{
    const Sandbox box;
    box.addTrainingJob();
    QCOMPARE(cli("train recipe.yaml").exitCode, 0);
    Json status = readJsonFile("home/runs/job/run.json");
    status.update({{"state", "preparing"}, {"predicted_memory_bytes", 1e15}});
    writeJsonFile("home/runs/job/run.json", status);
    {
        File lock("home/runs/job/run.lock", File::Mode::Append);
        QVERIFY(lock.tryLock());
        VERIFY_CONTAINS(cli("generate model --prompt Hi").errors, "can be spared beside the run");
    }
    const QString asking = "generate model --prompt Hi --max-tokens 1 --device cpu";
    QVERIFY(cli(asking + " --quantize nf4").lines.at(0)["probabilities"] != cli(asking).lines.at(0)["probabilities"]);
}

QTEST_GUILESS_MAIN(WorkbenchTest)
#include "test_workbench.moc"
