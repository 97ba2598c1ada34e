#include "core/tasks/plan/chatevent.h"

#include "core/base/messagejson.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace luthier {
namespace {

constexpr std::array eventNames{"status", "token", "done", "error"};
constexpr std::array finishNames{"stop", "length", "cancelled"};

Json tokenJson(const ChatEvent::Token &token)
{
    Json json{
        {"token", token.id}, {"text", token.text}, {"thought", token.read.thought}, {"answer", token.read.answer}};
    if (!std::isnan(token.probability))
        json["probability"] = token.probability;
    for (const ChatEvent::Spelt &other : token.alternatives)
        json["alternatives"].push_back(
            {{"token", other.id}, {"text", other.bytes}, {"probability", other.probability}});
    return json;
}

ChatEvent::Token readToken(const Json &json)
{
    ChatEvent::Token token{json.at("token"), json.at("text"), valueOr(json, "probability", 0.0)};
    token.read = {valueOr<std::string>(json, "thought", {}), valueOr(json, "answer", token.text)};
    return token;
}

ChatEvent::Done readDone(const Json &json)
{
    const auto figure = [&](const char *key) {
        return json.value(key, Json()).is_number() ? std::optional(json[key].get<double>()) : std::nullopt;
    };
    const auto *const finish = std::find(finishNames.begin(), finishNames.end() - 1, json.at("finish"));
    ChatEvent::Done done;
    done.finish = static_cast<ChatEvent::Done::Finish>(finish - finishNames.begin());
    json.at("text").get_to(done.text);
    json.at("prompt_ids").get_to(done.promptIds);
    json.at("ids").get_to(done.ids);
    done.firstTokenSeconds = figure("ttft_s");
    done.tokensPerSecond = figure("tokens_per_s");
    done.parts.thought = valueOr<std::string>(json, "thought", {});
    done.parts.answer = valueOr(json, "answer", done.text); // an earlier version, on a host, gives only the text
    done.parts.toolCalls = valueOr(json, "tool_calls", Json::array());
    return done;
}

} // namespace

Json ChatEvent::Done::toJson() const
{
    Json json{
        {"text", text}, {"prompt_ids", promptIds}, {"ids", ids}, {"finish", finishNames[static_cast<size_t>(finish)]}};
    json.update({{"thought", parts.thought}, {"answer", parts.answer}, {"tool_calls", parts.toolCalls}});
    if (firstTokenSeconds)
        json["ttft_s"] = *firstTokenSeconds;
    if (tokensPerSecond)
        json["tokens_per_s"] = *tokensPerSecond;
    return json;
}

std::string ChatEvent::toLine() const
{
    Json json{{"id", id}, {"event", eventNames[content.index()]}};
    if (const auto *status = as<Status>())
        putMessage(json, "text", status->text);
    else if (const auto *token = as<Token>())
        json.update(tokenJson(*token));
    else if (const auto *done = as<Done>())
        json.update(done->toJson());
    else
        putMessage(json, "error", as<Failure>()->error);
    return jsonLine(json);
}

std::optional<ChatEvent> ChatEvent::parse(std::string_view line)
{
    try {
        const Json json = Json::parse(line);
        const Json &id = json.at("id");
        const Json &name = json.at("event");
        if (name == "status")
            return ChatEvent{id, Status{messageAt(json, "text")}};
        if (name == "token")
            return ChatEvent{id, readToken(json)};
        if (name == "done")
            return ChatEvent{id, readDone(json)};
        if (name == "error")
            return ChatEvent{id, Failure{messageAt(json, "error")}};
        return std::nullopt;
    } catch (const Json::exception &) {
        return std::nullopt;
    }
}

} // namespace luthier
