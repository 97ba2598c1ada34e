#include "core/base/process.h"
#include "core/base/strings.h"
#include "core/base/system.h"
#include "tests/support/sandbox.h"
#include "tests/support/tinymodel.h"

using namespace luthier;
using namespace luthier::test;

class CommandsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aRunFolderKeepsItsFormat();
    void badInputIsRefusedBeforeARunExists();
    void resumeRefusesWhatWouldBeAnotherRun();
    void aLossThatIsNotFiniteFailsTheRun();
    void aCheckpointCanStartTheNextRun();
    void serveAnswersRequestsTogetherAsGenerateDoesAlone();
    void anExportThatCannotBeWrittenLeavesNothing();
    void outputLostToAFullDiskIsAFailure();
    void aNewerListOfModelsIsLeftAlone();
    void withoutTheEngineOnlyModelsAreRefused();
    void theReferenceIsCurrent();
    void bashCompletes();
};

#define VERIFY_REFUSED(command, code, words)                                                                           \
    do {                                                                                                               \
        const CliResult refusal = cli(command);                                                                        \
        VERIFY_CONTAINS(refusal.errors, words);                                                                        \
        QCOMPARE(refusal.exitCode, code);                                                                              \
    } while (false)

namespace {

/// In which $0 is `program`.
ProcessResult runInBash(const std::string &script, const fs::path &program = cliProgram())
{
    return runProcess({.words = {"bash", "-c", script, program}});
}

} // namespace

void CommandsTest::aRunFolderKeepsItsFormat()
{
    const Sandbox box;
    box.addTrainingJob();
    QCOMPARE(cli("train recipe.yaml --out run train.epochs=1.5").lines.back()["state"].get<std::string>(), "finished");
    const Json status = readJsonFile("run/run.json");
    for (const char *key :
         {"name", "step", "attempt", "heartbeat", "host", "versions", "model_revision", "data_fingerprint", "error"})
        QVERIFY2(status.contains(key), key);
    QCOMPARE(status["format"].get<int>(), 1);
    const auto steps = readMetrics("run", "train");
    QCOMPARE(steps.size(), 6U); // 17 rows make 4 batches of at most 5
    for (const char *key :
         {"step", "time", "loss", "tokens", "tokens_per_s", "memory_bytes", "grad_norm", "learning_rate"})
        QVERIFY2(steps[0][key] > 0, key);
    const auto evaluations = readMetrics("run", "eval");
    QCOMPARE(evaluations.size(), 3U);
    QVERIFY(evaluations[0]["step"] == 0 && evaluations[1]["step"] == 3 && evaluations[2]["step"] == 6);
    QVERIFY(evaluations[2]["loss"] != evaluations[0]["loss"]);

    std::string settled = bytesOf("run/recipe.yaml");
    for (const char *lasting : {"keep_last: auto", "thinking: auto", "max_image_tokens: auto"})
        settled = replaceAll(settled, lasting, "");
    QVERIFY(!contains(settled, "auto"));
    QCOMPARE(cli("train run/recipe.yaml").exitCode, 0);
    QVERIFY(readMetrics("home/runs/job-2", "train").at(5)["loss"] == steps[5]["loss"]);
    VERIFY_REFUSED("train recipe.yaml --out run", 2, "never overwritten");
    QVERIFY(readJsonFile("run/run.json") == status);
}

void CommandsTest::badInputIsRefusedBeforeARunExists()
{
    const Sandbox box;
    box.addTrainingJob();
    box.write("bad.jsonl", bytesOf("rows.jsonl") + "{\"question\": \"a\"}\n");
    box.write("mamba/config.json", R"({"model_type": "mamba"})");
    writeTinyModel("sharded");
    fs::rename("sharded/model.safetensors", "sharded/one.safetensors");
    box.write("sharded/model.safetensors.index.json",
              R"({"weight_map": {"a": "one.safetensors", "b": "two.safetensors"}})");

    VERIFY_REFUSED("train absent.yaml", 2, "absent.yaml: There is no such file");
    VERIFY_REFUSED("train recipe.yaml data.train=absent.jsonl", 2, "absent.jsonl: There is no such file");
    VERIFY_REFUSED("train recipe.yaml data.train=bad.jsonl --detach", 2,
                   "bad.jsonl, line 21: This row has no \"answer\"");
    VERIFY_REFUSED("train recipe.yaml train.stpes=3", 2, "Did you mean train.steps?");
    VERIFY_REFUSED("train recipe.yaml model.id=mamba", 2, "\"mamba\" is not supported");
    VERIFY_REFUSED("train recipe.yaml model.id=sharded", 2, "two.safetensors is missing");
    VERIFY_REFUSED("train recipe.yaml adapter.targets=qproj", 2, "q_proj");
    VERIFY_REFUSED("train recipe.yaml data.max_length=8", 2, "No row has anything to train on");
    VERIFY_REFUSED("train recipe.yaml --speed", 2, "--speed");
    VERIFY_REFUSED("generate model --prompt a --top-p 2", 2, "top_p");
    qunsetenv("HF_HUB_OFFLINE");
    VERIFY_REFUSED("train recipe.yaml model.id=owner/name", 1, "cannot be reached");
    QVERIFY(!fs::exists("home/runs"));

    QCOMPARE(cli("train recipe.yaml data.train=bad.jsonl data.skip_invalid=true").exitCode, 0);
    VERIFY_CONTAINS(bytesOf("home/runs/job/log.txt"), "Malformed, and left out: 1 of 21 rows");
}

