#include "core/base/strings.h"
#include "tests/support/sandbox.h"

#include <QTest>

#include <cmath>
#include <numbers>

using namespace luthier;
using namespace luthier::test;

class MethodsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aRewardProgramScoresOrStopsTheRun();
    void dpoStartsAtLnTwoAlsoFromACheckpoint();
    void retentionSparesTheBestPinnedAndParents();
    void theHardwareCheckTakesTenSteps();
    void evalAgreesWithTrainingAndJudgesAnswers();
    void anExportIsWholeAndCheckedOrAbsent();
};

void MethodsTest::aRewardProgramScoresOrStopsTheRun()
{
    const Sandbox box;
    box.addTrainingJob();
    const auto withProgram = [&](const std::string &script, const QString &command) {
        fs::permissions(box.write("judge.sh", "#!/bin/sh\n" + script), fs::perms::owner_all);
        return cli(command
                   + " recipe.yaml method=grpo grpo.max_completion_length=4 reward.program=judge.sh "
                     "reward.program_weight=2 reward.timeout=2");
    };
    const CliResult scored = withProgram(
        "while read -r line; do case $line in *'\"completion\":\"yes\"'*) echo 1.5;; *) echo 0;; esac; done",
        "reward --reply yes");
    QCOMPARE(scored.lines.at(0)["reward"].get<double>(), 3);

    for (const auto &[script, words] :
         {std::pair{"read -r line; echo 1; echo out of cheese >&2; exit 3", "out of cheese"},
          {"read -r line; echo high; cat", "high"},
          {"exec sleep 60", "reward.timeout"}}) {
        const CliResult failed = withProgram(script, "train");
        QCOMPARE(failed.exitCode, 1);
        VERIFY_CONTAINS(failed.errors, words);
    }
    QCOMPARE(withProgram("while read -r line; do echo 0; done", "train --out idle").exitCode, 0);
    VERIFY_CONTAINS(readJsonFile("idle/run.json")["warnings"].dump(), "same reward");
}

void MethodsTest::dpoStartsAtLnTwoAlsoFromACheckpoint()
{
    const Sandbox box;
    box.addTrainingJob();
    QCOMPARE(cli("train recipe.yaml").exitCode, 0);
    for (const QString change : {"adapter.rank=16", "adapter.rank=4", "adapter.kind=none"}) {
        QCOMPARE(
            cli("train recipe.yaml model.id=job@6 train.learning_rate=0.002 --out " + change + ' ' + asDpo + change)
                .exitCode,
            0);
        const std::vector<Json> evaluations = readMetrics(change.toStdString(), "eval");
        QCOMPARE_LT(std::abs(evaluations.front()["loss"].get<double>() - std::numbers::ln2), 1e-6);
        QCOMPARE_GT(evaluations.back()["margin"].get<double>(), 0.01);
    }
}

void MethodsTest::retentionSparesTheBestPinnedAndParents()
{
    const Sandbox box;
    box.addTrainingJob();
    // The evaluation rows want the opposite of the training rows, so their loss soon only rises.
    box.write("other.jsonl", R"({"question": "Count to 1.", "answer": "ZZZZZZZZ"})");
    const QString job = "train recipe.yaml data.eval=other.jsonl train.eval_every=2 train.save_every=2 "
                        "train.schedule=constant train.steps=100000 ";
    QCOMPARE(cli(job + "train.early_stopping=3 train.keep_last=1 --out early").exitCode, 0);
    const std::vector<Json> evaluations = readMetrics("early", "eval");
    const auto best =
        std::ranges::min_element(evaluations, {}, [](const Json &line) { return line["loss"].get<double>(); });
    QCOMPARE(evaluations.end() - best, 4);
    QCOMPARE(readJsonFile("early/run.json")["state"].get<std::string>(), "finished");
    const std::vector<Json> kept = cli("checkpoints early").lines;
    QCOMPARE(kept.size(), 2U);
    QVERIFY(kept[0]["best"] == true && kept[0]["step"] == std::max(2, (*best)["step"].get<int>()));

    QCOMPARE(cli("train recipe.yaml data.eval=none train.steps=100000 train.save_every=0 train.keep_last=1 --detach "
                 "--out long")
                 .exitCode,
             0);
    const auto save = [] { return QString::number(cli("save long").lines.at(0)["step"].get<int>()); };
    const QString pinned = save();
    QCOMPARE(cli("checkpoints long --pin " + pinned).exitCode, 0);
    const QString parent = save();
    QCOMPARE(cli("train recipe.yaml train.steps=1 model.id=long@" + parent).exitCode, 0);
    save();
    const QString last = save();
    QTRY_COMPARE(cli("checkpoints long").lines.size(), 3U);
    QStringList steps;
    for (const Json &line : cli("checkpoints long").lines)
        steps << QString::number(line["step"].get<int>());
    QCOMPARE(steps, (QStringList{pinned, parent, last}));
}

