#include "widgets/services/chatclient.h"

#include "core/base/system.h"
#include "core/tasks/plan/chatrequest.h"
#include "widgets/services/clijob.h"
#include "widgets/services/qttext.h"

#include <QProcess>

namespace luthier {
namespace {

QByteArray lineOf(const Json &request)
{
    return QByteArray::fromStdString(jsonLine(request));
}

ChatRequest requestOf(qint64 id, const ChatQuestion &question, const ChatSettings &settings)
{
    ChatRequest request{.id = id,
                        .model = question.model.toStdString(),
                        .maxTokens = settings.maxTokens,
                        .temperature = settings.temperature,
                        .topK = settings.topK,
                        .topP = settings.topP,
                        .seed = static_cast<uint64_t>(settings.seed)};
    if (settings.isRaw) {
        request.rawPrompt = question.messages.back().at("content");
        return request;
    }
    request.conversation.messages = question.messages;
    request.conversation.thinks = thinkingNamed(settings.thinking.toStdString());
    return request;
}

} // namespace

ChatClient::ChatClient(QObject *parent)
    : QObject(parent)
{
    m_idle.setSingleShot(true);
    m_idle.setInterval(std::chrono::minutes(5));
    connect(&m_idle, &QTimer::timeout, this, &ChatClient::endProcess);
}

ChatClient::~ChatClient()
{
    QProcess *process = m_process;
    endProcess();
    if (process)
        process->waitForFinished(); // it has been killed, and there is no event loop left to collect it
}

void ChatClient::ask(const QList<ChatQuestion> &questions, const ChatSettings &settings)
{
    m_idle.stop();
    if (std::exchange(m_loading, settings.loading) != settings.loading)
        endProcess();
    QByteArray requests;
    for (int reply = 0; reply < questions.size(); ++reply) {
        m_replies[m_nextId] = reply;
        requests += lineOf(requestOf(m_nextId++, questions[reply], settings).toJson());
    }
    Activities::instance().report(this, tr("The Playground is answering"));
    Q_EMIT busyChanged(true);
    if (!m_process)
        startProcess();
    if (m_process)
        m_process->write(requests);
}

void ChatClient::stop()
{
    if (m_isLoading) // the engine reads no request while it downloads or loads
        return unload();
    for (auto entry = m_replies.cbegin(); entry != m_replies.cend(); ++entry)
        m_process->write(lineOf({{"id", entry.key()}, {"op", "cancel"}}));
}

void ChatClient::unload()
{
    endProcess();
    for (const int reply : std::exchange(m_replies, {}))
        Q_EMIT replyFinished(reply, {});
    settle();
}

void ChatClient::startProcess()
{
    m_process = new QProcess(this);
    m_isLoading = true;
    connect(m_process, &QProcess::readyReadStandardOutput, this, [this] {
        while (m_process && m_process->canReadLine())
            handleEvent(m_process->readLine());
    });
    connect(m_process, &QProcess::finished, this, &ChatClient::failAll);
    connect(m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            failAll();
    });
    m_process->start(toQt(cliProgram().string()), QStringList{"--progress", "serve"} + m_loading);
}

void ChatClient::endProcess()
{
    if (QProcess *process = std::exchange(m_process, nullptr)) {
        process->disconnect(this);
        connect(process, &QProcess::finished, process, &QObject::deleteLater);
        process->kill(); // it holds nothing that needs saving
    }
}

void ChatClient::handleEvent(const QByteArray &line)
{
    const std::optional<ChatEvent> event = ChatEvent::parse(line.toStdString());
    const qint64 id = event && event->id.is_number_integer() ? event->id.get<qint64>() : 0;
    if (!m_replies.contains(id))
        return;
    m_isLoading = event->as<ChatEvent::Status>() != nullptr;
    if (const auto *status = event->as<ChatEvent::Status>())
        Q_EMIT statusChanged(m_replies[id], shownMessage(status->text));
    else if (const auto *token = event->as<ChatEvent::Token>())
        Q_EMIT tokenArrived(m_replies[id], *token);
    else if (const auto *done = event->as<ChatEvent::Done>())
        Q_EMIT replyFinished(m_replies.take(id), *done);
    else
        Q_EMIT replyFailed(m_replies.take(id), shownMessage(event->as<ChatEvent::Failure>()->error));
    settle();
}

void ChatClient::failAll()
{
    const QString message = describeFailure(*m_process);
    m_process->deleteLater();
    endProcess();
    for (const int reply : std::exchange(m_replies, {}))
        Q_EMIT replyFailed(reply, message);
    settle();
}

void ChatClient::settle()
{
    if (!m_replies.isEmpty())
        return;
    m_idle.start();
    Activities::instance().report(this, {});
    Q_EMIT busyChanged(false);
}

} // namespace luthier
