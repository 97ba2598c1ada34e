#include "core/tasks/plan/chatrequest.h"

#include "core/base/strings.h"
#include "core/data/accounting.h"
#include "core/data/messages.h"
#include "core/data/rowimages.h"

#include <algorithm>

namespace luthier {
namespace {

void checkChatRequest(const Json &request)
{
    const std::vector<std::string> fields{
        "id",    "op",   "model",    "prompt", "messages", "raw",    "max_tokens",    "temperature",  "top_k",
        "top_p", "seed", "thinking", "tools",  "stop",     "schema", "probabilities", "alternatives", "images"};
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
    for (const char *field : {"raw", "probabilities"})
        require(field, tr("true or false"), [](const Json &value) { return value.is_boolean(); });
    require("messages", tr("a list of messages"), [](const Json &value) { return value.is_array() && !value.empty(); });
    require("thinking", "auto, on, off",
            [](const Json &value) { return value == "auto" || value == "on" || value == "off"; });
    require("tools", tr("a list of tools"), [](const Json &value) {
        return value.is_array() && std::ranges::all_of(value, [](const Json &tool) { return tool.is_object(); });
    });
    require("stop", tr("a list of up to 16 texts, each of 1 to 1,000 bytes"), [](const Json &value) {
        return value.is_array() && value.size() <= 16 && std::ranges::all_of(value, [](const Json &stop) {
                   return stop.is_string() && !stop.get_ref<const std::string &>().empty()
                          && stop.get_ref<const std::string &>().size() <= 1000;
               });
    });
    require("images", tr("a list of paths or data: URLs"), [](const Json &value) {
        return value.is_array() && std::ranges::all_of(value, [](const Json &image) { return image.is_string(); });
    });
    if (valueOr(request, "raw", false) && !request.value("images", Json()).empty())
        throw badInput(tr("Images need the chat template, and a raw prompt has none."), {},
                       tr("Leave one of them out."));
    require("schema", tr("a JSON schema"), [](const Json &value) { return value.is_object(); });
    require("alternatives", tr("a whole number from 0 to 20"),
            [](const Json &value) { return value.is_number_integer() && value >= 0 && value <= 20; });
    if (request.contains("schema")
        && (request.value("thinking", "auto") == "on" || !request.value("tools", Json()).empty()
            || !request.value("stop", Json()).empty()))
        throw badInput(tr("A reply that obeys a schema has no thought, no call and no other end."), "schema",
                       tr("Leave out the schema, or thinking, the tools and the stop strings."));
    if (valueOr(request, "raw", false) && (request.value("thinking", "auto") != "auto" || request.contains("tools")))
        throw badInput(tr("Thinking and tools need the chat template, and a raw prompt has none."), {},
                       tr("Leave one of them out."));

    const bool hasMessages = request.contains("messages");
    if (valueOr<std::string>(request, "model", {}).empty() || request.contains("prompt") == hasMessages
        || (hasMessages && valueOr(request, "raw", false)))
        throw badInput(tr("A request needs a model, and either a prompt or messages."), {},
                       tr("Only a prompt can be raw."));
}

} // namespace

ChatRequest ChatRequest::fromJson(const Json &json)
{
    checkChatRequest(json);
    ChatRequest request;
    request.id = json.value("id", Json());
    request.model = json["model"];
    request.maxTokens = interpretJson("max_tokens", [&] { return valueOr(json, "max_tokens", request.maxTokens); });
    request.temperature = valueOr(json, "temperature", request.temperature);
    request.topK = interpretJson("top_k", [&] { return valueOr(json, "top_k", request.topK); });
    request.topP = valueOr(json, "top_p", request.topP);
    request.seed = valueOr(json, "seed", request.seed);
    request.stops = valueOr(json, "stop", request.stops);
    request.schema = json.value("schema", Json());
    request.wantsProbabilities = valueOr(json, "probabilities", request.wantsProbabilities);
    request.alternatives = valueOr(json, "alternatives", request.alternatives);
    if (valueOr(json, "raw", false)) {
        request.rawPrompt = json["prompt"].get<std::string>();
        return request;
    }
    Conversation &conversation = request.conversation;
    if (json.contains("prompt"))
        conversation = Conversation::asking(json["prompt"]);
    for (const Json &message : json.value("messages", Json::array()))
        conversation.messages.push_back(interpretJson("messages", [&] { return messageOf(message); }));
    interpretJson("images",
                  [&] { placeImages(conversation.messages, valueOr(json, "images", std::vector<std::string>())); });
    conversation.tools = toolsIn(json.value("tools", Json()));
    conversation.thinks = thinkingNamed(json.value("thinking", "auto"));
    return request;
}

Json ChatRequest::toJson() const
{
    // The id comes first, so that even a line that is too long is answered by it.
    Json json{
        {"id", id},      {"model", model}, {"max_tokens", maxTokens}, {"temperature", temperature}, {"top_k", topK},
        {"top_p", topP}, {"seed", seed}};
    json.update(rawPrompt ? Json{{"raw", true}, {"prompt", *rawPrompt}} : Json{{"messages", conversation.messages}});
    if (!conversation.tools.is_null())
        json["tools"] = conversation.tools;
    if (conversation.thinks)
        json["thinking"] = *conversation.thinks ? "on" : "off";
    if (!stops.empty())
        json["stop"] = stops;
    if (!schema.is_null())
        json["schema"] = schema;
    if (!wantsProbabilities || alternatives > 0)
        json.update({{"probabilities", wantsProbabilities}, {"alternatives", alternatives}});
    return json;
}

Prompt ChatRequest::promptFor(const ChatFormat &format) const
{
    if (rawPrompt)
        return {format.rawIds(*rawPrompt)};
    if (ChatOptions options = format.options(); conversation.thinks)
        format.chooseThinking(options, *conversation.thinks);
    if (!conversation.tools.is_null())
        requireToolsRendered(conversation, true, format.render(conversation, true), format);
    return schema.is_null() ? format.promptOf(conversation) : format.promptForAnswer(conversation);
}

} // namespace luthier
