#include "core/tasks/api/apirequest.h"

#include "core/base/random.h"
#include "core/base/strings.h"

#include <map>
#include <random>

namespace luthier {
namespace {

ApiError invalid(const std::string &parameter, const std::string &message)
{
    return {400, message, parameter, "invalid_value"};
}

/// Hands out each parameter once, and refuses those that are left.
class Parameters
{
public:
    explicit Parameters(Json body)
        : m_left(std::move(body))
    {
    }

    /// Null if it is not given.
    Json take(const char *name)
    {
        Json value = m_left.value(name, Json());
        m_left.erase(name);
        return value;
    }

    bool takeFlag(const char *name, bool fallback)
    {
        const Json value = take(name);
        if (!value.is_null() && !value.is_boolean())
            throw invalid(name, filled("%1 must be true or false.", name));
        return value.is_null() ? fallback : value == true;
    }

    std::optional<int64_t> takeInteger(const char *name, int64_t least, int64_t most)
    {
        const Json value = take(name);
        if (!value.is_null() && (!value.is_number_integer() || value < least || value > most))
            throw invalid(name, filled("%1 must be a whole number from %2 to %3.", name, least, most));
        return value.is_null() ? std::nullopt : std::optional(value.get<int64_t>());
    }

    void refuseTheRest() const
    {
        static const Json neutral = Json::parse(R"({"frequency_penalty": 0, "presence_penalty": 0, "min_p": 0,
            "repetition_penalty": 1, "logit_bias": {}, "best_of": 1, "echo": false, "suffix": "", "modalities": ["text"],
            "verbosity": "medium", "functions": [], "function_call": "none"})");
        // These say nothing of the reply.
        static const Json aside = Json::parse(R"(["user", "metadata", "store", "service_tier", "safety_identifier",
            "prompt_cache_key", "prompt_cache_retention", "prediction"])");
        for (const auto &[name, value] : m_left.items()) {
            if (value.is_null() || std::ranges::count(aside, Json(name)) > 0 || neutral.value(name, Json()) == value)
                continue;
            throw ApiError{400,
                           neutral.contains(name)
                               ? filled("Luthier supports %1 only as %2.", name, neutral[name].dump())
                               : filled("Luthier does not support %1 here. Leave it out.", inQuotes(name)),
                           name, "unsupported_parameter"};
        }
    }

private:
    Json m_left;
};

void readResponseFormat(const Json &format, Json &request)
{
    const Json type = format.is_object() ? format.value("type", Json()) : format;
    if (type == "json_object")
        request["schema"] = {{"type", "object"}};
    else if (const Json::json_pointer place("/json_schema/schema"); type == "json_schema" && format.contains(place))
        request["schema"] = format[place];
    else if (!format.is_null() && type != "text")
        throw invalid("response_format", "response_format must be text, json_object, or json_schema with a schema.");
}

/// Other servers have made chat_template_kwargs the usual way to switch it.
void readThinking(Parameters &parameters, Json &request)
{
    const Json effort = parameters.take("reasoning_effort");
    if (!effort.is_null() && effort != "none")
        throw ApiError{
            400, "Luthier supports reasoning_effort only as none. A model keeps the effort that it was trained with.",
            "reasoning_effort", "unsupported_parameter"};
    if (effort == "none")
        request["thinking"] = "off";
    const Json variables = parameters.take("chat_template_kwargs");
    for (const auto &[name, value] : variables.items()) {
        if ((name != "enable_thinking" && name != "thinking") || !value.is_boolean())
            throw invalid("chat_template_kwargs", "chat_template_kwargs takes only enable_thinking, as true or false.");
        request["thinking"] = value == true ? "on" : "off";
    }
}

void readChat(Parameters &parameters, Json &request)
{
    request["messages"] = parameters.take("messages");
    const Json choice = parameters.take("tool_choice");
    if (!choice.is_null() && choice != "auto" && choice != "none")
        throw ApiError{
            400, "Luthier supports tool_choice only as auto or none. To be sure of arguments, use response_format.",
            "tool_choice", "unsupported_parameter"};
    if (const Json tools = parameters.take("tools"); !tools.is_null() && choice != "none")
        request["tools"] = tools;
    request["probabilities"] = parameters.takeFlag("logprobs", false);
    request["alternatives"] = parameters.takeInteger("top_logprobs", 0, 20).value_or(0);
    if (request["alternatives"] > 0 && request["probabilities"] == false)
        throw invalid("top_logprobs", "top_logprobs needs logprobs to be true.");
    readThinking(parameters, request);
}