void CommandsTest::resumeRefusesWhatWouldBeAnotherRun()
{
    const Sandbox box;
    box.addTrainingJob();
    QCOMPARE(cli("train recipe.yaml train.steps=1000000 train.save_every=0 --detach").exitCode, 0);
    QTRY_VERIFY_WITH_TIMEOUT(!readMetrics("home/runs/job", "train").empty(), 60'000);
    VERIFY_REFUSED("resume job", 2, "already running");
    box.write("home/runs/job/control/save", "");
    QTRY_COMPARE(cli("runs").lines.at(0)["checkpoints"].size(), 1U);
    QCOMPARE(cli("stop job").lines.at(0)["state"].get<std::string>(), "stopped");

    VERIFY_REFUSED("resume jbo", 2, "Did you mean job?");
    VERIFY_REFUSED("resume job train.seed=1", 2, "cannot change");
    const std::string rows = bytesOf("rows.jsonl");
    box.write("rows.jsonl", replaceAll(rows, "to 3.", "to three."));
    VERIFY_REFUSED("resume job", 2, "has changed since the checkpoint");
    box.write("rows.jsonl", rows);
    writeTinyModel("model", {{"rope_theta", 5}});
    VERIFY_REFUSED("resume job", 2, "model's files have changed");
    const std::string newer = replaceAll(bytesOf("home/runs/job/run.json"), "\"format\": 1", "\"format\": 2");
    box.write("home/runs/job/run.json", newer);
    VERIFY_REFUSED("resume job", 2, "newer Luthier");
    QCOMPARE(bytesOf("home/runs/job/run.json"), newer);
}

void CommandsTest::aLossThatIsNotFiniteFailsTheRun()
{
    const Sandbox box;
    box.addTrainingJob();
    VERIFY_REFUSED("train recipe.yaml train.learning_rate=1 train.weight_decay=10 train.schedule=constant "
                   "train.steps=60 data.eval=none --out run",
                   1, "rows.jsonl, line");
    const Json last = readMetrics("run", "train").back();
    QVERIFY(last["loss"].is_string() || last["grad_norm"].is_string());
    QCOMPARE(readJsonFile("run/run.json")["state"].get<std::string>(), "failed");
}

void CommandsTest::aCheckpointCanStartTheNextRun()
{
    const Sandbox box;
    box.addTrainingJob();
    QCOMPARE(cli("train recipe.yaml adapter.rank=4").exitCode, 0);
    QCOMPARE(cli("train recipe.yaml model.id=job@3 --out next").exitCode, 0);
    QVERIFY(readMetrics("next", "eval").at(0)["loss"] == readMetrics("home/runs/job", "eval").at(1)["loss"]);
    QCOMPARE(cli("train recipe.yaml model.id=job@3 adapter.rank=8 --out wider").exitCode, 0);
    VERIFY_CONTAINS(bytesOf("wider/log.txt"), "merged into a copy");
    QCOMPARE_LT(std::abs(readMetrics("wider", "eval").at(0)["loss"].get<double>()
                         - readMetrics("next", "eval").at(0)["loss"].get<double>()),
                1e-4);
    VERIFY_REFUSED("generate job@4 --prompt a", 2, "[3,6]");
}

void CommandsTest::serveAnswersRequestsTogetherAsGenerateDoesAlone()
{
    const Sandbox box;
    box.addTrainingJob();
    QCOMPARE(cli("train recipe.yaml").exitCode, 0);
    const CliResult served =
        cli("serve --precision fp32", R"({"id": 1, "model": "job@0", "prompt": "a", "max_tokens": 9}
            not JSON
            {"id": 2, "model": "job", "prompt": "a", "max_tokens": 9, "temperature": 1.5, "seed": 4}
            {"id": 3, "model": "job", "prompt": "a", "max_tokens": 999}
            {"id": 3, "op": "cancel"})"
                                      "\n");
    std::map<Json, Json> last;
    std::map<Json, std::string> streamed;
    for (const Json &event : served.lines) {
        last[event["id"]] = event;
        streamed[event["id"]] += event["event"] == "token" ? event["text"].get<std::string>() : "";
    }
    QVERIFY(served.exitCode == 0 && last[nullptr]["event"] == "error" && last[3]["finish"] == "cancelled");
    const QString alone = " --prompt a --max-tokens 9 --precision fp32";
    QVERIFY(last[1]["ids"] == cli("generate model" + alone).lines.at(0)["ids"]);
    QVERIFY(last[2]["ids"] == cli("generate job --temperature 1.5 --seed 4" + alone).lines.at(0)["ids"]);
    QVERIFY(last[2]["ids"] != cli("generate job --temperature 1.5 --seed 5" + alone).lines.at(0)["ids"]);
    QCOMPARE(streamed[2], last[2]["text"].get<std::string>());
    QCOMPARE(cli("generate model --raw --prompt the --max-tokens 1").lines.at(0)["prompt_ids"].dump(), "[258]");
    QCOMPARE(cli("tokenize job", "the the").lines.at(0).dump(), R"({"ids":[258,259]})");
}

