#include "core/text/chatformat.h"

#include "core/base/encoding.h"
#include "core/base/units.h"
#include "core/base/utf8.h"

#include <algorithm>

namespace luthier {
namespace {

constexpr const char *templateFile = "chat_template.jinja";
constexpr const char *toolTemplateFile = "additional_chat_templates/tool_use.jinja";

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
        findStopIds();
    });
}

std::span<const char *const> ChatFormat::tokenizerFileNames()
{
    static constexpr std::array names{"tokenizer.json",  "tokenizer_config.json", "special_tokens_map.json",
                                      "tokenizer.model", "spiece.model",          "vocab.json",
                                      "merges.txt"};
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

void ChatFormat::findStopIds()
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
    Conversation probe;
    probe.messages = {{{"role", "user"}, {"content", "Hello"}}, {{"role", "assistant"}, {"content", probeText}}};
    std::string text;
    try {
        text = render(probe, false);
    } catch (const Error &) {
        return; // a template may insist on tools or a system message; real conversations will report their own errors
    }
    if (const size_t at = text.rfind(probeText); at != text.npos) {
        const TokenIds after = m_tokenizer.encode(text.substr(at + probeText.size()), TextPosition::Continuation);
        const auto closer = std::ranges::find_if(after, [this](TokenId id) { return m_tokenizer.addedToken(id); });
        if (closer != after.end())
            add(*closer);
    }
}

std::string ChatFormat::render(const Conversation &conversation, bool openReply) const
{
    Json variables = m_tokenizer.namedTokens();
    variables["messages"] = conversation.messages;
    variables["tools"] = conversation.tools;
    variables["documents"] = nullptr;
    variables["add_generation_prompt"] = openReply;
    return (m_toolTemplate && !conversation.tools.is_null() ? m_toolTemplate : m_template)->render(variables, m_now);
}

TokenIds ChatFormat::promptIds(const Conversation &conversation) const
{
    return m_tokenizer.encode(render(conversation, true));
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
    TokenIds ids = m_tokenizer.leadingIds();
    std::ranges::copy(m_tokenizer.encode(text), std::back_inserter(ids));
    return ids;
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
