#include "core/text/toolcalls.h"

#include "core/base/strings.h"
#include "core/text/callcursor.h"

#include <algorithm>

namespace luthier {
namespace {

/// Each function reads what follows one opener.
class CallReader
{
public:
    CallReader(std::string_view text, const Json &tools)
        : in(text)
        , m_tools(tools)
    {
    }

    /// Hermes's JSON, Qwen3.5's and Nemotron's XML, or GLM's keys and values.
    void tagged()
    {
        if (in.sees("{")) {
            addJson(in.value());
        } else if (in.accept("<function=")) {
            const std::string name = in.nameUpTo(">");
            Json arguments = Json::object();
            while (in.accept("<parameter=")) {
                const std::string key = in.nameUpTo(">");
                std::string_view text = in.textUpTo("</parameter>");
                text.remove_prefix(text.starts_with('\n') ? 1 : 0);
                text.remove_suffix(text.ends_with('\n') ? 1 : 0);
                arguments[key] = typed(text, name, key);
            }
            in.expect("</function>");
            add(name, arguments);
        } else {
            const std::string name(in.rest().substr(0, in.rest().find_first_of("<\n")));
            in.expect(name);
            Json arguments = Json::object();
            while (in.accept("<arg_key>")) {
                const std::string key = in.nameUpTo("</arg_key>");
                in.expect("<arg_value>");
                arguments[key] = typed(in.textUpTo("</arg_value>"), name, key);
            }
            add(name, arguments);
        }
        in.expect("</tool_call>");
    }

    void list()
    {
        const Json given = in.value();
        for (const Json &call : given.is_array() ? given : Json::array({given}))
            addJson(call);
        in.accept("</TOOLCALL>");
        in.accept("<|/tool_call|>");
    }

    void mistral()
    {
        if (in.sees("["))
            return list();
        const std::vector<std::string> nameAndId = split(in.nameUpTo("[ARGS]"), "[CALL_ID]");
        add(nameAndId[0], in.value());
        if (nameAndId.size() > 1)
            calls.back()["id"] = nameAndId[1];
    }

    void gemma()
    {
        in.expect("call:");
        const std::string name = in.nameUpTo("{");
        add(name, in.pairs(":", "}"));
        in.expect("<tool_call|>");
    }

    void python()
    {
        in.expect("[");
        do {
            const std::string name = in.nameUpTo("(");
            add(name, in.pairs("=", ")"));
        } while (in.accept(","));
        in.expect("]");
        in.expect("<|tool_call_end|>");
    }

    void deepSeek()
    {
        while (in.accept("<｜tool▁call▁begin｜>")) {
            std::string name = in.nameUpTo("<｜tool▁sep｜>");
            if (!in.sees("{")) // before V3.1, that was the call's type
                name = in.nameUpTo("```json");
            add(name, in.value());
            in.accept("```");
            in.expect("<｜tool▁call▁end｜>");
        }
        in.accept("<｜tool▁calls▁end｜>");
    }

    void llama()
    {
        if (in.sees("{"))
            return addJson(in.value());
        const std::string name = in.nameUpTo(".call(");
        add(name, in.pairs("=", ")"));
    }

    /// Only the whole shape tells this from an answer that happens to be JSON.
    void bare()
    {
        const Json call = in.value();
        if (call.size() != 2 || !call.contains("parameters") || !trimmed(in.rest()).empty())
            throw CallCursor::Malformed();
        addJson(call);
    }

    void channel()
    {
        CallCursor header(in.textUpTo("<|message|>"));
        header.textUpTo("to=");
        header.accept("functions.");
        add(std::string(header.rest().substr(0, header.rest().find_first_of("< "))), in.value());
    }

    CallCursor in;
    Json calls = Json::array();

private:
    void add(const std::string &name, const Json &arguments)
    {
        if (name.empty() || contains(name, " ") || !arguments.is_object())
            throw CallCursor::Malformed();
        calls.push_back({{"type", "function"}, {"function", {{"name", name}, {"arguments", arguments}}}});
    }