void CommandsTest::anExportThatCannotBeWrittenLeavesNothing()
{
    const Sandbox box;
    box.addTrainingJob();
    QCOMPARE(cli("train recipe.yaml").exitCode, 0);
    fs::create_directory("out");
    for (const auto &[format, out] : {std::pair{"peft", "out/a"}, {"merged", "out/b"}, {"gguf", "out/c.gguf"}}) {
        const std::string command = filled("\"$0\" export job --format %1 --out %2", format, out);
        const ProcessResult cut = runInBash("ulimit -f 4; " + command);
        VERIFY_CONTAINS(cut.errors, (box / out).string() + ": ");
        QCOMPARE(cut.code, 1);
        QVERIFY(fs::is_empty("out"));
        QCOMPARE(runInBash(command + " && rm -r out/*").code, 0);
    }
}

void CommandsTest::outputLostToAFullDiskIsAFailure()
{
    const Sandbox box;
    const ProcessResult result = runInBash("\"$0\" settings >/dev/full");
    VERIFY_CONTAINS(result.errors, "Standard output: The disk is full.");
    QCOMPARE(result.code, 1);
}

void CommandsTest::aNewerListOfModelsIsLeftAlone()
{
    const Sandbox box;
    box.addTrainingJob();
    const std::string newer = "{\"format\": 2, \"folders\": []}";
    box.write("home/models.json", newer);
    VERIFY_REFUSED("hub cache --add model", 2, "newer Luthier");
    QCOMPARE(bytesOf("home/models.json"), newer);
}

void CommandsTest::withoutTheEngineOnlyModelsAreRefused()
{
    const Sandbox box;
    box.addTrainingJob();
    const fs::path client = cliProgram().parent_path().parent_path() / "client/bin/luthier-cli";
    for (const char *command :
         {"train recipe.yaml", "train recipe.yaml --detach", "queue add recipe.yaml",
          "check recipe.yaml --speed measure", "generate model --prompt a", "serve", "eval model --data rows.jsonl",
          "compare model model", "export model --format merged --out out"}) {
        const ProcessResult refusal = runInBash(filled("\"$0\" %1", command), client);
        VERIFY_CONTAINS(refusal.errors, "built without its engine");
        QCOMPARE(refusal.code, 2);
    }
    QVERIFY(!fs::exists("home/runs") && !fs::exists("home/queue.json"));

    QCOMPARE(cli("train recipe.yaml").exitCode, 0);
    VERIFY_CONTAINS(runInBash("\"$0\" check recipe.yaml", client).output, "Not measured yet");
    for (const char *command : {"runs", "logs job", "data recipe.yaml", "tokenize job <<<the", "manual"}) {
        const std::string script = filled("\"$0\" %1", command);
        const ProcessResult result = runInBash(script, client);
        QCOMPARE(result.code, 0);
        QCOMPARE(result.output, runInBash(script).output);
    }
}

void CommandsTest::theReferenceIsCurrent()
{
    const Sandbox box;
    QVERIFY2(cli("manual").lines.at(0)["text"] == bytesOf(SOURCE_FOLDER "/docs/reference.md"),
             "run: ./dev cli manual >docs/reference.md");
}

void CommandsTest::bashCompletes()
{
    const Sandbox box;
    box.write("recipe.yaml", "");
    box.write("completion", cli("manual --shell bash").lines.at(0)["text"].get<std::string>());
    const auto offered = [](const char *words) {
        const ProcessResult result =
            runInBash(filled("source ./completion; COMP_WORDS=(luthier-cli %1); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); "
                             "_luthier_cli; printf %s \"${COMPREPLY[*]}\"",
                             words));
        return result.output + result.errors;
    };
    QCOMPARE(offered("tra"), "train track");
    QCOMPARE(offered("nod"), "");
    QCOMPARE(offered("--json hub lo"), "login logout");
    QCOMPARE(offered("hub search --lic"), "--licence --license");
    QCOMPARE(offered("resume job --cl"), "");
    QCOMPARE(offered("export job --format ''"), "peft merged gguf gguf-adapter");
    QCOMPARE(offered("check recipe.yaml --speed = m"), "measure");
    QCOMPARE(offered("queue add recipe.yaml train.step"), "train.steps=");
    QCOMPARE(offered("resume job train.see"), "");
    // With nothing offered, bash completes files.
    for (const char *words : {"train re", "train recipe.yaml data.train = re", "train recipe.yaml --out re"})
        QCOMPARE(offered(words), "");
    VERIFY_CONTAINS(runInBash("source ./completion; complete -p luthier-cli").output, "-o default");
}

QTEST_GUILESS_MAIN(CommandsTest)
#include "test_commands.moc"
