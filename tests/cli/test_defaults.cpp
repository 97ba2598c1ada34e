#include "core/base/strings.h"
#include "tests/support/sandbox.h"
#include "tests/support/tinymodel.h"

using namespace luthier;
using namespace luthier::test;

class DefaultsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aboutTenCheckpointsAreKeptAndEvaluationIsCheap();
    void aCheckpointThatWasAskedForIsKept();
    void aRunThatCannotFitIsRefusedUnlessForced();
    void theLengthStaysWithinTheMemory();
    void aCheckpointThatS3CannotTakeIsRefused();
    void aRunThatDivergedSaysSo();
};

namespace {

std::vector<int> stepsKept(const QString &run)
{
    std::vector<int> steps;
    for (const Json &line : cli("checkpoints " + run).lines) {
        if (line["best"] == false || line["step"].get<int>() % 30 == 0)
            steps.push_back(line["step"]);
    }
    return steps;
}

} // namespace

void DefaultsTest::aboutTenCheckpointsAreKeptAndEvaluationIsCheap()
{
    const Sandbox box;
    box.addTrainingJob();
    const QString job =
        "train model.id=model data.train=rows.jsonl data.eval=0.5 train.steps=300 train.batch_size=2 train.threads=1 ";
    const std::vector<int> tenths{30, 60, 90, 120, 150, 180, 210, 240, 270, 300};
    QCOMPARE(cli(job + "--out plain").exitCode, 0);
    QCOMPARE(stepsKept("plain"), tenths);
    const std::vector<Json> evaluations = readMetrics("plain", "eval");
    QCOMPARE_GT(evaluations.size(), 2U);
    QCOMPARE_LE(evaluations.size() * evaluations[0]["rows"].get<size_t>(), 300U * 2 / 10);

    QCOMPARE(cli(job + "train.save_every=10 --out often").exitCode, 0);
    QCOMPARE(readMetrics("often", "save").size(), 30U);
    QCOMPARE(stepsKept("often"), tenths);
}

void DefaultsTest::aCheckpointThatWasAskedForIsKept()
{
    const Sandbox box;
    box.addTrainingJob();
    QCOMPARE(cli("train model.id=model data.train=rows.jsonl train.steps=1000000 train.threads=1 --detach --out run")
                 .exitCode,
             0);
    const Json first = cli("save run").lines.at(0)["step"];
    const Json second = cli("save run").lines.at(0)["step"];
    cli("save run");
    cli("stop run");
    const std::vector<Json> kept = cli("checkpoints run").lines;
    QVERIFY(kept.at(0)["step"] == first && kept.at(1)["step"] == second);
}

void DefaultsTest::aRunThatCannotFitIsRefusedUnlessForced()
{
    const Sandbox box;
    box.addTrainingJob();
    const QString huge =
        "model.id=model method=pretrain model.from_scratch=100m data.train=synthetic train.batch_size=2048 "
        "train.micro_batch_tokens=100000000 data.max_length=512 train.steps=1 name=huge ";
    const CliResult refused = cli("train " + huge);
    QCOMPARE(refused.exitCode, 2);
    VERIFY_CONTAINS(refused.errors, "With train.micro_batch_tokens=");
    VERIFY_CONTAINS(refused.errors, "--force");
    QVERIFY(!fs::exists("home/runs"));

    // No disk holds a billion checkpoints. A queued run is refused when its turn comes.
    const QString endless = "recipe.yaml train.steps=1000000000 train.save_every=1 train.keep_last=all ";
    VERIFY_CONTAINS(cli("train " + endless).errors, "With train.keep_last=");
    QCOMPARE(cli("queue add " + endless).exitCode, 0);
    const auto state = [] {
        const std::vector<Json> runs = cli("runs").lines;
        return runs.empty() ? Json() : runs[0]["state"];
    };
    QTRY_VERIFY_WITH_TIMEOUT(state() == "failed", 60'000);
    QVERIFY(!contains(bytesOf("home/runs/job/log.txt"), "Computing on"));
    QCOMPARE(cli("train " + endless + "--force --detach --out forced").exitCode, 0);
    QTRY_VERIFY_WITH_TIMEOUT(!readMetrics("forced", "train").empty(), 60'000);
}

void DefaultsTest::theLengthStaysWithinTheMemory()
{
    const Sandbox box;
    // A token of this model takes over a megabyte, so that no computer holds the long row.
    writeTinyModel("deep", {{"hidden_size", 8},
                            {"intermediate_size", 50'000},
                            {"num_hidden_layers", 8},
                            {"max_position_embeddings", 1'000'000}});
    const std::string shortRow = jsonLine({{"prompt", "a"}, {"response", "b"}});
    const std::string rows = jsonLine({{"prompt", "a"}, {"response", std::string(900'000, 'b')}});
    const auto check = [&](int shortRows) {
        std::string all = rows;
        for (int row = 0; row < shortRows; ++row)
            all += replaceAll(shortRow, "\"a\"", filled("\"%1\"", row));
        box.write("rows.jsonl", all);
        return cli("check model.id=deep data.train=rows.jsonl adapter.rank=1 train.micro_batch_tokens=32 --speed skip");
    };
    const CliResult few = check(60);
    VERIFY_CONTAINS(few.errors, "as the longest rows would need more memory");
    QCOMPARE(few.exitCode, 0);
    const CliResult many = check(10);
    VERIFY_CONTAINS(many.errors, "more memory than is free");
    QCOMPARE(many.exitCode, 1);
}

void DefaultsTest::aCheckpointThatS3CannotTakeIsRefused()
{
    const Sandbox box;
    box.addTrainingJob();
    Json shape = readJsonFile("model/config.json");
    shape.update(
        {{"hidden_size", 5120}, {"intermediate_size", 13824}, {"num_hidden_layers", 52}, {"num_attention_heads", 40}});
    writeJsonFile("large.json", shape);
    const QString job =
        "model.id=model method=pretrain model.from_scratch=large.json data.train=synthetic train.bucket=s3://b/run ";
    QCOMPARE(cli("queue pause").exitCode, 0);
    const CliResult refused = cli("queue add --force " + job);
    QCOMPARE(refused.exitCode, 2);
    VERIFY_CONTAINS(refused.errors, "sent to S3 can have at most 105 GB");
    QCOMPARE(cli("queue add " + job + "train.optimizer=adamw8bit").exitCode, 0);
}

void DefaultsTest::aRunThatDivergedSaysSo()
{
    const Sandbox box;
    box.addTrainingJob();
    const CliResult typo = cli("train recipe.yaml train.learning_rate=2e4");
    QCOMPARE(typo.exitCode, 2);
    VERIFY_CONTAINS(typo.errors, "Did you mean 2e-4?");

    const CliResult wild = cli("train recipe.yaml train.learning_rate=1 adapter.kind=none train.steps=3 --out wild");
    QCOMPARE(wild.lines.back()["state"].get<std::string>(), "diverged");
    QCOMPARE(cli("runs").lines.at(0)["state"].get<std::string>(), "diverged");
    VERIFY_CONTAINS(cli("status wild").lines.at(0)["notices"].dump(), "lower train.learning_rate");
    QCOMPARE(cli("train recipe.yaml").lines.back()["state"].get<std::string>(), "finished");
}

QTEST_GUILESS_MAIN(DefaultsTest)
#include "test_defaults.moc"