/// A client must not make the server read its files, or ask other servers.
void requireOwnImages(const Json &messages)
{
    for (const Json &message : messages) {
        for (const Json &image : message.value("images", Json::array())) {
            if (!image.get_ref<const std::string &>().starts_with("data:"))
                throw invalid("messages", "An image must be a data: URL. Luthier reads no other address.");
        }
    }
}

void readCompletion(Parameters &parameters, Json &request)
{
    const Json prompt = parameters.take("prompt");
    request.update({{"raw", true}, {"prompt", prompt.is_array() && prompt.size() == 1 ? prompt[0] : prompt}});
    const std::optional<int64_t> alternatives = parameters.takeInteger("logprobs", 0, 20);
    request.update({{"probabilities", alternatives.has_value()}, {"alternatives", alternatives.value_or(0)}});
}

/// As a request of docs/serve.md.
Json ownRequestOf(ApiRoute route, Parameters &parameters, const ServedModel &model)
{
    constexpr int64_t usualChatTokens = 4096;
    constexpr int64_t usualCompletionTokens = 16;
    const auto newer = parameters.takeInteger("max_completion_tokens", 1, INT32_MAX);
    const auto older = parameters.takeInteger("max_tokens", 1, INT32_MAX);
    const int64_t usual = route == ApiRoute::Chat
                              ? std::clamp<int64_t>(model.loaded.tokensThatFit / 2, 1, usualChatTokens)
                              : usualCompletionTokens;
    Json request{{"model", model.name},
                 {"max_tokens", newer.value_or(older.value_or(usual))},
                 {"temperature", model.loaded.knowsLabels ? 0 : 1}};
    for (const char *name : {"temperature", "top_p", "top_k"}) {
        if (const Json value = parameters.take(name);
            !value.is_null() && !(name == std::string("top_k") && value == -1))
            request[name] = value;
    }
    if (const Json stop = parameters.take("stop"); !stop.is_null())
        request["stop"] = stop.is_string() ? Json::array({stop}) : stop;
    readResponseFormat(parameters.take("response_format"), request);
    (route == ApiRoute::Chat ? readChat : readCompletion)(parameters, request);
    return request;
}

} // namespace

ApiError ApiError::of(const Error &error)
{
    return {error.kind() == Error::Kind::BadInput ? 400 : 500, error.what()};
}

Json ApiError::toJson() const
{
    const char *type = status >= 500 ? "server_error" : status == 429 ? "rate_limit_error" : "invalid_request_error";
    return {{"error", {{"message", message}, {"type", type}, {"param", parameter}, {"code", code}}}};
}

const ServedModel &requireModel(const std::vector<ServedModel> &models, const Json &name)
{
    std::vector<std::string> names;
    for (const ServedModel &model : models) {
        if (name == model.name)
            return model;
        names.push_back(inQuotes(model.name));
    }
    throw ApiError{404, filled("This server has no such model. It has %1.", join(names, ", ")), "model",
                   "model_not_found"};
}

ApiRequest ApiRequest::parse(ApiRoute route, std::string_view body, const std::vector<ServedModel> &models)
try {
    Json json = parseJson(body);
    if (!json.is_object())
        throw ApiError{400, "A request should be a JSON object."};
    Parameters parameters(std::move(json));
    const Json own = ownRequestOf(route, parameters, requireModel(models, parameters.take("model")));
    ApiRequest request{.route = route,
                       .streams = parameters.takeFlag("stream", false),
                       .allowsSeveralCalls = parameters.takeFlag("parallel_tool_calls", true)};
    const Json streamOptions = parameters.take("stream_options");
    request.streamsUsage = streamOptions.is_object() && streamOptions.value("include_usage", Json()) == true;
    const int64_t count = parameters.takeInteger("n", 1, 16).value_or(1);
    const Json seed = parameters.take("seed");
    if (!seed.is_null() && !seed.is_number_integer())
        throw invalid("seed", "seed must be a whole number.");
    parameters.refuseTheRest();

    request.choices.assign(count, ChatRequest::fromJson(own));
    requireOwnImages(request.choices[0].conversation.messages);
    uint64_t next = seed.is_null() ? std::random_device()() : seed.get<uint64_t>();
    for (ChatRequest &choice : request.choices)
        choice.seed = std::exchange(next, Random(next).next()) & INT64_MAX; // the most that a request can state
    return request;
} catch (const Error &error) {
    throw ApiError::of(error);
}

} // namespace luthier
