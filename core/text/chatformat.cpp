#include "core/text/chatformat.h"

#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/base/utf8.h"

#include <algorithm>

namespace luthier {
namespace {

constexpr const char *templateFile = "chat_template.jinja";
constexpr const char *toolTemplateFile = "additional_chat_templates/tool_use.jinja";
constexpr std::array thoughtKeys{"reasoning_content", "thinking", "reasoning", "thought"};

// A reply starts with its space, as words do in ordinary text, so the prompt ends on a token boundary.
constexpr std::string_view plainTemplate = R"({%- for message in messages -%}
    {{- message['role'] | capitalize + ': ' + message['content'] -}}
    {{- eos_token if message['role'] == 'assistant' -}}
    {{- '\n\n' -}}
{%- endfor -%}
{{- 'Assistant:' if add_generation_prompt -}}
)";

} // namespace

ChatFormat::ChatFormat(const fs::path &folder, std::time_t now)
    : m_folder(folder)
    , m_now(now)
    , m_tokenizer(folder)
    , m_sources(readSources(folder))
    , m_usesPlainTemplate(m_sources.standard.empty())
{
    if (m_usesPlainTemplate)
        m_sources.standard =
            (m_tokenizer.leadingIds().empty() ? "" : "{{- bos_token -}}\n") + std::string(plainTemplate);
    interpretJson(folder, [this] {
        m_template.emplace(m_sources.standard);
        if (!m_sources.withTools.empty())
            m_toolTemplate.emplace(m_sources.withTools);
        const std::string exchange = probe({{"content", probeText}});
        findStopIds(exchange);
        const bool isProbed = !exchange.empty() && !m_usesPlainTemplate;
        m_turnTokens = TurnTokens(m_tokenizer, m_stopIds, exchange, isProbed ? probe(nullptr) : "");
        if (const auto bos = valueOr<std::string>(m_tokenizer.namedTokens(), "bos_token", {});
            exchange.starts_with(bos))
            m_promptStart = bos;
        for (const char *key : thoughtKeys) {
            if (isProbed && m_thoughtKey.empty() && contains(m_sources.standard, key)
                && probe({{"content", probeText}, {key, "Hm"}}) != exchange)
                m_thoughtKey = key;
        }
        m_knowsThinkTags = contains(m_sources.standard, "think>") || m_tokenizer.encode(thinkCloser).size() == 1;
    });
}

std::span<const char *const> ChatFormat::tokenizerFileNames()
{
    static constexpr std::array names{"tokenizer.json",  "tokenizer_config.json", "special_tokens_map.json",
                                      "tokenizer.model", "spiece.model",          "vocab.json",
                                      "merges.txt",      "added_tokens.json"};
    return names;
}

ChatFormat::Sources ChatFormat::readSources(const fs::path &folder)
{
    const auto read = [&](const char *name) {
        return fs::exists(folder / name) ? readTextFile(folder / name, 2 * mebibyte) : std::string();
    };
    if (fs::exists(folder / templateFile))
        return {read(templateFile), read(toolTemplateFile)};

    Sources sources;
    for (const char *name : {"tokenizer_config.json", "chat_template.json"}) {
        if (!sources.standard.empty() || !fs::exists(folder / name))
            continue;
        interpretJson(folder / name, [&] {
            const JsonTable given = valueOr(readJsonTableFile(folder / name), "chat_template", JsonTable::array());
            if (given.is_string()) {
                sources.standard = given;
                return;
            }
            for (const JsonTable &named : given) {
                if (named.at("name") == "default" || named.at("name") == "tool_use")
                    (named.at("name") == "default" ? sources.standard : sources.withTools) = named.at("template");
            }
        });
    }
    return sources;
}

std::string ChatFormat::probe(const Json &reply) const
{
    Conversation conversation = Conversation::asking(std::string(probeText));
    if (!reply.is_null())
        conversation.messages.emplace_back(Json{{"role", "assistant"}}).update(reply);
    const Json parameters{{"type", "object"}, {"properties", Json::object()}};
    const Json tool{{"type", "function"},
                    {"function", {{"name", "f"}, {"description", "f"}, {"parameters", parameters}}}};
    for (const Json &tools : {Json(), Json::array({tool})}) {
        try {
            return render({conversation.messages, tools}, reply.is_null());
        } catch (const Error &) {
            continue; // a template may insist on tools, or on more; real conversations will report their own errors
        }
    }
    return {};
}

