#include "core/text/chatformat.h"

#include "core/base/strings.h"
#include "core/base/units.h"

#include <algorithm>

namespace luthier {
namespace {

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
    , m_tokenizer(std::make_shared<const Tokenizer>(folder))
    , m_sources(TemplateSources::read(folder))
    , m_images(interpretJson(folder, [&] { return ImageProcessor::read(folder); }))
    , m_usesPlainTemplate(m_sources.standard.empty())
{
    if (m_usesPlainTemplate)
        m_sources.standard =
            (tokenizer().leadingIds().empty() ? "" : "{{- bos_token -}}\n") + std::string(plainTemplate);
    interpretJson(folder, [this] {
        m_template.emplace(m_sources.standard);
        if (!m_sources.withTools.empty())
            m_toolTemplate.emplace(m_sources.withTools);
        examineTemplate();
    });
    m_options = m_sources.trainedWith;
}

std::span<const char *const> ChatFormat::tokenizerFileNames()
{
    static constexpr std::array names{"tokenizer.json",  "tokenizer_config.json", "special_tokens_map.json",
                                      "tokenizer.model", "spiece.model",          "vocab.json",
                                      "merges.txt",      "added_tokens.json"};
    return names;
}

std::string ChatFormat::templateSource() const
{
    return defaultsPreamble(m_options, m_thinkingSwitch) + m_sources.standard;
}

std::string ChatFormat::toolTemplateSource() const
{
    return m_toolTemplate ? defaultsPreamble(m_options, m_thinkingSwitch) + m_sources.withTools : "";
}

bool ChatFormat::prepare(Conversation &conversation) const
{
    openImages(conversation);
    for (Json &message : conversation.messages) {
        if (message.contains("role") && message["role"] == "assistant")
            placeThought(message);
    }
    const bool inMessages = m_turnTokens.escape(conversation.messages);
    return m_turnTokens.escape(conversation.tools) || inMessages;
}

std::string ChatFormat::render(const Conversation &conversation, bool openReply) const
{
    Json variables = tokenizer().namedTokens();
    variables["documents"] = nullptr;
    variables.update(m_options.variables);
    if (const auto thinks = conversation.thinks ? conversation.thinks : m_options.thinks; thinks && hasThinkingSwitch())
        variables[m_thinkingSwitch] = *thinks;
    variables["add_generation_prompt"] = openReply;
    variables["tools"] = conversation.tools;
    Json given = conversation.messages;
    if (!m_options.system.empty() && !given.empty() && given[0]["role"] != "system" && given[0]["role"] != "developer")
        given.insert(given.begin(), Json{{"role", "system"}, {"content", m_options.system}});
    partImages(given);
    variables["messages"] = m_shape.apply(std::move(given));
    std::string text = (usesToolTemplate(conversation) ? m_toolTemplate : m_template)->render(variables, m_now);
    const Json &messages = conversation.messages;
    if (m_leavesEndToNextTurn && !openReply && !messages.empty() && messages.back()["role"] == "assistant")
        text += messages.back().contains("tool_calls") ? m_callEnd : m_replyEnd;
    return withImageTokens(std::move(text), conversation);
}

Prompt ChatFormat::promptOf(Conversation conversation) const
{
    prepare(conversation);
    return encodedPrompt(render(conversation, true), conversation);
}

Prompt ChatFormat::encodedPrompt(std::string_view text, const Conversation &conversation) const
{
    Prompt prompt{tokenizer().encodeEscaped(text).ids};
    prompt.images = imageRunsIn(prompt.ids, conversation);
    return prompt;
}

void ChatFormat::saveTo(const fs::path &folder) const
{
    const bool hasTokenizerJson = fs::exists(m_folder / "tokenizer.json");
    for (const std::string_view name : tokenizerFileNames()) {
        const bool redundant = hasTokenizerJson && (name == "vocab.json" || name == "merges.txt");
        if (fs::exists(m_folder / name) && !redundant)
            writeFileAtomically(folder / name, readFile(m_folder / name, 128 * mebibyte));
    }
    writeFileAtomically(folder / TemplateSources::standardFile, templateSource());
    if (m_toolTemplate) {
        fs::create_directories((folder / TemplateSources::toolFile).parent_path());
        writeFileAtomically(folder / TemplateSources::toolFile, toolTemplateSource());
    }
    if (m_images)
        m_images->saveTo(folder);
    Json generationConfig = m_generationConfig;
    generationConfig["eos_token_id"] = m_stopIds;
    generationConfig.erase("_from_model_config"); // or Transformers may rebuild it from config.json
    writeJsonFile(folder / "generation_config.json", generationConfig);
}

TokenIds ChatFormat::rawIds(std::string_view text) const
{
    return tokenizer().withLeadingIds(tokenizer().encode(text));
}

std::string ChatFormat::replyText(std::span<const TokenId> reply) const
{
    TextStream stream = replyStream();
    std::string text;
    for (const TokenId id : !reply.empty() && isStop(reply.back()) ? reply.first(reply.size() - 1) : reply)
        text += stream.add(id);
    return text + stream.finish();
}

std::string lastTextOf(const Json &messages)
{
    return messages.empty() ? "" : valueOr<std::string>(messages.back(), "content", {});
}

} // namespace luthier
