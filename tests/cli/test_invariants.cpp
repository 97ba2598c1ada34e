// Four of the six invariants in docs/architecture.md, on the real program. The second is in engine/test_decoder.cpp,
// and the fifth, which needs PEFT, in peers/test_export.py.
#include "core/base/system.h"
#include "tests/support/sandbox.h"
#include "tests/support/tinymodel.h"

#include <csignal>
#include <fcntl.h>
#include <unistd.h>

using namespace luthier;
using namespace luthier::test;

class InvariantsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void anAccumulatedBatchEqualsOneLargeBatch();
    void aResumedRunEqualsTheUninterruptedOne();
    void theTokensTrainedOnAreTheTokensChatSends();
    void aViewerThatIsSlowAbsentOrKilledChangesNothing();
    void recomputingLayersChangesNoNumber();
    void fp16LosesNoStepToItsLossScale();
};

namespace {

constexpr const char *longRun = "train recipe.yaml train.steps=150 train.eval_every=7 train.save_every=40 ";

/// Everything about a finished long run that does not depend on the clock.
std::string outcomeOf(const fs::path &run)
{
    std::string outcome;
    for (const char *kind : {"train", "eval"}) {
        for (Json line : readMetrics(run, kind)) {
            for (const char *key : {"time", "seconds", "tokens_per_s", "memory_bytes", "data_s", "generate_s",
                                    "forward_s", "backward_s", "optimizer_s", "mfu", "cpu_share", "gpu_share",
                                    "energy_j", "power_w", "tokens_per_j", "cache_misses", "memory_bytes_per_s"})
                line.erase(key);
            outcome += jsonLine(line);
        }
    }
    const Json files = readJsonFile(run / "checkpoints/step-000150/manifest.json")["files"];
    return outcome + JsonTable(files).dump();
}

bool waitForStep(const fs::path &run, size_t step)
{
    return QTest::qWaitFor([&] { return readMetrics(run, "train").size() >= step; }, 60'000);
}

} // namespace

void InvariantsTest::anAccumulatedBatchEqualsOneLargeBatch()
{
    for (const QString &method : QStringList{"", "adapter.dropout=0.3", "adapter.kind=none train.learning_rate=0.001",
                                             asPretraining, asDpo, asDpo + "dpo.loss=orpo", asGrpo + "grpo.beta=0.1"}) {
        const Sandbox box;
        box.addTrainingJob();
        QCOMPARE(cli("train recipe.yaml --out whole train.micro_batch_tokens=9999 " + method).exitCode, 0);
        QCOMPARE(cli("train recipe.yaml --out parts train.micro_batch_tokens=1 " + method).exitCode, 0);
        const auto whole = readMetrics("whole", "train");
        const auto parts = readMetrics("parts", "train");
        QCOMPARE(whole.size(), 6U);
        for (size_t step = 0; step < whole.size(); ++step) {
            for (const char *key : {"loss", "grad_norm"}) { // fp32 sums in another order; GRPO's loss can be zero
                const double expected = whole[step][key];
                QCOMPARE_LT(std::abs(parts.at(step)[key].get<double>() - expected), 1e-4 * std::abs(expected) + 1e-12);
            }
        }
    }
}

void InvariantsTest::aResumedRunEqualsTheUninterruptedOne()
{
    for (const QString &method :
         QStringList{"adapter.dropout=0.1", "adapter.kind=none model.precision=bf16",
                     asPretraining + "model.from_scratch=same train.optimizer=adamw8bit",
                     asDpo + "model.quantize=nf4 adapter.dora=true", asGrpo + "grpo.beta=0.1 grpo.iterations=2"}) {
        const Sandbox box;
        box.addTrainingJob();
        QCOMPARE(cli(longRun + method + " --out whole").exitCode, 0);

        // Ended three ways, and at last its newest checkpoint is damaged and its metrics end in a torn line.
        QString command = longRun + method + " --out broken";
        for (const auto &[step, signal] : {std::pair{3, SIGINT}, {25, SIGTERM}, {85, SIGKILL}}) {
            const size_t before = readMetrics("broken", "train").size();
            const auto process = startCli(std::exchange(command, "resume broken"));
            QVERIFY(waitForStep("broken", std::max<size_t>(step, before + 1)));
            ::kill(static_cast<pid_t>(process->processId()), signal);
            QVERIFY(process->waitForFinished());
            const Json run = cli("runs").lines.at(0);
            QCOMPARE(run["state"].get<std::string>(), signal == SIGKILL ? "interrupted" : "stopped");
            QVERIFY(signal == SIGKILL || (process->exitCode() == 0 && run["checkpoints"].back() == run["step"]));
        }
        const int newest = cli("runs").lines.at(0)["checkpoints"].back();
        File(QString("broken/checkpoints/step-%1/optimizer.safetensors").arg(newest, 6, 10, QChar('0')).toStdString(),
             File::Mode::Append)
            .truncate(999);
        File("broken/metrics.jsonl", File::Mode::Append).write(R"({"kind":"tra)");

        QCOMPARE(cli("resume broken").exitCode, 0);
        VERIFY_CONTAINS(bytesOf("broken/log.txt"), "is damaged");
        QCOMPARE(readJsonFile("broken/run.json")["attempt"].get<int>(), 4);
        QCOMPARE(outcomeOf("broken"), outcomeOf("whole"));
    }
}

void InvariantsTest::theTokensTrainedOnAreTheTokensChatSends()
{
    for (const char *chatTemplate : {chatMl, ""}) {
        const Sandbox box;
        box.addTrainingJob();
        writeTinyTokenizer("model", chatTemplate);
        // Encoded whole, this reply's first line break would merge with the prompt's last.
        box.write("rows.jsonl", R"({"prompt": "the-question", "response": "\n\nthe answer"})");
        const Json example = cli("data recipe.yaml data.eval=none").lines.at(0);
        const std::vector<int> ids = example["ids"];
        const std::vector<int> trained = example["trained"];
        const std::vector prompt(ids.begin(), ids.begin() + (std::ranges::find(trained, 1) - trained.begin()));

        QCOMPARE(cli("train recipe.yaml data.eval=none adapter.kind=none train.steps=60").exitCode, 0);
        const Json reply = cli("generate job --prompt the-question").lines.at(0);
        QCOMPARE(reply["prompt_ids"].get<std::vector<int>>(), prompt);
        VERIFY_CONTAINS(reply["text"], "\n\nthe answer");
        QCOMPARE(reply["finish"].get<std::string>(), "stop"); // although EOS is also the pad token

        box.write("pairs.jsonl", R"({"prompt": "the-question", "chosen": "\n\nthe answer", "rejected": "no"})");
        QCOMPARE(cli("data recipe.yaml data.eval=none " + asDpo).lines.at(0)["ids"].get<std::vector<int>>(), ids);
        QCOMPARE(cli("data recipe.yaml data.eval=none " + asGrpo).lines.at(0)["ids"].get<std::vector<int>>(), prompt);
    }
}

void InvariantsTest::recomputingLayersChangesNoNumber()
{
    for (const QString &method :
         QStringList{"adapter.dropout=0.2 model.quantize=int8 ", asPretraining + "adapter.kind=none ", asDpo, asGrpo}) {
        const Sandbox box;
        box.addTrainingJob();
        QCOMPARE(cli("train recipe.yaml --out kept " + method).exitCode, 0);
        QCOMPARE(cli("train recipe.yaml --out recomputed train.offload=both " + method).exitCode, 0);
        QVERIFY(bytesOf("kept/checkpoints/step-000006/optimizer.safetensors")
                == bytesOf("recomputed/checkpoints/step-000006/optimizer.safetensors"));
    }
}

void InvariantsTest::fp16LosesNoStepToItsLossScale()
{
    const Sandbox box;
    box.addTrainingJob();
    const QString command =
        "train recipe.yaml " + asDpo + "dpo.beta=30 train.learning_rate=1e-5 "; // steep enough to overflow
    QCOMPARE(cli(command + "--out wide").exitCode, 0);
    QCOMPARE(cli(command + "--out narrow model.precision=fp16").exitCode, 0);
    QCOMPARE_LT(readJsonFile("narrow/checkpoints/step-000006/luthier_state.json")["loss_scale"].get<double>(), 65536);
    const auto narrow = readMetrics("narrow", "train");
    QCOMPARE(narrow.size(), 6U);
    const double expected = readMetrics("wide", "train")[0]["grad_norm"];
    QCOMPARE_LT(std::abs(narrow[0]["grad_norm"].get<double>() / expected - 1), 0.01); // fp16 keeps 11 bits
}

void InvariantsTest::aViewerThatIsSlowAbsentOrKilledChangesNothing()
{
    const Sandbox box;
    box.addTrainingJob();
    QCOMPARE(cli(longRun + QString("--out absent")).exitCode, 0);

    QCOMPARE(cli(longRun + QString("--out watched --detach")).exitCode, 0);
    const auto viewer = startCli("logs watched --follow");
    QVERIFY(waitForStep("watched", 5));
    viewer->kill();
    viewer->waitForFinished();
    QCOMPARE(cli("logs watched --follow").exitCode, 0);
    QCOMPARE(outcomeOf("watched"), outcomeOf("absent"));

    // Standard output is a small pipe that is never read, and then closed.
    std::array<int, 2> ends{};
    QCOMPARE(::pipe2(ends.data(), O_CLOEXEC), 0);
    ::fcntl(ends[1], F_SETPIPE_SZ, 4096);
    QProcess blocked;
    blocked.setChildProcessModifier([&] { ::dup2(ends[1], STDOUT_FILENO); });
    blocked.start(cliProgram().c_str(), (longRun + QString("--out blocked --json")).split(' '));
    QTRY_VERIFY_WITH_TIMEOUT(fs::exists("blocked/run.json") && readJsonFile("blocked/run.json")["state"] == "finished",
                             60'000);
    QCOMPARE(blocked.state(), QProcess::Running);
    std::ranges::for_each(ends, ::close);
    QVERIFY(blocked.waitForFinished() && blocked.exitStatus() == QProcess::NormalExit && blocked.exitCode() == 0);
    QCOMPARE(outcomeOf("blocked"), outcomeOf("absent"));
}

QTEST_GUILESS_MAIN(InvariantsTest)
#include "test_invariants.moc"
