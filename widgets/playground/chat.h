#pragma once

#include "core/tasks/plan/chatevent.h"

#include <QList>
#include <QStringList>

namespace luthier {

/// What one model said to one prompt.
struct ChatReply {
    struct Piece {
        QString text;
        bool isThought = false;
        std::optional<double> probability; ///< of the token that brought it
    };

    QString text; ///< as the model wrote it
    QList<Piece> pieces;
    QStringList calls; ///< of tools, as name(arguments)
    QString status;
    bool isDone = false;
    bool hasFailed = false;

    QString textOf(bool thought) const;
    void append(const ChatEvent::Token &token);
    void finish(const ChatEvent::Done &summary);
};

struct ChatTurn {
    QString prompt;
    std::vector<std::string> images; ///< as data: URLs, which also reach a host and outlast the file
    bool continues = false;          ///< the turns before it
    QString system;
    QList<ChatReply> replies; ///< by column
};

/// The same prompts with several models' answers.
struct Chat {
    std::string id; ///< empty until it is stored
    QStringList models;
    bool isRaw = false;
    QList<ChatTurn> turns;

    /// What one column's model is asked in one turn, as OpenAI has it.
    Json messagesFor(qsizetype turn, qsizetype column) const;
    /// A row that trains that turn to get this answer, and no other turn.
    Json trainingRow(qsizetype turn, qsizetype column, const QString &answer) const;
};

} // namespace luthier
