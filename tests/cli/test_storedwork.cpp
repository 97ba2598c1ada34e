#include "core/base/strings.h"
#include "core/base/system.h"
#include "tests/support/sandbox.h"
#include "tests/support/tinymodel.h"

#include <fstream>

using namespace luthier;
using namespace luthier::test;

class StoredWorkTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aChangedBaseIsRefusedWhereverACheckpointLoads();
    void aDamagedCheckpointIsRefusedWhereverItLoads();
    void aLargeBaseIsReadOnce();
    void aNameNeverLeadsToAnotherRun();
    void aFolderAndARunOfOneNameAreToldApart();
    void aProjectCanBeMovedWhole();
    void aBaseAndDataCanBeMovedAlone();
    void aMovedChildProtectsItsParent();
    void aReaderHoldsItsCheckpoint();
    void aFinishedRunTakesNoSettings();
    void whatCannotBeStoredIsRefusedAtTheStart();
    void anAdapterBesideAConfigIsApplied();
};

#define VERIFY_WORKS(command)                                                                                          \
    do {                                                                                                               \
        const CliResult outcome = cli(command);                                                                        \
        QVERIFY2(outcome.exitCode == 0, outcome.errors.c_str());                                                       \
    } while (false)

#define VERIFY_REFUSED(command, words)                                                                                 \
    do {                                                                                                               \
        const CliResult outcome = cli(command);                                                                        \
        VERIFY_CONTAINS(outcome.errors, words);                                                                        \
        QCOMPARE(outcome.exitCode, 2);                                                                                 \
    } while (false)

namespace {

void overwrite(const fs::path &file, uint64_t offset, size_t count)
{
    const fs::file_time_type written = fs::last_write_time(file);
    std::fstream(file, std::ios::in | std::ios::out).seekp(static_cast<std::streamoff>(offset))
        << std::string(count, '\0');
    fs::last_write_time(file, written);
}

QStringList usesOf(const QString &model)
{
    return {"generate " + model + " --prompt Hi --max-tokens 1", "eval " + model + " --data rows.jsonl",
            "export " + model + " --format merged --out merged", "export " + model + " --format peft --out peft",
            "compare " + model + " model --data rows.jsonl",     "train recipe.yaml model.id=" + model};
}

double lossOf(const QString &model)
{
    const CliResult result = cli("eval " + model + " --data rows.jsonl --precision fp32");
    if (result.exitCode != 0)
        throw std::runtime_error(result.errors);
    return result.lines.at(0)["loss"];
}

/// Leaves the run as if its process had died after the checkpoint of step 3.
void cutShort(const fs::path &run)
{
    fs::remove_all(run / "checkpoints/step-000006");
    Json status = readJsonFile(run / "run.json");
    status["state"] = "running";
    writeJsonFile(run / "run.json", status);
}

} // namespace

void StoredWorkTest::aChangedBaseIsRefusedWhereverACheckpointLoads()
{
    const Sandbox box;
    box.addTrainingJob();
    writeTinyModel("model", {{"intermediate_size", 1024}});
    VERIFY_WORKS("train recipe.yaml");
    const std::string original = bytesOf("model/model.safetensors");
    // The first is at the end of a tensor, which the fingerprint reads, and the second deep inside one.
    for (const uint64_t offset : {original.size() - 8, original.size() - 64'000 - 34'000}) {
        overwrite("model/model.safetensors", offset, 8);
        for (const QString &use : usesOf("job"))
            VERIFY_REFUSED(use, "has changed since this checkpoint was trained on it");
        VERIFY_REFUSED(usesOf("job@0")[1], "has changed since the run started from it");
        box.write("model/model.safetensors", original);
    }
    VERIFY_WORKS(usesOf("job")[0]);
    VERIFY_WORKS(usesOf("job@0")[0]);
}

void StoredWorkTest::aDamagedCheckpointIsRefusedWhereverItLoads()
{
    const Sandbox box;
    box.addTrainingJob();
    VERIFY_WORKS("train recipe.yaml --out run");
    VERIFY_WORKS("train recipe.yaml adapter.kind=none --out full");
    const fs::path newest = "run/checkpoints/step-000006";
    fs::copy(newest, "copy");
    for (const fs::path &folder : {newest, fs::path("copy")})
        overwrite(folder / "adapter_model.safetensors", 10'000, 20'000);
    overwrite("full/checkpoints/step-000006/model.safetensors", 10'000, 20'000);
    for (const QString &use : usesOf("run"))
        VERIFY_REFUSED(use, "damaged: adapter_model.safetensors");
    VERIFY_REFUSED(usesOf("copy")[0], "damaged: adapter_model.safetensors");
    VERIFY_REFUSED(usesOf("full")[0], "damaged: model.safetensors");

    const fs::path earlier = "run/checkpoints/step-000003";
    fs::remove(earlier / "optimizer.safetensors"); // which only a resume needs
    VERIFY_WORKS(usesOf("run@3")[0]);
    Json config = readJsonFile(earlier / "adapter_config.json");
    config["lora_alpha"] = 3;
    writeJsonFile(earlier / "adapter_config.json", config);
    VERIFY_REFUSED(usesOf("run@3")[0], "damaged: adapter_config.json");
    fs::remove("full/checkpoints/step-000003/manifest.json");
    VERIFY_REFUSED(usesOf("full@3")[0], "manifest is missing");
}

