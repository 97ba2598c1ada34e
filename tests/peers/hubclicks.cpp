#include "tests/gui/driver.h"
#include "tests/support/sandbox.h"

#include <QFileDialog>
#include <QProgressBar>
#include <QTest>

using namespace luthier;
using namespace luthier::test;

/// Each function is run by test_hub.py, which sets up the stand-in Hub for it.
class HubClicks : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void findSignInDownloadAndDelete();
    void findPreviewAndTrainOnADataset();
    void exportAndUpload();
};

void HubClicks::findSignInDownloadAndDelete()
{
    const Sandbox box(Sandbox::Hub::Real);
    const auto awaitProgress = [](const Driver &user, int percent) {
        Driver::await([&] { return user.find("downloads")->findChild<QProgressBar *>()->value() >= percent; },
                      "progress");
    };
    {
        Driver user;
        user.click("modelsPageButton");
        VERIFY_SHOWS(user, "modelsResults", "Qwen/Qwen3.5-0.8B|750M|");
        user.photograph("models-recommended");
        user.type("modelsSearch", "/");
        VERIFY_SHOWS(user, "modelsResults", "tiny/llama||9.0K|\ntiny/locked||50|Gated\n");
        user.click("modelsMore");
        VERIFY_SHOWS(user, "modelsResults", "big/llama");
        user.clickRow("modelsResults", "tiny/mamba");
        VERIFY_SHOWS(user, "modelVerdict", "cannot train it. The architecture \"mamba\"");
        QVERIFY(!user.find("downloadModel")->isEnabled() && !user.find("modelsMore")->isVisible());

        user.choose("modelsSort", "Likes");
        QTRY_VERIFY(user.text("modelsResults").starts_with("big/llama"));
        user.choose("modelsSize", "Fits");
        QTRY_VERIFY(user.text("modelsResults").starts_with("tiny/llama"));
        user.type("modelsSearch", "lock");
        QTRY_COMPARE(user.text("modelsResults"), "tiny/locked||50|Gated\n");
        user.clickRow("modelsResults", "tiny/locked");
        VERIFY_SHOWS(user, "modelError", "given no token");
        user.click("signIn");
        user.type("token", "hf_wrong");
        user.click("submitToken");
        VERIFY_SHOWS(user, "tokenProblem", "does not accept");
        user.type("token", "hf_member");
        user.click("submitToken");
        VERIFY_SHOWS(user, "account", "Signed in as member");
        QTRY_VERIFY(user.find("downloadModel")->isEnabled());

        user.type("modelsSearch", "tiny");
        user.choose("modelsFamily", "Llama");
        user.choose("modelsLicence", "MIT");
        QTRY_COMPARE(user.text("modelsResults"), "tiny/llama||9.0K|\n");
        user.clickRow("modelsResults", "tiny/llama");
        VERIFY_SHOWS(user, "modelCard", "Tiny card");
        VERIFY_SHOWS(user, "modelFacts", "26K parameters");
        VERIFY_SHOWS(user, "modelVerdict", "Any kind of training should fit");
        user.click("downloadModel");
        VERIFY_SHOWS(user, "downloadStatus", "model.safetensors");
        user.photograph("models");
        user.click("pauseDownload");
        VERIFY_SHOWS(user, "downloadStatus", "Paused");
        user.click("resumeDownload");
        VERIFY_SHOWS(user, "downloadStatus", "model.safetensors");
        awaitProgress(user, 30);
    }
    Driver user; // the download goes on by itself
    user.choose("modelsTabs", "On this computer");
    VERIFY_SHOWS(user, "library", "tiny/llama|Model|");
    QTRY_VERIFY(!user.find("downloads")->isVisible());
    user.click("moveCache");
    auto *dialog = user.window.findChild<QFileDialog *>();
    fs::create_directory(box / "elsewhere");
    dialog->selectFile((box / "elsewhere").c_str());
    static_cast<QDialog *>(dialog)->accept();
    VERIFY_SHOWS(user, "cachePlace", "elsewhere");
    user.clickRow("library", "tiny/llama");
    user.photograph("library");
    user.click("trainLibraryEntry");
    user.click("goal.blank");
    VERIFY_SHOWS(user, "model.id.remark", "Llama family");
    user.click("modelsPageButton");
    QTRY_VERIFY(!user.find("removeLibraryEntry")->isEnabled());
    user.clickRow("library", "tiny/llama");
    user.click("removeLibraryEntry");
    user.click("confirm");
    QTRY_VERIFY(!fs::exists(box / "elsewhere/models--tiny--llama"));
}

void HubClicks::findPreviewAndTrainOnADataset()
{
    const Sandbox box(Sandbox::Hub::Real);
    Driver user;
    user.window.openRecipe(
        box.write("recipe.yaml", "{model.id: tiny/llama, train.steps: 2, data.long_rows: cut}").c_str());
    user.click("datasetsPageButton");
    user.click("datasetsHub");
    user.clickRow("datasetsResults", "tiny/other-0");
    VERIFY_SHOWS(user, "datasetError", "no Parquet copy");
    user.click("datasetsMore");
    user.clickRow("datasetsResults", "tiny/c4");
    VERIFY_SHOWS(user, "datasetSource", "hf://datasets/tiny/c4?config=en&split=train");
    VERIFY_SHOWS(user, "rows", "<b>First</b> row\nSecond row");
    user.choose("datasetSplit", "en · test");
    VERIFY_SHOWS(user, "datasetSource", "split=test");
    QTest::qWait(400);
    user.click("checkAllRows");
    VERIFY_SHOWS(user, "datasetStatus", "All rows are checked");
    user.photograph("hub-dataset");
    user.click("useDataset");
    user.click("startRun");
    VERIFY_SHOWS(user, "runState", "Finished");
}

void HubClicks::exportAndUpload()
{
    const Sandbox box(Sandbox::Hub::Real);
    const Driver user;
    user.click("deployPageButton");
    user.type("deployModel", "tiny/llama");
    user.type("exportFolder", (box / "out").c_str());
    user.click("export");
    VERIFY_SHOWS(user, "exportStatus", "answers as the checkpoint does");
    user.type("uploadId", "member/sent");
    user.click("upload");
    VERIFY_SHOWS(user, "uploadStatus", "/member/sent");
}

QTEST_MAIN(HubClicks)
#include "hubclicks.moc"