void ChatFormat::findStopIds(const std::string &exchange)
{
    const auto add = [this](std::optional<TokenId> id) {
        if (id && std::ranges::find(m_stopIds, *id) == m_stopIds.end())
            m_stopIds.push_back(*id);
    };
    if (fs::exists(m_folder / "generation_config.json"))
        m_generationConfig = readJsonFile(m_folder / "generation_config.json");
    const Json listed = valueOr(m_generationConfig, "eos_token_id", Json()); // one number, or a list
    if (constexpr size_t maxIds = 1024; listed.size() > maxIds)
        throw badInput(tr("This lists more than %1 end tokens.", maxIds), m_folder / "generation_config.json",
                       tr("Restore it, or download it again."));
    for (const Json &id : listed)
        add(integerOf<TokenId>(id));
    add(m_tokenizer.endId());

    // The end-of-turn token is the first added token that the template writes after a reply.
    const size_t at = exchange.rfind(probeText);
    if (at == exchange.npos)
        return;
    const TokenIds after = m_tokenizer.encode(exchange.substr(at + probeText.size()), TextPosition::Continuation);
    const auto closer = std::ranges::find_if(after, [this](TokenId id) { return m_tokenizer.addedToken(id); });
    if (closer == after.end())
        return;
    add(*closer);
    m_replyEnd = m_tokenizer.addedToken(*closer)->content;

    // gpt-oss ends a tool call with a token of its own.
    const Json function{{"name", "Zq7call7qZ"}, {"arguments", Json::object()}};
    const std::string call = probe({{"content", ""}, {"tool_calls", {{{"type", "function"}, {"function", function}}}}});
    const TokenIds ending = m_tokenizer.encode(call.substr(std::min(call.size(), call.rfind("Zq7call7qZ"))));
    const AddedToken *last = ending.empty() ? nullptr : m_tokenizer.addedToken(ending.back());
    if (last && last->special && std::ranges::none_of(ending, [this](TokenId id) { return isStop(id); }))
        add(last->id);
}

std::string_view ChatFormat::thoughtKeyOf(const Json &message)
{
    for (const char *key : thoughtKeys) {
        const auto field = message.find(key);
        if (field != message.end() && field->is_string() && !trimmed(field->get_ref<const std::string &>()).empty())
            return key;
    }
    return {};
}

bool ChatFormat::prepare(Conversation &conversation) const
{
    for (Json &message : conversation.messages) {
        const std::string key(thoughtKeyOf(message));
        if (key.empty() || key == m_thoughtKey || message.value("role", Json()) != "assistant")
            continue;
        const std::string thought = message[key];
        message.erase(key);
        if (!m_thoughtKey.empty())
            message[m_thoughtKey] = thought;
        else if (m_knowsThinkTags)
            message["content"] = filled("%1\n%2\n%3\n\n%4", thinkOpener, trimmed(thought), thinkCloser,
                                        valueOr<std::string>(message, "content", {}));
        else
            throw badInput(tr("A reply has a thought under %1, and this model has no place for one.", inQuotes(key)),
                           {},
                           tr("To learn the thought, choose a reasoning model or move it into the content. To leave it "
                              "out, add %1 to data.ignore.",
                              key));
    }
    const bool inMessages = m_turnTokens.escape(conversation.messages);
    return m_turnTokens.escape(conversation.tools) || inMessages;
}

std::pair<std::string_view, std::string_view> ChatFormat::thoughtAndAnswer(const Json &message) const
{
    const std::string_view content = trimmed(message.at("content").get_ref<const std::string &>());
    if (!m_thoughtKey.empty() && thoughtKeyOf(message) == m_thoughtKey)
        return {trimmed(message[m_thoughtKey].get_ref<const std::string &>()), content};
    const size_t closer = content.find(thinkCloser);
    if (closer == content.npos)
        return {{}, content};
    const size_t start = content.starts_with(thinkOpener) ? thinkOpener.size() : 0;
    return {trimmed(content.substr(start, closer - start)), trimmed(content.substr(closer + thinkCloser.size()))};
}

std::string ChatFormat::render(const Conversation &conversation, bool openReply) const
{
    Json variables = m_tokenizer.namedTokens();
    variables["messages"] = conversation.messages;
    variables["tools"] = conversation.tools;
    variables["documents"] = nullptr;
    variables["add_generation_prompt"] = openReply;
    return (usesToolTemplate(conversation) ? m_toolTemplate : m_template)->render(variables, m_now);
}

TokenIds ChatFormat::promptIds(const Conversation &conversation) const
{
    Conversation prepared = conversation;
    prepare(prepared);
    return m_tokenizer.encodeEscaped(render(prepared, true)).ids;
}

void ChatFormat::saveTo(const fs::path &folder) const
{
    const bool hasTokenizerJson = fs::exists(m_folder / "tokenizer.json");
    for (const std::string_view name : tokenizerFileNames()) {
        const bool redundant = hasTokenizerJson && (name == "vocab.json" || name == "merges.txt");
        if (fs::exists(m_folder / name) && !redundant)
            writeFileAtomically(folder / name, readFile(m_folder / name, 128 * mebibyte));
    }
    writeFileAtomically(folder / templateFile, m_sources.standard);
    if (m_toolTemplate) {
        fs::create_directories((folder / toolTemplateFile).parent_path());
        writeFileAtomically(folder / toolTemplateFile, m_sources.withTools);
    }
    Json generationConfig = m_generationConfig;
    generationConfig["eos_token_id"] = m_stopIds;
    generationConfig.erase("_from_model_config"); // or Transformers may rebuild it from config.json
    writeJsonFile(folder / "generation_config.json", generationConfig);
}

TokenIds ChatFormat::rawIds(std::string_view text) const
{
    return m_tokenizer.withLeadingIds(m_tokenizer.encode(text));
}

std::string ChatFormat::replyText(std::span<const TokenId> reply) const
{
    return utf8::repaired(
        m_tokenizer.decode(!reply.empty() && isStop(reply.back()) ? reply.first(reply.size() - 1) : reply));
}

std::string lastTextOf(const Json &messages)
{
    return messages.empty() ? "" : valueOr<std::string>(messages.back(), "content", {});
}

} // namespace luthier
