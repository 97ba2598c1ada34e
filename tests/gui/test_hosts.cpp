#include "core/hosts/kinds/table.h"
#include "tests/gui/driver.h"
#include "tests/support/sandbox.h"

#include <QTest>

using namespace luthier;
using namespace luthier::test;

class HostsPageTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aHostIsAddedTestedAndOffered();
    void theFormHasTheFieldsOfEachKind();
    void aCommandIsLaunchedAndPlotted();
};

void HostsPageTest::aHostIsAddedTestedAndOffered()
{
    const Sandbox box;
    qputenv("LUTHIER_SSH_CONFIG", box.write("config", "Host closed\n  HostName 127.0.0.1\n  Port 1\n").c_str());
    const Driver user;
    QVERIFY(!user.find("runHost")->isVisible());
    user.click("hostsPageButton");
    user.click("hostAlias.closed");
    QVERIFY(user.find("host.address")->isVisible() && !user.find("host.python")->isVisible());
    user.type("host.gpus", "all");
    user.click("saveHost");
    VERIFY_SHOWS(user, "hostError", "Such as 0,1");
    QVERIFY(user.find("host.gpus")->isVisible());
    user.type("host.gpus", "free");
    user.click("saveHost");
    QCOMPARE(requireHost("closed").settings.at("gpus"), "free");

    user.click("testHost");
    VERIFY_SHOWS(user, "hostSteps", "Connection|Failed");
    user.click("useHost");
    user.click("goal.examples");
    QTRY_COMPARE(user.find<QComboBox>("guided.host")->currentText(), "On closed");
}

void HostsPageTest::theFormHasTheFieldsOfEachKind()
{
    const Sandbox box;
    Driver user;
    user.click("hostsPageButton");
    user.photograph("hosts-kinds");
    user.click("hostKind.slurm");
    user.click("moreHostSettings");
    for (const HostKind *kind : hostKinds()) {
        user.choose("hostKind", kind->label);
        for (const HostSettingInfo *setting : allHostSettings()) {
            const auto *edit = user.window.findChild<QLineEdit *>(QString("host.") + setting->key);
            QTRY_VERIFY2(edit && edit->isVisible() == kind->has(*setting),
                         filled("%1 of %2", setting->key, kind->name).c_str());
        }
    }

    const fs::path file = box.write(".env", "GCP_PROJECT=p\nTPU_NAME=mine\nZONE=z\nACCELERATOR_TYPE=v4-8\n");
    user.click("addHost");
    user.click("fillHost");
    Driver::pickFile(file);
    VERIFY_SHOWS(user, "hostName", "mine");
    user.type("host.price", "4.8");
    user.photograph("hosts-form");
    user.click("saveHost");
    VERIFY_SHOWS(user, "hostError", "Give a gs:// folder");
}

void HostsPageTest::aCommandIsLaunchedAndPlotted()
{
    const Sandbox box;
    const Driver user;
    user.click("hostsPageButton");
    user.clickRow("hosts", "This computer");
    user.type("commandLine", R"(for i in 1 2 3; do echo "{\"loss\": $i}"; done >m.jsonl; echo "$WORD")");
    user.type("commandMetrics", "m.jsonl");
    user.type("commandVariables", "WORD=a = $b");
    user.reveal("launchCommand");
    user.click("launchCommand");
    VERIFY_SHOWS(user, "runState", "Finished");
    VERIFY_SHOWS(user, "runLog", "a = $b");
    QTRY_COMPARE(user.points("lossChart"), 3);
}

QTEST_MAIN(HostsPageTest)
#include "test_hosts.moc"