void MethodsTest::theHardwareCheckTakesTenSteps()
{
    const Sandbox box;
    box.addTrainingJob();
    box.write("check.yaml",
              "{method: pretrain, model: {id: model, from_scratch: 1m}, data: {train: synthetic, max_length: 32}}");
    QCOMPARE(cli("train check.yaml --out check").exitCode, 0);
    const std::vector<Json> steps = readMetrics("check", "train");
    QCOMPARE(steps.size(), 10U);
    QCOMPARE(steps[9]["tokens"].get<int>(), 8 * 32);
    QCOMPARE_LT(std::abs(steps[0]["loss"].get<double>() - std::log(262)), 0.2); // an even guess
}

void MethodsTest::evalAgreesWithTrainingAndJudgesAnswers()
{
    const Sandbox box;
    box.addTrainingJob();
    box.write("sums.jsonl",
              "{\"question\": \"a\", \"answer\": \"#### 12\"}\n{\"question\": \"b\", \"answer\": \"#### 7\"}\n");
    box.write("harder.csv", "question,answer\na,12.0\nb,8\n");
    QCOMPARE(
        cli("train recipe.yaml data.train=sums.jsonl data.eval=rows.jsonl adapter.kind=none train.steps=80").exitCode,
        0);
    const double loss = cli("eval job --data rows.jsonl --precision fp32").lines.at(0)["loss"];
    QCOMPARE_LT(std::abs(loss - readMetrics("home/runs/job", "eval").back()["loss"].get<double>()), 1e-4);
    for (const auto &[options, accuracy] :
         {std::pair{"sums.jsonl --score", 1.0}, {"harder.csv --score", 0.5}, {"harder.csv --score exact_match", 0.0}})
        QCOMPARE(cli(QString("eval job --data ") + options).lines.at(0)["accuracy"].get<double>(), accuracy);

    box.write("choices.jsonl", R"({"question": "q", "choices": ["2", "1"], "answer": "1"})"
                               "\n"
                               R"({"question": "q", "choices": ["2", "1"], "answer": "A"})"
                               "\n"
                               R"({"question": "q", "choices": ["2", "1"], "answer": 1})");
    QCOMPARE(cli("eval job --data choices.jsonl --score choice --out rows.out").exitCode, 0);
    QStringList answers;
    for (const std::string &line : split(trimmed(bytesOf("rows.out")), "\n"))
        answers << QString::fromStdString(parseJson(line)["answer"]);
    QCOMPARE(answers, (QStringList{"1", "2", "1"}));

    for (const auto &[options, words] : {std::pair{"--data rows.jsonl --score final_number", "line 1"},
                                         {"--data rows.jsonl --preset mmlu", "line 1"},
                                         {"--data sums.jsonl --out rows.out", "exists already"},
                                         {"--data sums.jsonl train.steps=1", "no effect"}}) {
        const CliResult refused = cli(QString("eval job ") + options);
        QCOMPARE(refused.exitCode, 2);
        VERIFY_CONTAINS(refused.errors, words);
    }
}

void MethodsTest::anExportIsWholeAndCheckedOrAbsent()
{
    const Sandbox box;
    box.addTrainingJob();
    QCOMPARE(cli("train recipe.yaml").exitCode, 0);
    box.write("out/Modelfile", "mine");
    const Json made = cli("export job --format gguf --out out/a.gguf").lines.at(0);
    QCOMPARE(bytesOf("out/Modelfile"), "mine");
    const std::string modelfile = bytesOf(made["files"][1].get<std::string>());
    VERIFY_CONTAINS(std::string(modelfile), "FROM ./a.gguf\n");
    VERIFY_CONTAINS(std::string(modelfile), R"({{ "<|im_end|>\n<|im_start|>assistant\n" }})");
    VERIFY_CONTAINS(std::string(modelfile), "PARAMETER stop \"<|im_end|>\"");
    QCOMPARE(cli("export job --format gguf --out out/a.gguf").exitCode, 2);
    QCOMPARE(cli("export model --format peft --out out/b").exitCode, 2);

    // Weights of this size are infinite in F16.
    QCOMPARE(cli("train recipe.yaml data.eval=none adapter.kind=none train.steps=8 train.learning_rate=1 "
                 "train.weight_decay=10 train.schedule=constant --out wild")
                 .exitCode,
             0);
    const CliResult refused = cli("export wild --format merged --type f16 --out out/c");
    QCOMPARE(refused.exitCode, 1);
    VERIFY_CONTAINS(refused.errors, "differs from the checkpoint");
    QCOMPARE(std::ranges::distance(fs::directory_iterator("out")), 3);
}

QTEST_GUILESS_MAIN(MethodsTest)
#include "test_methods.moc"
