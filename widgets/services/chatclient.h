#pragma once

#include "core/tasks/plan/chatevent.h"

#include <QMap>
#include <QObject>
#include <QTimer>

class QProcess;

namespace luthier {

struct ChatQuestion {
    QString model;
    Json messages; ///< as OpenAI has them, ending with the user's
};

struct ChatSettings {
    bool isRaw = false;
    QString system;
    int maxTokens = 0;
    double temperature = 0;
    int topK = 0;
    double topP = 1;
    int seed = 0;
    QString thinking = "auto";
    QStringList loading; ///< options of "serve"
};

/// Talks to "luthier-cli serve", which it starts when needed and ends when idle to give the memory back.
/// Signals name a reply by its model's place in the list that was asked. Statuses and failures come in the window's
/// language. If the process dies, its replies fail, and the next question starts another.
class ChatClient : public QObject
{
    Q_OBJECT

public:
    explicit ChatClient(QObject *parent = nullptr);
    ~ChatClient() override;

    void ask(const QList<ChatQuestion> &questions, const ChatSettings &settings);
    void stop();
    /// Ends the replies and the process at once.
    void unload();

Q_SIGNALS:
    void statusChanged(int reply, const QString &text);
    void tokenArrived(int reply, const luthier::ChatEvent::Token &token);
    void replyFinished(int reply, const luthier::ChatEvent::Done &summary);
    void replyFailed(int reply, const QString &message);
    void busyChanged(bool busy);

private:
    void startProcess();
    void endProcess();
    void handleEvent(const QByteArray &line);
    void failAll();
    void settle();

    QProcess *m_process = nullptr;
    QStringList m_loading;
    QMap<qint64, int> m_replies; ///< by request id
    qint64 m_nextId = 1;
    bool m_isLoading = false;
    QTimer m_idle;
};

} // namespace luthier
