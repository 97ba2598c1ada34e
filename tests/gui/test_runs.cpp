#include "tests/gui/driver.h"
#include "tests/support/sandbox.h"

using namespace luthier;
using namespace luthier::test;

class RunsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theFormKeepsTheComments();
    void aRunThatDoesNotFitStartsOnlyIfAllowed();
    void aDivergedRunSaysSoAndALostChildIsAskedAbout();
    void aRunIsToldWhereItsFilesAreNow();
};

void RunsTest::theFormKeepsTheComments()
{
    const Sandbox box;
    box.addTrainingJob();
    Driver user;
    user.window.openRecipe(box.write("mine.yaml", "# My recipe\nmodel: {id: model}\ndata: {train: rows.jsonl}\n"
                                                  "adapter:\n  # 8 was too few\n  rank: 12 # for now\n")
                               .c_str());
    user.type("adapter.rank", "24");
    VERIFY_CONTAINS(user.text("yaml"), "  # 8 was too few\n  rank: 24  # for now\n");
    QVERIFY(user.text("yaml").starts_with("# My recipe\n"));
    user.click("undo");
    VERIFY_CONTAINS(user.text("yaml"), "rank: 12  # for now\n");
    user.window.openRecipe("recipe.yaml");
    QVERIFY(user.text("yaml").find('#') == std::string::npos);
}

void RunsTest::aRunThatDoesNotFitStartsOnlyIfAllowed()
{
    const Sandbox box;
    box.addTrainingJob();
    Driver user;
    user.window.openRecipe(box.write("endless.yaml", "model: {id: model}\ndata: {train: rows.jsonl}\n"
                                                     "train: {steps: 1000000000, save_every: 1, keep_last: all}")
                               .c_str());
    VERIFY_SHOWS(user, "preflightVerdict", "With “Keep last” = ");
    user.click("startRun");
    VERIFY_SHOWS(user, "startError", "To start it anyway");
    user.photograph("refused");
    user.click("makeItFit");
    VERIFY_SHOWS(user, "preflightVerdict", "It fits");
    user.click("undo");
    user.click("allowAnyway");
    user.click("startRun");
    VERIFY_SHOWS(user, "runState", "Running");
    QCOMPARE(cli("stop rows").exitCode, 0);
}

void RunsTest::aDivergedRunSaysSoAndALostChildIsAskedAbout()
{
    const Sandbox box;
    box.addTrainingJob();
    QCOMPARE(cli("train recipe.yaml train.learning_rate=1 adapter.kind=none train.steps=3").exitCode, 0);
    QCOMPARE(cli("train recipe.yaml model.id=job name=child train.steps=1 --out child").exitCode, 0);
    fs::remove_all("child");
    Driver user;
    user.openRuns("All runs");
    user.clickRow("runTable", "job");
    VERIFY_CONTAINS(user.text("runTable"), "|Diverged|");
    user.click("openRun");
    VERIFY_SHOWS(user, "runState", "Diverged");
    VERIFY_SHOWS(user, "runWarning", "lower “Learning rate”");
    VERIFY_SHOWS(user, "runOutcome", "It diverged");
    user.photograph("diverged");

    user.openRuns("All runs");
    user.click("trashRuns");
    user.answer(true);
    VERIFY_CONTAINS(user.answer(true), "moved or removed: child");
    QTRY_VERIFY(fs::exists("share/Trash/files/job/run.json"));
}

void RunsTest::aRunIsToldWhereItsFilesAreNow()
{
    const Sandbox box;
    box.addTrainingJob();
    QCOMPARE(cli("train recipe.yaml --out run").exitCode, 0);
    fs::remove_all("run/checkpoints/step-000006");
    Json status = readJsonFile("run/run.json");
    status["state"] = "stopped";
    writeJsonFile("run/run.json", status);
    fs::rename("model", "base");
    fs::rename("rows.jsonl", "moved.jsonl");

    Driver user;
    user.click("runsPageButton");
    VERIFY_SHOWS(user, "moved.data.train", "rows.jsonl");
    user.type("moved.model.id", (box / "base").c_str());
    user.type("moved.data.train", (box / "text.txt").c_str());
    user.click("resumeRun");
    QTRY_VERIFY_WITH_TIMEOUT(!user.complaints().empty(), 60'000);
    user.photograph("moved");
    user.type("moved.data.train", (box / "moved.jsonl").c_str());
    user.click("resumeRun");
    VERIFY_SHOWS(user, "runState", "Finished");
    QVERIFY(!user.find("movedFiles")->isVisible());
}

QTEST_MAIN(RunsTest)
#include "test_runs.moc"
