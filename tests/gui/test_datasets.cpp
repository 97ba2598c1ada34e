#include "tests/gui/driver.h"
#include "tests/support/sandbox.h"
#include "tests/support/tinymodel.h"

using namespace luthier;
using namespace luthier::test;

class DatasetsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void eachRefusalHasAButtonThatEndsIt();
};

void DatasetsTest::eachRefusalHasAButtonThatEndsIt()
{
    const Sandbox box;
    box.addTrainingJob();
    writeTinyModel("model", {{"max_position_embeddings", 64}});
    box.write("saved.csv", "question;answer;audio;id\n\xC3\xE4\xE5?;\xF2\xF3\xF2;a.wav;1\nb;c;;2\nd;e;;3\nlong;"
                               + std::string(90, 'x') + ";;4\nshort\n");
    Driver user;
    user.window.openRecipe("recipe.yaml");
    user.click("datasetsPageButton");
    user.type("compact.data.eval", "none");
    user.type("datasetSource", box.write("sounds.csv", "question,answer,audio\na,b,a.wav\n").c_str());
    VERIFY_SHOWS(user, "datasetError", "audio");
    user.click("ignoreField");
    VERIFY_SHOWS(user, "datasetStatus", "1 examples");

    user.type("datasetSource", "saved.csv");
    VERIFY_SHOWS(user, "encodings", "windows-1251|Cyrillic|Где?;тут");
    VERIFY_SHOWS(user, "datasetError", "line 2");
    user.clickRow("encodings", "windows-1251");
    user.photograph("encodings");
    user.click("useEncoding");
    VERIFY_SHOWS(user, "rows", "Где?|тут");
    VERIFY_SHOWS(user, "datasetError", "line 6");
    user.click("skipInvalidRows");
    VERIFY_SHOWS(user, "datasetError", "1 of 5 rows");
    user.photograph("long-rows");
    user.click("skipLongRows");
    VERIFY_SHOWS(user, "datasetStatus", "3 examples");
    user.choose("datasetTabs", "Health");
    VERIFY_SHOWS(user, "healthIssues", "Ignored, \"id\"|4");
    user.photograph("ignored");
}

QTEST_MAIN(DatasetsTest)
#include "test_datasets.moc"
