#include "core/data/messages.h"

#include "core/base/strings.h"
#include "core/data/columns.h"
#include "core/data/rowimages.h"

#include <map>

namespace luthier {
namespace {

const std::map<std::string, std::string> roleNames{
    {"system", "system"},       {"developer", "system"}, {"user", "user"},       {"human", "user"},
    {"assistant", "assistant"}, {"gpt", "assistant"},    {"model", "assistant"}, {"function_call", "assistant"},
    {"tool", "tool"},           {"observation", "tool"}, {"function", "tool"},   {"ipython", "tool"}};

/// Templates expect {"type": "function", "function": {"name", "arguments": {...}}}; OpenAI stores the arguments as
/// text.
Json toolCallOf(Json call)
{
    if (call.is_object() && !call.contains("function"))
        call = {{"type", "function"}, {"function", call}};
    if (!call.is_object() || !call["function"].is_object() || !call["function"].value("name", Json()).is_string())
        throw malformedRow(tr("A tool call has no function name."));
    Json &function = call["function"];
    function["arguments"] = unpacked(valueOr(function, "arguments", valueOr(function, "parameters", Json::object())));
    return call;
}

const Json *roleCellOf(const Json &message)
{
    if (!message.is_object())
        return nullptr;
    const Json *role = findCell(message, "role");
    return role && !role->is_null() ? role : findCell(message, "from");
}

/// How much of a message is to be learnt, if this field is one of the flags that trainers have for that.
std::optional<double> weightIn(const std::string &key, const Json &value)
{
    static const std::map<std::string, bool> meansTrained{
        {"weight", true},    {"train", true},          {"training", true}, {"trainable", true}, {"loss", true},
        {"loss_mask", true}, {"step_loss_mask", true}, {"masked", false},  {"mask", false}};
    const auto flag = meansTrained.find(key);
    if (flag == meansTrained.end())
        return std::nullopt;
    const std::string word = asciiLower(trimmed(value.is_string() ? value.get<std::string>() : value.dump()));
    if (word.empty())
        return 1;
    const std::optional<double> number = word == "true" || word == "yes"   ? 1
                                         : word == "false" || word == "no" ? 0
                                                                           : parseNumber(word);
    if (!number || *number < 0)
        throw malformedRow(tr("The %1 of a message should be true or false, or 1 or 0.", inQuotes(key)));
    return flag->second ? *number : *number == 0 ? 1 : 0;
}

/// In text, only the whole shape tells a message from an answer that happens to be JSON.
bool isSurelyMessage(const Json &value)
{
    const Json *role = roleCellOf(value);
    return role && role->is_string() && roleNames.contains(asciiLower(trimmed(role->get_ref<const std::string &>())))
           && (findCell(value, "content") || findCell(value, "value") || findCell(value, "tool_calls"));
}

/// The keys that a message starts with, in these quotation marks, after an opening of a list.
bool opensMessageList(std::string_view text, char quote)
{
    const std::string start = replaceAll(replaceAll(text.substr(0, 24), " ", ""), "\n", "");
    return std::ranges::any_of(std::array{"role", "content", "from"}, [&](const char *key) {
        return start.starts_with(std::string("[{") + quote + key + quote + ':');
    });
}

/// With a marker for each part that is an image. Those are added to `images`.
std::string contentOf(const Json &value, std::string_view name, Json &images)
{
    if (!value.is_array())
        return textOfCell(value, name);
    std::string text;
    for (const Json &part : value) {
        const std::optional<Json> image = imageOfPart(part);
        text += image ? std::string(imageMarker) : textOfCell(Json::array({part}), name);
        if (image)
            images.push_back(*image);
    }
    return text;
}

} // namespace

Error malformedRow(const Message &problem)
{
    return badInput(problem, {}, tr("Correct the row."));
}

std::string textOfCell(const Json &value, std::string_view name)
{
    if (value.is_string() || value.is_null())
        return value.is_null() ? std::string() : value.get<std::string>();
    if (value.is_primitive())
        return value.dump();
    std::string text;
    for (const Json &part : value.is_array() ? value : Json::array({nullptr})) {
        if (!part.is_object() || part.value("type", Json()) != "text" || !part.value("text", Json()).is_string())
            throw malformedRow(tr("%1 should be text, but holds something else.", inQuotes(name)));
        text += part["text"].get<std::string>();
    }
    return text;
}

bool isBlankCell(const Json &value)
{
    if (!value.is_string())
        return value.empty();
    const std::string_view text = trimmed(value.get_ref<const std::string &>());
    return text.empty() || text == "[]" || text == "{}";
}

Json unpacked(const Json &value)
{
    return value.is_string() && !trimmed(value.get_ref<const std::string &>()).empty()
               ? parseJson(value.get_ref<const std::string &>())
               : value;
}

Json messageOf(const Json &given)
{
    const Json *roleCell = roleCellOf(given);
    if (!roleCell)
        throw malformedRow(tr("A message should be an object with a role and a content."));
    const std::string role = asciiLower(trimmed(textOfCell(*roleCell, "role")));
    if (!roleNames.contains(role))
        throw badInput(tr("A message has the role %1.", inQuotes(role)), {},
                       tr("Use system, user, assistant or tool."));

    Json message{{"role", roleNames.at(role)}, {"content", ""}};
    bool hasContent = false;
    bool isLearnt = true;
    Json images = Json::array();
    for (const auto &[key, value] : given.items()) {
        const std::string lower = asciiLower(trimmed(key));
        const bool isContent = lower == "content" || lower == "value";
        hasContent |= isContent;
        if (value.is_null() || &value == roleCell)
            continue;
        if (lower == "tool_calls" || lower == "function_call" || (isContent && role == "function_call")) {
            const Json calls = isBlankCell(value) ? Json::array() : unpacked(value);
            for (const Json &call : calls.is_array() ? calls : Json::array({calls}))
                message["tool_calls"].push_back(toolCallOf(call));
        } else if (isContent) {
            if (const std::string text = contentOf(value, key, images);
                message["content"].get_ref<const std::string &>().empty())
                message["content"] = text;
            else if (!text.empty() && message["content"] != text)
                throw malformedRow(tr("A message has both a content and a value."));
        } else if (lower == "images") {
            for (const std::string &reference : imagesInCell(value))
                images.push_back(reference);
        } else if (const std::optional<double> weight = weightIn(lower, value)) {
            isLearnt &= *weight != 0;
            if (*weight != 0 && *weight != 1) // it stays, to be named as ignored
                message[key] = value;
        } else {
            message[key] = value;
        }
    }
    if (!hasContent && !message.contains("tool_calls"))
        throw malformedRow(tr("A message has no content."));
    settleImagesOf(message, std::move(images));
    if (!isLearnt && message["role"] == "assistant")
        message["weight"] = 0;
    return message;
}

std::optional<Json> messagesIn(const Json &cell)
{
    Json parsed;
    if (cell.is_string()) {
        const std::string_view text = trimmed(cell.get_ref<const std::string &>());
        if (!text.starts_with('[') && !text.starts_with('{'))
            return std::nullopt;
        if (opensMessageList(text, '\'') && (contains(text, "'role':") || contains(text, "'value':")))
            throw badInput(tr("This row holds messages as Python prints them, which is not JSON."), {},
                           tr("Write the cell with json.dumps(), or save the rows as JSONL."));
        if (!Json::accept(text) && !(opensMessageList(text, '"') && contains(text, "\"role\"")))
            return std::nullopt;
        parsed = parseJson(text);
        if (parsed.is_array() ? parsed.empty() || !isSurelyMessage(parsed[0]) : !isSurelyMessage(parsed))
            return std::nullopt;
    }
    const Json &given = cell.is_string() ? parsed : cell;
    if (!roleCellOf(given.is_array() && !given.empty() ? given[0] : given))
        return std::nullopt;
    Json messages = Json::array();
    for (const Json &message : given.is_array() ? given : Json::array({given}))
        messages.push_back(messageOf(message));
    return messages;
}

Json toolsIn(const Json &cell)
{
    const Json given = isBlankCell(cell) ? Json() : unpacked(cell);
    if (given.empty())
        return nullptr;
    Json tools = Json::array();
    for (const Json &tool : given.is_array() ? given : Json::array({given}))
        tools.push_back(tool.contains("function") ? tool : Json{{"type", "function"}, {"function", tool}});
    return tools;
}

} // namespace luthier