    void addJson(const Json &call)
    {
        if (!call.is_object() || !call.value("name", Json()).is_string())
            throw CallCursor::Malformed();
        const Json given = valueOr(call, "arguments", valueOr(call, "parameters", Json::object()));
        add(call["name"], given.is_string() ? CallCursor(given.get_ref<const std::string &>()).value() : given);
        if (call.contains("id"))
            calls.back()["id"] = call["id"];
    }

    bool takesText(const std::string &name, const std::string &key) const
    {
        return std::ranges::any_of(m_tools, [&](const Json &tool) {
            const Json *field = tool.contains("function") ? &tool["function"] : &tool;
            if (!field->contains("name") || (*field)["name"] != name)
                return false;
            for (const std::string &step : std::array<std::string, 4>{"parameters", "properties", key, "type"})
                field = field && field->contains(step) ? &(*field)[step] : nullptr;
            return field
                   && (*field == "string" || *field == Json::array({"string", "null"})
                       || *field == Json::array({"null", "string"}));
        });
    }

    /// A value that is written without quotation marks is text, unless it reads as something else.
    Json typed(std::string_view text, const std::string &name, const std::string &key) const
    {
        try {
            CallCursor cursor(text);
            const Json value = cursor.value();
            return value.is_string() || !trimmed(cursor.rest()).empty() || takesText(name, key) ? Json(text) : value;
        } catch (const CallCursor::Malformed &) {
            return text;
        }
    }

    const Json &m_tools;
};

struct CallSyntax {
    std::string_view opener;
    void (CallReader::*read)();
};

constexpr CallSyntax callSyntaxes[] = {{"<tool_call>", &CallReader::tagged},
                                       {"<TOOLCALL>", &CallReader::list},
                                       {"<|tool_call|>", &CallReader::list},
                                       {"[TOOL_CALLS]", &CallReader::mistral},
                                       {"<|tool_call>", &CallReader::gemma},
                                       {"<|tool_call_start|>", &CallReader::python},
                                       {"<｜tool▁calls▁begin｜>", &CallReader::deepSeek},
                                       {"<|python_tag|>", &CallReader::llama}};

} // namespace

std::vector<std::string_view> callOpeners()
{
    std::vector<std::string_view> openers(std::size(callSyntaxes));
    std::ranges::transform(callSyntaxes, openers.begin(), &CallSyntax::opener);
    return openers;
}

std::span<const std::string_view> innerCallMarks()
{
    static constexpr auto marks = std::to_array<std::string_view>(
        {"</tool_call>", "<arg_key>", "</arg_key>", "<arg_value>", "</arg_value>", "</TOOLCALL>", "<|/tool_call|>",
         "[ARGS]", "[CALL_ID]", "<tool_call|>", gemmaQuote, "<|tool_call_end|>", "<｜tool▁call▁begin｜>",
         "<｜tool▁sep｜>", "<｜tool▁call▁end｜>", "<｜tool▁calls▁end｜>"});
    return marks;
}

WrittenCalls readToolCalls(std::string_view text, const Json &tools)
{
    WrittenCalls written;
    try {
        while (!text.empty()) {
            CallReader reader(text, tools);
            const auto *syntax = std::ranges::find_if(
                callSyntaxes, [&](const CallSyntax &each) { return reader.in.accept(each.opener); });
            if (syntax != std::end(callSyntaxes)) {
                (reader.*syntax->read)();
            } else if (written.calls.empty()) {
                reader.in.sees(bareCallStart) ? reader.bare() : reader.channel();
            } else {
                const size_t length = std::min(text.find_first_of("<[", 1), text.size());
                written.otherText += std::exchange(text, text.substr(length)).substr(0, length);
                continue;
            }
            if (reader.calls.empty())
                break;
            written.calls.insert(written.calls.end(), reader.calls.begin(), reader.calls.end());
            text = reader.in.rest();
        }
    } catch (const CallCursor::Malformed &) {
        written.otherText += std::exchange(text, {});
    }
    written.otherText += text;
    return written;
}

} // namespace luthier