void StoredWorkTest::aLargeBaseIsReadOnce()
{
    const Sandbox box;
    box.addTrainingJob();
    writeTinyModel("model", {{"intermediate_size", 45'000}});
    VERIFY_WORKS("train recipe.yaml train.steps=1 train.batch_size=1 data.eval=none adapter.rank=1");
    const QString use = usesOf("job")[0];
    QTRY_VERIFY_WITH_TIMEOUT(cli(use).exitCode == 0 && fs::exists("home/checksums"),
                             60'000); // once the file has settled

    // A wrong memo is believed, which shows that the weights are not read again.
    const fs::path memo = fs::directory_iterator("home/checksums")->path();
    const std::string right = bytesOf(memo);
    writeFileAtomically(memo, std::string(64, '0'));
    VERIFY_REFUSED(use, "has changed");
    writeFileAtomically(memo, right);
    VERIFY_WORKS(use);
    overwrite("model/model.safetensors", 3'000'000, 8);
    VERIFY_REFUSED(use, "has changed");
}

void StoredWorkTest::aNameNeverLeadsToAnotherRun()
{
    for (const bool hasIds : {true, false}) {
        const Sandbox box;
        box.addTrainingJob();
        VERIFY_WORKS("train recipe.yaml name=v1 --out o");
        fs::rename("o", "p");
        VERIFY_WORKS("train recipe.yaml name=v2 --out o");
        if (!hasIds)
            fs::remove_all("home/names");
        VERIFY_REFUSED("export v1 --format peft --out out", "has been moved or removed");
        VERIFY_REFUSED("delete v1", "has been moved or removed");
        QCOMPARE(cli("runs").lines.size(), 1U);
        VERIFY_WORKS("status p");
        if (hasIds)
            QCOMPARE(cli("status v1").lines.at(0)["path"].get<std::string>(), (box / "p").string());
        VERIFY_WORKS("delete v2");
        QVERIFY(fs::exists("p") && !fs::exists("o"));
    }
}

void StoredWorkTest::aFolderAndARunOfOneNameAreToldApart()
{
    const Sandbox box;
    box.addTrainingJob();
    box.write("shop/train.jsonl", bytesOf("rows.jsonl"));
    VERIFY_WORKS("train model.id=model data.train=shop/train.jsonl train.steps=1");
    VERIFY_WORKS(usesOf("shop")[0]);
    VERIFY_WORKS("train recipe.yaml train.steps=1 model.id=shop");
    VERIFY_WORKS("train recipe.yaml train.steps=1 model.id=shop@1");

    VERIFY_WORKS("export job --format merged --out job");
    for (const QString &use : {usesOf("job")[1], usesOf("job")[5]})
        VERIFY_REFUSED(use, "Write ./job for the folder, or " + (box / "home/runs/job").string() + " for the run");
    VERIFY_WORKS(usesOf("./job")[0]);
    VERIFY_WORKS(usesOf("job@1")[0]);

    VERIFY_WORKS("train recipe.yaml train.steps=1 name=other --out job-2");
    VERIFY_REFUSED("delete job-2", "Write ./job-2 for the folder");
}

void StoredWorkTest::aProjectCanBeMovedWhole()
{
    const Sandbox box;
    box.addTrainingJob();
    fs::create_directory("a");
    for (const char *name : {"model", "rows.jsonl", "recipe.yaml"})
        fs::copy(name, fs::path("a") / name);
    VERIFY_WORKS("train a/recipe.yaml --out a/run");
    VERIFY_WORKS("train a/recipe.yaml model.id=a/run@3 adapter.rank=2 --out a/merging");
    const double loss = lossOf("a/run");
    const double mergedLoss = lossOf("a/merging");
    fs::rename("a", "b");
    QCOMPARE(lossOf("b/run"), loss);
    QCOMPARE(lossOf("b/merging"), mergedLoss);
    for (const char *place : {"c", "b"}) {
        fs::rename(place[0] == 'c' ? "b" : "c", place);
        cutShort(fs::path(place) / "run");
        VERIFY_WORKS(QString("resume %1/run").arg(place));
        QCOMPARE(lossOf("job"), loss);
    }
    cutShort("b/merging");
    VERIFY_WORKS("resume b/merging");
    QCOMPARE(lossOf("b/merging"), mergedLoss);
}

void StoredWorkTest::aBaseAndDataCanBeMovedAlone()
{
    const Sandbox box;
    box.addTrainingJob();
    fs::copy("rows.jsonl", "own.jsonl");
    VERIFY_WORKS("train recipe.yaml data.train=own.jsonl --out run");
    const double loss = lossOf("run");
    fs::rename("model", "base");
    fs::rename("own.jsonl", "moved.jsonl");
    VERIFY_REFUSED(usesOf("run")[0], "hub cache --add");

    cutShort("run");
    writeTinyModel("stranger", {{"rms_norm_eps", 0.1}});
    box.write("edited.jsonl", replaceAll(bytesOf("rows.jsonl"), "Count", "Go"));
    const std::string recipe = bytesOf("run/recipe.yaml");
    VERIFY_REFUSED("resume run model.id=stranger data.train=moved.jsonl", "model's files have changed");
    VERIFY_REFUSED("resume run model.id=base data.train=edited.jsonl", "The data");
    QCOMPARE(bytesOf("run/recipe.yaml"), recipe);
    VERIFY_WORKS("resume run model.id=base data.train=moved.jsonl");
    QCOMPARE(lossOf("run"), loss);
    VERIFY_WORKS(usesOf("run@3")[0]);

    fs::rename("base", "third");
    VERIFY_WORKS("hub cache --add third");
    QCOMPARE(lossOf("run"), loss);
}

void StoredWorkTest::aMovedChildProtectsItsParent()
{
    const Sandbox box;
    box.addTrainingJob();
    VERIFY_WORKS("train recipe.yaml");
    for (const QString name : {"one", "two"}) {
        VERIFY_WORKS(QString("train recipe.yaml train.steps=1 model.id=job@3 name=%1 --out %1").arg(name));
        fs::rename(name.toStdString(), name.toStdString() + "-moved");
    }
    QCOMPARE(cli("checkpoints job").lines.at(0)["children"].size(), 2U);
    VERIFY_REFUSED("delete job", "has been moved or removed");
    VERIFY_WORKS("status one-moved");
    VERIFY_REFUSED("delete job --force", "is the start of one.");
    VERIFY_WORKS("delete one");
    QCOMPARE(cli("checkpoints job").lines.at(0)["children"], Json::array({"two"}));
    VERIFY_WORKS("delete job --force");
}

void StoredWorkTest::aReaderHoldsItsCheckpoint()
{
    const Sandbox box;
    box.addTrainingJob();
    VERIFY_WORKS("train recipe.yaml data.eval=none train.steps=1000000 train.learning_rate=1e-4 train.save_every=1 "
                 "train.keep_last=1 train.threads=1 --detach --out run");
    QTRY_VERIFY_WITH_TIMEOUT(!readMetrics("run", "save").empty(), 60'000);
    for (int round = 0; round < 4; ++round)
        VERIFY_WORKS(QString("export run --format %1 --out out%2").arg(round % 2 == 0 ? "merged" : "peft").arg(round));
    VERIFY_WORKS("stop run");
    QCOMPARE_LE(cli("checkpoints run").lines.size(), 3U);
}

void StoredWorkTest::aFinishedRunTakesNoSettings()
{
    const Sandbox box;
    box.addTrainingJob();
    VERIFY_WORKS("train recipe.yaml");
    for (const QString change : {"train.steps=8", "nonsense=1", "train.save_every=1"})
        VERIFY_REFUSED("resume job " + change, "model.id=job");
    VERIFY_WORKS("resume job");
}

void StoredWorkTest::whatCannotBeStoredIsRefusedAtTheStart()
{
    const Sandbox box;
    box.addTrainingJob();
    box.write("caf\xE9/rows.jsonl", bytesOf("rows.jsonl"));
    box.write("caf\xE9/recipe.yaml", "{model: {id: ../model}, data: {train: rows.jsonl}}");
    QProcess shell;
    shell.start("sh", {"-c", R"("$0" train caf*/recipe.yaml; "$0" train recipe.yaml --out "$(echo caf*)/run")",
                       cliProgram().c_str()});
    QVERIFY(shell.waitForFinished());
    QCOMPARE(shell.readAllStandardError().count("not valid UTF-8"), 2);
    QVERIFY(!fs::exists("home/runs"));
    fs::remove_all("caf\xE9"); // which Qt cannot name

    std::vector<std::string> prompts(200, std::string(4000, 'a'));
    box.write("large.yaml",
              "model: {id: model}\ndata: {train: rows.jsonl}\ntrain: {sample_prompts: [" + join(prompts, ",") + "]}");
    VERIFY_WORKS("queue pause");
    VERIFY_WORKS("queue add large.yaml");
    VERIFY_REFUSED("queue add large.yaml --sweep train.seed=1,2,3,4,5,6,7,8 adapter.rank=1,2", "Nothing was added");
    QCOMPARE(cli("queue list").lines.size(), 1U);
}

void StoredWorkTest::anAdapterBesideAConfigIsApplied()
{
    const Sandbox box;
    box.addTrainingJob();
    VERIFY_WORKS("train recipe.yaml --out run");
    fs::copy("model", "beside");
    for (const char *name : {"adapter_config.json", "adapter_model.safetensors"})
        fs::copy(fs::path("run/checkpoints/step-000006") / name, "beside");
    const double loss = lossOf("run");
    fs::rename("model", "away");
    QCOMPARE(lossOf("beside"), loss);
    fs::rename("away", "model");
    fs::remove("beside/model.safetensors");
    QCOMPARE(lossOf("beside"), loss);
}

QTEST_GUILESS_MAIN(StoredWorkTest)
#include "test_storedwork.moc"
