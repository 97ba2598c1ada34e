// Several processes on this computer, and commands of the user's own.

#include "core/base/strings.h"
#include "tests/support/sandbox.h"

#include <QTest>

#include <cmath>
#include <csignal>

using namespace luthier;
using namespace luthier::test;

class WorkersTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void severalGiveTheNumbersOfOne_data();
    void severalGiveTheNumbersOfOne();
    void aCheckpointResumesOnAnotherNumber();
    void aKilledWorkerCostsNothing();
    void aWorkersFailureIsTheRuns();
    void aCommandIsRetriedAndPlotted();
    void aCommandCanBeStopped();
};

namespace {

const QString job = "train recipe.yaml train.learning_rate=0.002 ";
const QString sharded = "adapter.kind=none train.sharded=true ";

/// The first figure in which two runs differ by more than rounding, or nothing.
std::string differenceOf(const fs::path &run, const fs::path &reference)
{
    for (const char *kind : {"train", "eval"}) {
        const std::vector<Json> lines = readMetrics(run, kind);
        const std::vector<Json> wanted = readMetrics(reference, kind);
        if (lines.size() != wanted.size() || lines.empty())
            return luthier::tr("%1 lines of the kind %2, not %3", lines.size(), kind, wanted.size());
        for (size_t index = 0; index < lines.size(); ++index) {
            for (const char *key : {"step", "loss", "grad_norm", "tokens", "margin", "accuracy", "reward", "kl"}) {
                const double value = wanted[index].value(key, 0.0);
                if (!(std::abs(lines[index].value(key, 0.0) - value) <= 1e-4 * std::max(1.0, std::abs(value))))
                    return luthier::tr("%1: %2, not %3", key, lines[index].dump(), wanted[index].dump());
            }
        }
    }
    return {};
}

Json statusOf(const fs::path &run)
{
    return fs::exists(run / "run.json") ? readJsonFile(run / "run.json") : Json::object();
}

} // namespace

void WorkersTest::severalGiveTheNumbersOfOne_data()
{
    QTest::addColumn<QString>("settings");
    QTest::addColumn<int>("processes");
    QTest::newRow("LoRA") << "adapter.dropout=0.1" << 2;
    QTest::newRow("an idle worker") << "train.batch_size=2 adapter.kind=none" << 3;
    QTest::newRow("DPO") << asDpo << 2;
    QTest::newRow("GRPO") << asGrpo << 2;
    QTest::newRow("pre-training") << asPretraining + "model.from_scratch=same" << 2;
    QTest::newRow("sharded, in uneven rounds") << sharded + "train.micro_batch_tokens=64" << 3;
    QTest::newRow("sharded, recomputed") << sharded + "train.checkpointing=true train.sample_prompts=Hi" << 2;
    QTest::newRow("sharded DPO") << sharded + asDpo << 2;
    QTest::newRow("sharded GRPO") << sharded + asGrpo << 2;
}

void WorkersTest::severalGiveTheNumbersOfOne()
{
    QFETCH(const QString, settings);
    QFETCH(const int, processes);
    const Sandbox box;
    box.addTrainingJob();
    QCOMPARE(cli(job + settings + " --out one").exitCode, 0);
    const CliResult result = cli(job + settings + QString(" train.processes=%1 --out many").arg(processes));
    QVERIFY2(result.exitCode == 0, result.errors.c_str());
    VERIFY_CONTAINS(bytesOf("many/log.txt"), luthier::tr("%1 workers share", processes));
    QCOMPARE(differenceOf("many", "one"), "");
}

void WorkersTest::aCheckpointResumesOnAnotherNumber()
{
    const Sandbox box;
    box.addTrainingJob();
    QCOMPARE(cli(job + sharded + "--out one").exitCode, 0);
    QCOMPARE(cli(job + sharded + "train.processes=2 --out many").exitCode, 0);
    for (const QString count : {"3", "1"}) {
        fs::remove_all("many/checkpoints/step-000006");
        QCOMPARE(cli("resume many train.processes=" + count).exitCode, 0);
        QCOMPARE(differenceOf("many", "one"), "");
    }
    QCOMPARE(statusOf("many")["attempt"].get<int>(), 3);
}

