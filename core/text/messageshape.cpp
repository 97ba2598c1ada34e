#include "core/text/messageshape.h"

#include "core/base/strings.h"
#include "core/text/jinja/template.h"

namespace luthier {
namespace {

Json partOf(const char *type, const Json &text)
{
    return {{"type", type}, {type, text}};
}

/// With the spaces that Python's json.dumps() writes, as in the calls that these models learnt from.
std::string argumentsText(const Json &arguments)
{
    static const jinja::Template dumps("{{ arguments | tojson }}");
    return dumps.render({{"arguments", arguments}}, 0);
}

} // namespace

Json probeCalls(size_t count)
{
    const Json function{{"name", probeFunction}, {"arguments", Json::object()}};
    const Json call{{"id", "call12345"}, {"type", "function"}, {"function", function}};
    return {{"content", ""}, {"tool_calls", Json(count, call)}};
}

MessageShape MessageShape::find(const Probe &probe)
{
    MessageShape shape;
    const auto adopts = [&](const MessageShape &other, const Json &reply, std::string_view wanted) {
        const std::string text = probe(other, reply);
        const bool printsTheList =
            contains(text, filled("'text': '%1", probeText)) || contains(text, filled(R"("text": "%1)", probeText));
        const bool isWritten = contains(text, wanted) && !printsTheList;
        shape = isWritten ? other : shape;
        return isWritten;
    };
    const Json plain{{"content", probeText}};
    if (!adopts({}, plain, probeText) && !adopts({.hasTextAsPart = true}, plain, probeText))
        return {};

    MessageShape other = shape;
    for (const char *key : thoughtKeys) {
        other.thoughtKey = key;
        if (adopts(other, {{"content", probeText}, {key, probeThought}}, probeThought))
            break;
    }
    other.hasThoughtAsPart = true;
    if (shape.thoughtKey.empty())
        adopts(other, {{"content", probeText}, {other.thoughtKey, probeThought}}, filled("[THINK]%1", probeThought));

    // Some write an empty content as a turn of its own, so the shortest rendering is the right one.
    size_t shortest = SIZE_MAX;
    other = shape;
    for (const auto &[asText, null] : {std::pair{false, false}, {false, true}, {true, false}, {true, true}}) {
        other.hasArgumentsAsText = asText;
        other.hasNullBesideCalls = null;
        const std::string text = probe(other, probeCalls(1));
        if (contains(text, probeFunction) && text.size() < shortest) {
            shortest = text.size();
            shape = other;
        }
    }
    return shape;
}

Json MessageShape::apply(Json messages) const
{
    if (!hasThoughtAsPart && !hasTextAsPart && !hasArgumentsAsText && !hasNullBesideCalls)
        return messages;
    for (Json &message : messages) {
        if (!message.contains("content") || !message["content"].is_string())
            continue;
        const Json text = message["content"];
        const bool hasCalls = message.contains("tool_calls") && message["tool_calls"].is_array();
        if (hasThoughtAsPart && message.contains(thoughtKey))
            message["content"] = Json::array({partOf("thinking", message[thoughtKey]), partOf("text", text)});
        else if (hasTextAsPart)
            message["content"] = Json::array({partOf("text", text)});
        else if (hasNullBesideCalls && hasCalls && text.get_ref<const std::string &>().empty())
            message["content"] = nullptr;
        if (!hasArgumentsAsText || !hasCalls)
            continue;
        for (Json &call : message["tool_calls"]) {
            if (const Json::json_pointer place("/function/arguments"); call.contains(place) && call[place].is_object())
                call[place] = argumentsText(call[place]);
        }
    }
    return messages;
}

} // namespace luthier
