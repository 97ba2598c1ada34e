#include "core/tasks/api/apireply.h"

#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/base/utf8.h"

#include <cmath>

namespace luthier {
namespace {

double logOf(const ChatEvent::Spelt &token)
{
    constexpr double least = -9999; // as OpenAI writes minus infinity
    return std::max(least, std::log(token.probability));
}

Json describedToken(const ChatEvent::Spelt &token)
{
    return {{"token", utf8::repaired(token.bytes)},
            {"logprob", logOf(token)},
            {"bytes", std::vector<uint8_t>(token.bytes.begin(), token.bytes.end())}};
}

} // namespace

ApiReply::ApiReply(const ApiRequest &request)
    : m_isChat(request.route == ApiRoute::Chat)
    , m_streams(request.streams)
    , m_streamsUsage(request.streamsUsage)
    , m_wantsProbabilities(request.choices[0].wantsProbabilities)
    , m_mostCalls(request.choices[0].conversation.tools.is_null() ? 0
                  : request.allowsSeveralCalls                    ? SIZE_MAX
                                                                  : 1)
    , m_model(request.choices[0].model)
    , m_id((m_isChat ? "chatcmpl-" : "cmpl-") + randomId())
    , m_created(std::llround(unixTime()))
    , m_choices(request.choices.size())
    , m_unfinished(request.choices.size())
{
}

std::vector<Json> ApiReply::add(size_t choice, const ChatEvent &event)
{
    Choice &own = m_choices.at(choice);
    if (const auto *failed = event.as<ChatEvent::Failure>())
        throw ApiError{failed->isBadInput ? 400 : 500, failed->error};
    if (const auto *token = event.as<ChatEvent::Token>()) {
        if (m_wantsProbabilities && !token->isStop)
            own.tokens.push_back(*token);
        if (m_streams && !(token->read.thought.empty() && token->read.answer.empty()))
            return {chunk(choice, token->read)};
    }
    const auto *done = event.as<ChatEvent::Done>();
    if (!done)
        return {};
    own.done = *done;
    --m_unfinished;
    if (!m_streams)
        return {};
    // What was held back in case it was a call.
    const std::string_view sent = trimmed(own.sentAnswer);
    const std::string_view answer = trimmed(answerOf(own));
    const size_t spaces = own.sentAnswer.size() - (own.sentAnswer.find_last_not_of(" \t\r\n") + 1);
    const std::string rest(answer.starts_with(sent)
                               ? answer.substr(std::min(answer.size(), sent.size() + (sent.empty() ? 0 : spaces)))
                               : "");
    std::vector<Json> chunks{chunk(choice, {{}, rest}, callsOf(own), finishOf(own))};
    if (isComplete() && m_streamsUsage)
        chunks.emplace_back(frame("chat.completion.chunk", Json::array()))["usage"] = usage();
    return chunks;
}

Json ApiReply::frame(const char *chatObject, Json choices) const
{
    return {{"id", m_id},
            {"object", m_isChat ? chatObject : "text_completion"},
            {"created", m_created},
            {"model", m_model},
            {"choices", std::move(choices)}};
}

Json ApiReply::chunk(size_t choice, const ReplyReader::Piece &piece, const Json &calls, const Json &finish)
{
    Choice &own = m_choices[choice];
    Json part{{"index", choice}, {"logprobs", logProbabilities(own)}, {"finish_reason", finish}};
    for (const ChatEvent::Token &token : std::exchange(own.tokens, {}))
        own.textOffset += utf8::characters(token.text).size();
    own.sentAnswer += piece.answer;
    Json delta = std::exchange(own.isOpened, true) ? Json::object() : Json{{"role", "assistant"}, {"content", ""}};
    if (!piece.answer.empty())
        delta["content"] = piece.answer;
    if (!piece.thought.empty())
        delta["reasoning_content"] = piece.thought;
    for (size_t index = 0; index < calls.size(); ++index)
        delta["tool_calls"].emplace_back(calls[index])["index"] = index;
    part[m_isChat ? "delta" : "text"] = m_isChat ? std::move(delta) : Json(piece.answer);
    return frame("chat.completion.chunk", Json::array({std::move(part)}));
}

Json ApiReply::whole() const
{
    Json parts = Json::array();
    for (const Choice &choice : m_choices) {
        const Json calls = callsOf(choice);
        const std::string &answer = answerOf(choice);
        Json message{{"role", "assistant"}, {"content", answer.empty() && !calls.empty() ? Json() : Json(answer)}};
        if (!choice.done.parts.thought.empty())
            message["reasoning_content"] = choice.done.parts.thought;
        if (!calls.empty())
            message["tool_calls"] = calls;
        parts.push_back({{"index", parts.size()},
                         {m_isChat ? "message" : "text", m_isChat ? message : Json(answer)},
                         {"logprobs", logProbabilities(choice)},
                         {"finish_reason", finishOf(choice)}});
    }
    Json response = frame("chat.completion", std::move(parts));
    response["usage"] = usage();
    return response;
}

Json ApiReply::logProbabilities(const Choice &choice) const
{
    if (!m_wantsProbabilities)
        return {};
    Json all = Json::parse(m_isChat ? R"({"content": []})"
                                    : R"({"tokens": [], "token_logprobs": [], "top_logprobs": [], "text_offset": []})");
    for (size_t offset = choice.textOffset; const ChatEvent::Token &token : choice.tokens) {
        const ChatEvent::Spelt drawn{token.id, token.bytes, token.probability};
        Json others = m_isChat ? Json::array() : Json::object();
        for (const ChatEvent::Spelt &other : token.alternatives) {
            if (m_isChat)
                others.push_back(describedToken(other));
            else
                others.emplace(utf8::repaired(other.bytes), logOf(other));
        }
        if (m_isChat) {
            all["content"].emplace_back(describedToken(drawn))["top_logprobs"] = std::move(others);
            continue;
        }
        all["tokens"].push_back(utf8::repaired(drawn.bytes));
        all["token_logprobs"].push_back(logOf(drawn));
        all["top_logprobs"].push_back(std::move(others));
        all["text_offset"].push_back(std::exchange(offset, offset + utf8::characters(token.text).size()));
    }
    return all;
}

const std::string &ApiReply::answerOf(const Choice &choice) const
{
    const ReplyParts &parts = choice.done.parts;
    return m_mostCalls == 0 && !parts.toolCalls.empty() ? parts.afterThought : parts.answer;
}

Json ApiReply::callsOf(const Choice &choice) const
{
    Json calls = Json::array();
    for (const Json &call : choice.done.parts.toolCalls) {
        if (calls.size() == m_mostCalls)
            break;
        const Json &function = call["function"];
        constexpr size_t idLength = 9; // Mistral's templates take no other
        calls.push_back({{"id", randomId().substr(0, idLength)},
                         {"type", "function"},
                         {"function", {{"name", function["name"]}, {"arguments", function["arguments"].dump()}}}});
    }
    return calls;
}

const char *ApiReply::finishOf(const Choice &choice) const
{
    if (choice.done.finish != ChatEvent::Done::Finish::Stop)
        return "length";
    return m_mostCalls > 0 && !choice.done.parts.toolCalls.empty() ? "tool_calls" : "stop";
}

Json ApiReply::usage() const
{
    const size_t prompt = m_choices[0].done.promptIds.size();
    size_t written = 0;
    for (const Choice &choice : m_choices)
        written += choice.done.ids.size();
    return {{"prompt_tokens", prompt},
            {"completion_tokens", written},
            {"total_tokens", prompt + written},
            {"prompt_tokens_details", {{"cached_tokens", m_choices[0].done.reusedTokens}}}};
}

} // namespace luthier
