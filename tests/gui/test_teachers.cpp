#include "tests/gui/driver.h"
#include "tests/support/sandbox.h"

#include <QTcpServer>
#include <QTcpSocket>
#include <QTest>

using namespace luthier;
using namespace luthier::test;

class TeachersTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void documentsBecomeRowsThatAreReviewed();
    void documentsLeadToAServedModel();
    void aJudgeGradesAnswers();
};

namespace {

/// Stands in for a chat service. It gives one reply to every request that has the key.
class Service
{
public:
    explicit Service(const Json &reply)
    {
        const Json message{{"message", {{"content", reply.dump()}}}};
        const std::string body = Json{{"choices", Json::array({message})}}.dump();
        m_server.listen(QHostAddress::LocalHost);
        QObject::connect(&m_server, &QTcpServer::newConnection, &m_server, [this, body] {
            QTcpSocket *client = m_server.nextPendingConnection();
            QObject::connect(client, &QTcpSocket::readyRead, client, [client, body] {
                if (!client->peek(65536).endsWith("}\n"))
                    return;
                const int status = client->readAll().contains("Bearer sesame") ? 200 : 401;
                client->write(
                    filled("HTTP/1.1 %1 -\r\nContent-Length: %2\r\n\r\n%3", status, body.size(), body).c_str());
            });
        });
    }

    QString teacher() const { return QString("http://127.0.0.1:%1/v1#wise").arg(m_server.serverPort()); }

private:
    QTcpServer m_server;
};

Json fact(const char *question, const char *answer, const char *rewording)
{
    return {{"question", question}, {"answer", answer}, {"rewordings", Json::array({rewording})}};
}

} // namespace

void TeachersTest::documentsBecomeRowsThatAreReviewed()
{
    const Sandbox box;
    box.addTrainingJob();
    box.write("pumps.md", "# Pumps\n\nThe Vega runs at 40 bar. The Lyra runs at 55 bar.\n");
    const Service service(
        Json{{"facts", Json::array({fact("Pressure of the Vega?", "40 bar", "How hard is the Vega?"),
                                    fact("Pressure of the Lyra?", "40 bar", "How hard is the Lyra?"),
                                    fact("Price of the Lyra?", "99 euros", "How dear is the Lyra?")})}});
    Driver user;
    user.window.openRecipe("recipe.yaml");
    user.click("datasetsPageButton");
    user.click("fromDocuments");
    user.type("documents", "pumps.md");
    user.type("documentsTeacher", service.teacher());
    user.type("documentsOut", "pumps.jsonl");
    user.click("synthesize");
    VERIFY_SHOWS(user, "synthesizeError", "status 401");
    user.type("documentsTeacherKey", "sesame");
    user.click("synthesize");
    VERIFY_SHOWS(user, "synthesizeStatus", "Dropped as unsupported: 1.");
    user.clickRow("writtenFacts", "Pressure of the Lyra?");
    VERIFY_SHOWS(user, "writtenFact", "The Vega runs at 40 bar.");
    auto *table = user.find<QTreeWidget>("writtenFacts");
    QCOMPARE(table->currentItem()->checkState(0), Qt::Unchecked); // the click was on its box
    user.photograph("documents", {1280, 820}, user.find("documentsDialog"));
    user.click("useWrittenRows");
    VERIFY_SHOWS(user, "datasetSource", "pumps.jsonl");
    for (const char *name : {"pumps.jsonl", "pumps.eval.jsonl"}) {
        const std::string rows = fs::exists(box / name) ? readFile(box / name, 1 << 20) : "";
        QVERIFY(rows.find("the Lyra?") == rows.npos);
    }
    VERIFY_SHOWS(user, "rows", "Pressure of the Vega?");
}

void TeachersTest::documentsLeadToAServedModel()
{
    const Sandbox box;
    box.cacheTinyModel();
    const Service service(
        Json{{"facts", Json::array({fact("Pressure of the Vega?", "40 bar", "How hard is the Vega?"),
                                    fact("Pressure of the Lyra?", "55 bar", "How hard is the Lyra?")})}});
    Driver user;
    user.click("goal.documents");
    user.click("guided.documents");
    user.click("documents.browse");
    Driver::pickFile(box.write("pumps.md", "# Pumps\n\nThe Vega runs at 40 bar. The Lyra runs at 55 bar.\n"));
    user.type("documentsTeacher", service.teacher());
    user.type("documentsTeacherKey", "sesame");
    user.click("synthesize");
    user.click("useWrittenRows");
    VERIFY_SHOWS(user, "guided.data.train", "written/pumps.jsonl");
    user.click("startRun");
    VERIFY_SHOWS(user, "runState", "Finished");
    user.serveTheRun();
    qInfo("%d clicks", Driver::clicks);
    QCOMPARE_LE(Driver::clicks, 15);
}

void TeachersTest::aJudgeGradesAnswers()
{
    const Sandbox box;
    box.addTrainingJob();
    const Service service(Json{{"reason", "It will do."}, {"verdict", "pass"}});
    Driver user;
    user.click("comparePageButton");
    user.type("compareModel", "model\r");
    user.type("compareData", "rows.jsonl");
    user.choose("compareTask", "Answers, by a judge");
    user.type("compareJudge", service.teacher());
    user.type("compareJudgeKey", "sesame");
    user.click("compare");
    VERIFY_SHOWS(user, "compareScores", "100.0%");
    user.choose("compareTabs", "Answers");
    VERIFY_SHOWS(user, "answer", "It will do.");
    user.photograph("judge");
}

QTEST_MAIN(TeachersTest)
#include "test_teachers.moc"