void WorkersTest::aKilledWorkerCostsNothing()
{
    const Sandbox box;
    box.addTrainingJob();
    const QString longer = job + "train.steps=300 train.save_every=10 train.eval_every=100 train.processes=2 ";
    QCOMPARE(cli(longer + "--out calm").exitCode, 0);

    const auto process = startCli(longer + "train.retries=1 --out hit");
    for (const auto &[victim, step] : {std::pair{"hit/workers/1", 25U}, {"hit", 100U}}) {
        QVERIFY(QTest::qWaitFor([&] { return readMetrics("hit", "train").size() >= step; }, 60'000));
        QCOMPARE(::kill(statusOf(victim).at("pid"), SIGKILL), 0);
    }
    QVERIFY(process->waitForFinished(120'000));
    QCOMPARE(process->exitCode(), 0);
    VERIFY_CONTAINS(bytesOf("hit/log.txt"), "Worker 1 was killed");
    VERIFY_CONTAINS(bytesOf("hit/log.txt"), "Worker 0 was killed");
    QCOMPARE(differenceOf("hit", "calm"), "");
    const fs::path weights = "checkpoints/step-000300/adapter_model.safetensors";
    QVERIFY(bytesOf("hit" / weights) == bytesOf("calm" / weights));

    QCOMPARE(cli(longer + "train.steps=100000 --detach --out stopped").exitCode, 0);
    QTRY_VERIFY_WITH_TIMEOUT(readMetrics("stopped", "train").size() > 3, 60'000);
    QCOMPARE(cli("stop stopped").exitCode, 0);
    QCOMPARE(statusOf("stopped")["state"].get<std::string>(), "stopped");
    QCOMPARE(cli("checkpoints stopped").lines.back()["step"].get<size_t>(), readMetrics("stopped", "train").size());
}

void WorkersTest::aWorkersFailureIsTheRuns()
{
    const Sandbox box;
    box.addTrainingJob();
    // Only the second worker's program fails, which is no reason to try again.
    fs::permissions(box.write("judge.sh",
                              "#!/bin/sh\ngrep -q '\"place\":1' /proc/$PPID/cmdline && echo no cheese >&2 && "
                              "exit 3\nwhile read -r line; do echo 1; done"),
                    fs::perms::owner_all);
    const CliResult result = cli(job + asGrpo + "reward.program=judge.sh train.processes=2 --out run");
    QCOMPARE(result.exitCode, 1);
    VERIFY_CONTAINS(result.errors, "no cheese");
    QCOMPARE(statusOf("run")["attempt"].get<int>(), 1);
}

void WorkersTest::aCommandIsRetriedAndPlotted()
{
    const Sandbox box;
    box.write("a $folder/train.sh", R"(echo "$1 in attempt $LUTHIER_ATTEMPT, with ${#TOKEN} letters"
        echo '{"step": 1, "train/loss": 3, "lr": 0.5}' >>m.jsonl
        echo '{"step": 2, "train/loss": NaN}' >>m.jsonl
        [ "$LUTHIER_ATTEMPT" = 2 ] || exit 7
        printf 'not JSON\n{"step": 2, "train/loss": 2}\n{"step": "2", "eval_loss": "2.5"}' >>m.jsonl)");
    fs::create_directory_symlink("a $folder", "work");
    qputenv("TOKEN", "hush-hush");
    const QString launch = "command --folder work --metrics m.jsonl --env TOKEN --json ";
    const CliResult failed = cli(launch + "-- sh train.sh $HOME;'");
    QCOMPARE(failed.exitCode, 1);
    VERIFY_CONTAINS(failed.errors, "ended with code 7");

    QCOMPARE(cli(launch + "--name again --retries 1 -- sh train.sh $HOME;'").exitCode, 0);
    const fs::path run = box / "home/runs/again";
    VERIFY_CONTAINS(bytesOf(run / "log.txt"), "$HOME;' in attempt 2, with 9 letters");
    const std::vector<Json> steps = readMetrics(run, "train");
    QCOMPARE(steps.size(), 2U);
    QVERIFY(steps[0]["loss"] == 3 && steps[0]["learning_rate"] == 0.5 && steps[1]["loss"] == 2);
    QVERIFY(readMetrics(run, "eval").at(0)["loss"] == 2.5);
    for (const fs::directory_entry &entry : fs::recursive_directory_iterator(run))
        QVERIFY2(!entry.is_regular_file() || !contains(bytesOf(entry), "hush-hush"), entry.path().c_str());
}

void WorkersTest::aCommandCanBeStopped()
{
    const Sandbox box;
    box.write("wait.sh", "trap 'echo saving; exit 1' TERM; sleep 600 & echo $! >child; echo ready; wait");
    QCOMPARE(cli("command --detach --retries 3 --json -- sh wait.sh").exitCode, 0);
    const fs::path run = box / "home/runs/command";
    QTRY_VERIFY_WITH_TIMEOUT(contains(bytesOf(run / "log.txt"), "ready"), 60'000);
    QCOMPARE(cli("stop command").exitCode, 0);
    QCOMPARE(statusOf(run)["state"].get<std::string>(), "stopped");
    VERIFY_CONTAINS(bytesOf(run / "log.txt"), "saving");
    QTRY_VERIFY(!fs::exists(luthier::tr("/proc/%1/cwd", trimmed(bytesOf("child")))));
}

QTEST_MAIN(WorkersTest)
#include "test_workers.moc"
