#include "core/data/sample.h"

#include "core/base/strings.h"

#include <map>

namespace luthier {
namespace {

Error malformed(const std::string &problem)
{
    return badInput(problem, {}, tr("Correct the row."));
}

const Json &requiredCell(const Json &row, const std::string &column)
{
    const Json *cell = findCell(row, column);
    if (!cell)
        throw malformed(tr("This row has no %1.", inQuotes(column)));
    return *cell;
}

/// A blank stays blank, and a number is its digits. OpenAI's list of text parts is joined.
std::string textOf(const Json &value, std::string_view name)
{
    if (value.is_string() || value.is_null())
        return value.is_null() ? std::string() : value.get<std::string>();
    if (value.is_primitive())
        return value.dump();
    std::string text;
    for (const Json &part : value.is_array() ? value : Json::array({nullptr})) {
        if (!part.is_object() || part.value("type", Json()) != "text" || !part.value("text", Json()).is_string())
            throw malformed(tr("%1 should be text, but holds something else.", inQuotes(name)));
        text += part["text"].get<std::string>();
    }
    return text;
}

std::string optionalText(const Json &row, const std::string &column)
{
    const Json *cell = findCell(row, column);
    return cell ? textOf(*cell, column) : std::string();
}

/// CSV cells and some datasets hold lists and objects as JSON text.
Json unpacked(const Json &value)
{
    return value.is_string() && !trimmed(value.get_ref<const std::string &>()).empty()
               ? parseJson(value.get_ref<const std::string &>())
               : value;
}

/// Templates expect {"type": "function", "function": {"name", "arguments": {...}}}; OpenAI stores the arguments as
/// text.
Json toolCallOf(Json call)
{
    if (call.is_object() && !call.contains("function"))
        call = {{"type", "function"}, {"function", call}};
    if (!call.is_object() || !call["function"].is_object() || !call["function"].value("name", Json()).is_string())
        throw malformed(tr("A tool call has no function name."));
    call["function"]["arguments"] = unpacked(valueOr(call["function"], "arguments", Json::object()));
    return call;
}

Json toolCallsOf(const Json &given)
{
    Json calls = Json::array();
    for (const Json &call : given.is_array() ? given : Json::array({given}))
        calls.push_back(toolCallOf(call));
    return calls;
}

Json messageOf(const Json &given)
{
    static const std::map<std::string, std::string> roles{
        {"system", "system"},       {"developer", "system"}, {"user", "user"},       {"human", "user"},
        {"assistant", "assistant"}, {"gpt", "assistant"},    {"model", "assistant"}, {"function_call", "assistant"},
        {"tool", "tool"},           {"observation", "tool"}, {"function", "tool"},   {"ipython", "tool"}};
    const bool isShareGpt = given.is_object() && !findCell(given, "role") && findCell(given, "from");
    if (!given.is_object() || !(isShareGpt || findCell(given, "role")))
        throw malformed(tr("A message should be an object with a role and a content."));
    const std::string role = asciiLower(trimmed(optionalText(given, isShareGpt ? "from" : "role")));
    if (!roles.contains(role))
        throw badInput(tr("A message has the role %1.", inQuotes(role)), {},
                       tr("Use system, user, assistant or tool."));

    Json message{{"role", roles.at(role)}, {"content", ""}};
    for (const auto &[key, value] : given.items()) {
        const std::string lower = asciiLower(trimmed(key));
        if (value.is_null() || lower == "role" || lower == "from")
            continue;
        if (lower == "tool_calls" || lower == "function_call" || (lower == "value" && role == "function_call")) {
            if (const Json calls = unpacked(value); !calls.empty())
                message["tool_calls"] = toolCallsOf(calls);
        } else if (lower == "content" || lower == "value") {
            message["content"] = textOf(value, key);
        } else {
            message[key] = value;
        }
    }
    if (!findCell(given, isShareGpt ? "value" : "content") && !message.contains("tool_calls"))
        throw malformed(tr("A message has no content."));
    return message;
}

Json toolsOf(const Json &row)
{
    const Json *cell = findCell(row, "tools");
    const Json given = cell ? unpacked(*cell) : valueOr(row, "functions", Json());
    if (!given.is_array() || given.empty())
        return nullptr;
    Json tools = Json::array();
    for (const Json &tool : given)
        tools.push_back(tool.contains("function") ? tool : Json{{"type", "function"}, {"function", tool}});
    return tools;
}

bool holdsMessages(const Json &cell)
{
    const Json &first = cell.is_array() && !cell.empty() ? cell[0] : cell;
    return first.is_object() && (findCell(first, "role") || findCell(first, "from"));
}

/// Adds a cell that is either one turn's text, or messages.
void addTurns(Json &messages, const Json &cell, const char *role, const std::string &column)
{
    if (!holdsMessages(cell)) {
        messages.push_back({{"role", role}, {"content", textOf(cell, column)}});
        return;
    }
    for (const Json &message : cell.is_array() ? cell : Json::array({cell}))
        messages.push_back(messageOf(message));
}

/// Alpaca's earlier turns, as pairs of prompt and response.
void addHistory(Json &messages, const Json &row)
{
    const Json *history = findCell(row, "history");
    for (const Json &pair : history && history->is_array() ? *history : Json::array()) {
        if (!pair.is_array() || pair.size() != 2)
            throw malformed(tr("\"history\" should be a list of [prompt, response] pairs."));
        addTurns(messages, pair[0], "user", "history");
        addTurns(messages, pair[1], "assistant", "history");
    }
}

void addPrompt(Json &messages, const Json &row, const Columns &columns)
{
    if (!columns.messages.empty()) {
        const Json given = unpacked(requiredCell(row, columns.messages));
        if (!given.is_array())
            throw malformed(tr("%1 should be a list of messages.", inQuotes(columns.messages)));
        for (const Json &message : given)
            messages.push_back(messageOf(message));
        return;
    }
    addHistory(messages, row);
    addTurns(messages, requiredCell(row, columns.prompt), "user", columns.prompt);
    if (const std::string input = optionalText(row, columns.input); !trimmed(input).empty()) {
        auto &content = messages.back()["content"].get_ref<std::string &>();
        content += (content.empty() ? "" : "\n\n") + input;
    }
}

Conversation openingOf(const Json &row, const Columns &columns)
{
    Conversation conversation{.tools = toolsOf(row)};
    Json &messages = conversation.messages;
    addPrompt(messages, row, columns);
    const std::string system = optionalText(row, columns.system);
    if (!trimmed(system).empty() && (messages.empty() || messages[0]["role"] != "system"))
        messages.insert(messages.begin(), Json{{"role", "system"}, {"content", system}});
    return conversation;
}

} // namespace

Sample readSample(const Json &row, const Columns &columns)
{
    Sample sample;
    if (!columns.text.empty()) {
        sample.text = textOf(requiredCell(row, columns.text), columns.text);
        sample.hasBlankCell = trimmed(*sample.text).empty();
        return sample;
    }

    sample.conversation = openingOf(row, columns);
    Json &messages = sample.conversation.messages;

    // With a response of its own, the rest is only the prompt, whoever speaks in it.
    size_t firstTrained = 1;
    if (!columns.response.empty()) {
        Json response = Json::array();
        addTurns(response, requiredCell(row, columns.response), "assistant", columns.response);
        if (response[0]["role"] != "assistant") // it repeats the prompt
            messages = Json::array();
        firstTrained = std::max<size_t>(1, messages.size());
        messages.insert(messages.end(), response.begin(), response.end());
    }

    if (constexpr size_t maxMessages = 4096; messages.size() > maxMessages) // each reply renders all before it
        throw badInput(tr("This conversation has more than %1 messages.", maxMessages), {},
                       tr("Split it into several rows."));
    bool hasReply = false;
    for (size_t i = 0; i < messages.size(); ++i) {
        const Json &message = messages[i];
        const bool blank =
            trimmed(message["content"].get_ref<const std::string &>()).empty() && !message.contains("tool_calls");
        const bool isReply = message["role"] == "assistant" && i >= firstTrained;
        hasReply |= isReply;
        sample.hasBlankCell |= blank && (isReply || message["role"] == "user");
        if (isReply && !blank && message.value("weight", Json(1)) != 0)
            sample.trainedTurns.push_back(i);
    }
    if (!hasReply)
        throw badInput(tr("This conversation has no assistant turn to learn from."), {}, tr("Add a reply."));
    return sample;
}

std::pair<Sample, Sample> readPair(const Json &row, const Columns &columns)
{
    const auto side = [&](const std::string &column) {
        Columns one = columns;
        (columns.prompt.empty() && columns.messages.empty() ? one.messages : one.response) = column;
        return readSample(row, one);
    };
    std::pair pair{side(columns.chosen), side(columns.rejected)};
    const Json &better = pair.first.conversation.messages;
    const Json &worse = pair.second.conversation.messages;
    size_t shared = 0;
    while (shared < std::min(better.size(), worse.size()) && better[shared] == worse[shared])
        ++shared;
    for (Sample *sample : {&pair.first, &pair.second})
        std::erase_if(sample->trainedTurns, [&](size_t turn) { return turn < shared; });
    return pair;
}

std::pair<Sample, Question> readQuestion(const Json &row, const Columns &columns)
{
    Sample sample{.conversation = openingOf(row, columns)};
    Json &messages = sample.conversation.messages;
    std::string answer;
    if (!messages.empty() && messages.back()["role"] == "assistant") {
        answer = messages.back()["content"];
        messages.erase(messages.size() - 1);
    }
    if (const Json *cell = findCell(row, columns.response)) {
        const Json &last = cell->is_array() && !cell->empty() ? cell->back() : *cell;
        answer = holdsMessages(last)     ? messageOf(last)["content"].get<std::string>()
                 : cell->is_structured() ? cell->dump()
                                         : textOf(*cell, columns.response);
    }
    sample.hasBlankCell =
        messages.empty() || trimmed(messages.back()["content"].get_ref<const std::string &>()).empty();
    Question question{messages, answer, row};
    return {std::move(sample), std::move(question)};
}

} // namespace luthier
