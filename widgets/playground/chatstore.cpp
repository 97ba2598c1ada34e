#include "widgets/playground/chatstore.h"

#include "core/base/system.h"
#include "widgets/services/qttext.h"

#include <QDateTime>
#include <QDir>
#include <fstream>

namespace luthier {
namespace {

constexpr int chatFormat = 1;

fs::path chatFile(const std::string &id)
{
    return dataHome() / "chats" / (id + ".jsonl");
}

std::vector<std::string> textsOf(const QStringList &list)
{
    std::vector<std::string> texts;
    std::ranges::transform(list, std::back_inserter(texts), &QString::toStdString);
    return texts;
}

Json replyJson(const ChatReply &reply)
{
    Json pieces = Json::array();
    for (const ChatReply::Piece &piece : reply.pieces)
        pieces.push_back(
            {piece.text.toStdString(), piece.isThought, piece.probability ? Json(*piece.probability) : Json()});
    return {{"text", reply.text.toStdString()},
            {"pieces", pieces},
            {"calls", textsOf(reply.calls)},
            {"status", reply.isDone ? reply.status.toStdString() : ""},
            {"failed", reply.hasFailed}};
}

ChatReply replyFrom(const Json &json)
{
    ChatReply reply{.text = toQt(json.at("text").get<std::string>()),
                    .calls = toQtList(json.at("calls").get<std::vector<std::string>>()),
                    .status = toQt(json.at("status").get<std::string>()),
                    .isDone = true,
                    .hasFailed = json.at("failed")};
    for (const Json &piece : json.at("pieces"))
        reply.pieces.append({toQt(piece.at(0).get<std::string>()), piece.at(1),
                             piece.at(2).is_number() ? std::optional(piece[2].get<double>()) : std::nullopt});
    return reply;
}

} // namespace

/// The first line is short, so that a list of chats need not read their images. Each turn has a line after it.
void storeChat(Chat &chat)
{
    if (chat.id.empty())
        chat.id = QDateTime::currentDateTimeUtc().toString("yyyyMMdd-HHmmss-zzz").toStdString();
    std::string lines = jsonLine({{"format", chatFormat},
                                  {"title", chat.turns.value(0).prompt.simplified().left(60).toStdString()},
                                  {"models", textsOf(chat.models)},
                                  {"raw", chat.isRaw}});
    for (const ChatTurn &turn : chat.turns) {
        Json replies = Json::array();
        std::ranges::transform(turn.replies, std::back_inserter(replies), replyJson);
        lines += jsonLine({{"prompt", turn.prompt.toStdString()},
                           {"images", turn.images},
                           {"continues", turn.continues},
                           {"system", turn.system.toStdString()},
                           {"replies", replies}});
    }
    fs::create_directories(chatFile(chat.id).parent_path());
    writeFileAtomically(chatFile(chat.id), lines);
}

Chat readChat(const std::string &id)
{
    return interpretJson(chatFile(id), [&] {
        std::ifstream file(chatFile(id));
        std::string line;
        std::getline(file, line);
        const Json head = parseJson(line);
        Chat chat{id, toQtList(head.at("models").get<std::vector<std::string>>()), head.at("raw")};
        bool isKnown = head.at("format") == chatFormat;
        while (isKnown && std::getline(file, line)) {
            const Json json = parseJson(line);
            ChatTurn &turn = chat.turns.emplace_back(
                toQt(json.at("prompt").get<std::string>()), json.at("images").get<std::vector<std::string>>(),
                json.at("continues").get<bool>(), toQt(json.at("system").get<std::string>()));
            std::ranges::transform(json.at("replies"), std::back_inserter(turn.replies), replyFrom);
            isKnown = turn.replies.size() == chat.models.size();
        }
        if (!isKnown)
            throw badInput(tr("This chat is damaged, or a newer Luthier wrote it."), {}, {});
        return chat;
    });
}

void deleteChat(const std::string &id)
{
    fs::remove(chatFile(id));
}

std::vector<ChatListing> listChats(size_t most)
{
    std::vector<ChatListing> chats;
    for (const QFileInfo &file : QDir(chatFile({}).parent_path()).entryInfoList({"*.jsonl"}, QDir::Files, QDir::Time)) {
        if (chats.size() == most)
            break;
        std::string line;
        std::getline(std::ifstream(file.filesystemFilePath()), line);
        if (const Json head = Json::parse(line, nullptr, false); head.contains("title") && head["title"].is_string())
            chats.push_back({file.completeBaseName().toStdString(), toQt(head["title"].get<std::string>())});
    }
    return chats;
}

} // namespace luthier
