#include "core/engine/serve/chatrequest.h"

#include "core/base/strings.h"
#include "core/data/accounting.h"

#include <algorithm>

namespace luthier {

void checkChatRequest(const Json &request)
{
    const std::vector<std::string> fields{"id",          "op",    "model", "prompt", "messages", "raw",  "max_tokens",
                                          "temperature", "top_k", "top_p", "seed",   "thinking", "tools"};
    for (const auto &entry : request.items()) {
        if (std::ranges::find(fields, entry.key()) == fields.end())
            throw badInput(tr("A request has no field called %1.", inQuotes(entry.key())), {},
                           tr("Did you mean %1?", nearest(entry.key(), fields)));
    }
    const auto require = [&](const char *field, const Message &wanted, bool (*accepts)(const Json &)) {
        if (request.contains(field) && !accepts(request[field]))
            throw badInput(tr("%1 is not accepted.", inQuotes(request[field].dump())), field, tr("Use %1.", wanted));
    };
    require("max_tokens", tr("a whole number from 1 up"),
            [](const Json &value) { return value.is_number_integer() && value >= 1; });
    require("temperature", tr("a number from 0 up"), [](const Json &value) { return value.is_number() && value >= 0; });
    require("top_p", tr("a number above 0, up to 1"),
            [](const Json &value) { return value.is_number() && value > 0 && value <= 1; });
    for (const char *field : {"top_k", "seed"})
        require(field, tr("a whole number from 0 up"),
                [](const Json &value) { return value.is_number_integer() && value >= 0; });
    for (const char *field : {"model", "prompt"})
        require(field, tr("text"), [](const Json &value) { return value.is_string(); });
    require("raw", tr("true or false"), [](const Json &value) { return value.is_boolean(); });
    require("messages", tr("a list of messages"), [](const Json &value) { return value.is_array() && !value.empty(); });
    require("thinking", "auto, on, off",
            [](const Json &value) { return value == "auto" || value == "on" || value == "off"; });
    require("tools", tr("a list of tools"), [](const Json &value) {
        return value.is_array() && std::ranges::all_of(value, [](const Json &tool) { return tool.is_object(); });
    });
    if (valueOr(request, "raw", false) && (request.value("thinking", "auto") != "auto" || request.contains("tools")))
        throw badInput(tr("Thinking and tools need the chat template, and a raw prompt has none."), {},
                       tr("Leave one of them out."));

    const bool hasMessages = request.contains("messages");
    if (valueOr<std::string>(request, "model", {}).empty() || request.contains("prompt") == hasMessages
        || (hasMessages && valueOr(request, "raw", false)))
        throw badInput(tr("A request needs a model, and either a prompt or messages."), {},
                       tr("Only a prompt can be raw."));
}

GenerationRequest readChatRequest(const Json &request, const ChatFormat &format)
{
    const Tokenizer &tokenizer = format.tokenizer();
    GenerationRequest result{.sampling = {valueOr(request, "temperature", 0.0), valueOr<int64_t>(request, "top_k", 0),
                                          valueOr(request, "top_p", 1.0), valueOr<uint64_t>(request, "seed", 0)},
                             .maxTokens = valueOr<int64_t>(request, "max_tokens", 256),
                             .stopIds = format.stopIds(),
                             .usableIds = tokenizer.size()};
    if (valueOr(request, "raw", false)) {
        result.prompt = format.rawIds(request["prompt"].get<std::string>());
        return result;
    }
    ChatOptions options = format.options();
    if (const std::optional<bool> thinks = thinkingNamed(request.value("thinking", "auto")))
        format.chooseThinking(options, *thinks);
    Conversation conversation =
        request.contains("messages") ? Conversation{request["messages"]} : Conversation::asking(request["prompt"]);
    conversation.thinks = options.thinks;
    if (const Json tools = request.value("tools", Json()); !tools.empty()) {
        conversation.tools = tools;
        requireToolsRendered(conversation, true, format.render(conversation, true), format);
    }
    result.prompt = format.promptIds(conversation);
    return result;
}

} // namespace luthier
