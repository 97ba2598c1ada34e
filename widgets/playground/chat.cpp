#include "widgets/playground/chat.h"

#include "widgets/services/qttext.h"

#include <QObject>

namespace luthier {
namespace {

Json contentOf(const ChatTurn &turn)
{
    if (turn.images.empty())
        return turn.prompt.toStdString();
    Json parts = Json::array();
    for (const std::string &image : turn.images)
        parts.push_back({{"type", "image_url"}, {"image_url", {{"url", image}}}});
    if (!turn.prompt.isEmpty())
        parts.push_back({{"type", "text"}, {"text", turn.prompt.toStdString()}});
    return parts;
}

QString describeSpeed(const ChatEvent::Done &summary)
{
    QStringList parts{QObject::tr("%L1 tokens").arg(summary.ids.size())};
    if (summary.firstTokenSeconds)
        parts.append(QObject::tr("first after %L1 s").arg(*summary.firstTokenSeconds, 0, 'f', 2));
    if (summary.tokensPerSecond)
        parts << QObject::tr("%L1 tokens/s").arg(*summary.tokensPerSecond, 0, 'f', 1)
              << QObject::tr("%L1 s per 100").arg(100 / *summary.tokensPerSecond, 0, 'f', 1);
    if (summary.finish != ChatEvent::Done::Finish::Stop)
        parts.append(summary.finish == ChatEvent::Done::Finish::Length ? QObject::tr("cut at the limit")
                                                                       : QObject::tr("stopped"));
    return parts.join(" · ");
}

} // namespace

QString ChatReply::textOf(bool thought) const
{
    QString joined;
    for (const Piece &piece : pieces)
        joined += piece.isThought == thought ? piece.text : QString();
    return joined;
}

void ChatReply::append(const ChatEvent::Token &token)
{
    text += toQt(token.text);
    if (!token.read.thought.empty())
        pieces.append({toQt(token.read.thought), true, token.probability});
    if (!token.read.answer.empty())
        pieces.append({toQt(token.read.answer), false, token.probability});
    status = !pieces.isEmpty() && pieces.last().isThought ? QObject::tr("Thinking") : QObject::tr("Writing");
}

void ChatReply::finish(const ChatEvent::Done &summary)
{
    // What passed for the answer may have turned out to be a thought, and a stopped reply may have text held back.
    const QString answer = toQt(summary.parts.answer);
    if (!summary.ids.empty() && textOf(false).trimmed() != answer.trimmed()) {
        pieces = {{toQt(summary.parts.thought), true}, {answer}};
        pieces.removeIf([](const Piece &piece) { return piece.text.isEmpty(); });
    }
    for (const Json &call : summary.parts.toolCalls) {
        const Json function = valueOr(call, "function", Json::object());
        calls.append(toQt(filled("%1(%2)", valueOr<std::string>(function, "name", {}),
                                 valueOr(function, "arguments", Json()).dump())));
    }
    status = describeSpeed(summary);
    isDone = true;
}

Json Chat::messagesFor(qsizetype turn, qsizetype column) const
{
    qsizetype first = turn;
    while (first > 0 && turns[first].continues)
        --first;
    Json messages = Json::array();
    if (!turns[turn].system.isEmpty())
        messages.push_back({{"role", "system"}, {"content", turns[turn].system.toStdString()}});
    for (const ChatTurn &earlier : turns.sliced(first, turn - first)) {
        const ChatReply &reply = earlier.replies[column];
        if (reply.hasFailed)
            continue;
        const bool isCutOffThought = !reply.pieces.isEmpty() && reply.pieces.last().isThought && reply.calls.isEmpty();
        messages.push_back({{"role", "user"}, {"content", contentOf(earlier)}});
        messages.push_back({{"role", "assistant"}, {"content", isCutOffThought ? "" : reply.text.toStdString()}});
    }
    messages.push_back({{"role", "user"}, {"content", contentOf(turns[turn])}});
    return messages;
}

Json Chat::trainingRow(qsizetype turn, qsizetype column, const QString &answer) const
{
    const Json reply{{"role", "assistant"}, {"content", answer.toStdString()}};
    return {{"prompt", messagesFor(turn, column)}, {"completion", Json::array({reply})}};
}

} // namespace luthier
