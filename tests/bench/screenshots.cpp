#include "core/base/system.h"
#include "tests/gui/driver.h"
#include "tests/support/sandbox.h"

// ./dev screenshots: the manual's pictures, from a short sweep on the real model.

using namespace luthier;
using namespace luthier::test;

namespace {

void waitFor(const Driver &user, const QString &name, const std::string &part)
{
    if (!user.waitFor(name, part, 1'800'000))
        throw std::runtime_error(name.toStdString() + " does not show " + part + user.complaints());
}

void train(Driver &user)
{
    user.photograph("goals");
    user.click("goal.labels");
    user.type("guided.data.train", "tickets.csv");
    user.type("guided.train.epochs", "3");
    user.type("guided.data.eval", "0.25");
    user.type("guided.train.learning_rate", "1e-4; 1e-3");
    waitFor(user, "preflightSummary", "takes about");
    user.photograph("guide");
    user.click("switchView");
    user.photograph("new-run");
    user.click("datasetsPageButton");
    waitFor(user, "datasetStatus", "All rows are checked");
    user.choose("datasetTabs", "Health");
    user.photograph("health");
    user.choose("datasetTabs", "What");
    user.photograph("datasets");
    user.click("newRunPageButton");
    user.click("startRun");
    waitFor(user, "runLog", "Step 2 of");
    user.choose("runsTabs", "Queue");
    user.photograph("queue");
    user.choose("runsTabs", "Watch");
    user.choose("runTabs", "Performance");
    user.click("profile");
    waitFor(user, "operations", "matrix product");
    user.photograph("performance");
    user.choose("runTabs", "Charts");
    waitFor(user, "sweepOutcome", "sweep");
    user.photograph("runs");
}

void compare(Driver &user)
{
    user.click("compareWithBase");
    waitFor(user, "compareScores", "Loss");
    for (const QString tab : {"Scores", "Answers", "Labels", "Weights"}) {
        user.choose("compareTabs", tab);
        user.photograph("compare-" + tab.toLower());
    }
    user.openRuns("All runs");
    user.clickRow("runTable", "1e-3");
    user.type("runTags", "tickets, sweep");
    user.click("saveLabels");
    waitFor(user, "runTable", "tickets, sweep");
    user.photograph("history");
    user.clickRow("runTable", "1e-4", Qt::ControlModifier);
    user.click("compareRuns");
    Driver::await([&] { return user.points("compare.lossChart", 2) > 0; }, "the curves");
    user.photograph("compare-curves");
}

void use(Driver &user)
{
    user.click("modelsPageButton");
    user.clickRow("modelsResults", "1e-3");
    user.photograph("models");
    user.click("playgroundPageButton");
    user.type("maxTokens", "60\t");
    for (const char *prompt : {"My parcel has not arrived.", "List three ways to pay a bill."}) {
        user.type("prompt", prompt);
        user.click("generate");
        Driver::await([&] { return user.find("generate")->isVisible(); }, "the answers");
    }
    user.photograph("playground");
    user.click("deployPageButton");
    user.choose("deployModel", "tickets");
    user.type("exportFolder", "exports");
    user.click("export");
    waitFor(user, "exportStatus", "likeliest");
    user.photograph("export");
}

/// Model-written.
std::string tickets()
{
    std::string rows = "text,category\n";
    for (const char *opening : {"", "Hello. ", "Urgent: ", "Please help. "}) {
        for (const char *ticket :
             {"I was charged twice.,billing", "My invoice is wrong.,billing", "When is the refund due?,billing",
              "Can I pay by card?,billing", "I forgot my password.,login", "The code never arrives by text.,login",
              "My account is locked.,login", "I cannot sign in.,login", "Where is my parcel?,delivery",
              "The box came damaged.,delivery", "It went to the wrong address.,delivery",
              "The courier did not ring.,delivery"})
            rows += filled("%1%2\n", opening, ticket);
    }
    return rows;
}

} // namespace

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QApplication::setApplicationName("luthier"); // which names the scratch folder that the pictures show
    const QApplication application(argc, argv);
    const Sandbox box(Sandbox::Hub::Real);
    qputenv("HF_HUB_CACHE", (box / "hub").c_str());
    box.write("tickets.csv", tickets());
    Driver user;
    try {
        train(user);
        compare(user);
        use(user);
    } catch (const std::exception &exception) {
        qCritical("%s", exception.what());
        return 1;
    }
}
