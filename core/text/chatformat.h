#pragma once

#include "core/text/jinja/template.h"
#include "core/text/tokenizer/tokenizer.h"
#include "core/text/turntokens.h"

#include <algorithm>

namespace luthier {

/// Messages in OpenAI's shape, and the tools that the assistant may call (null for none).
struct Conversation {
    Json messages = Json::array();
    Json tools;

    /// One message from the user.
    static Conversation asking(const std::string &prompt)
    {
        return {Json::array({{{"role", "user"}, {"content", prompt}}})};
    }
};

/// How one model spells a conversation: its tokenizer, its chat template and the tokens that end a reply.
/// Training and generation both go through it, which is what keeps their tokens the same.
class ChatFormat
{
public:
    /// `now` is the date that templates print. A run keeps its own, so that a resume sees the same tokens.
    ChatFormat(const fs::path &folder, std::time_t now);

    /// The files that it reads, apart from the template's.
    static std::span<const char *const> tokenizerFileNames();

    const Tokenizer &tokenizer() const { return m_tokenizer; }
    const fs::path &folder() const { return m_folder; }
    const std::string &templateSource() const { return m_sources.standard; }
    /// Empty unless the model has a second template for tools.
    const std::string &toolTemplateSource() const { return m_sources.withTools; }
    const std::string &sourceFor(const Conversation &conversation) const
    {
        return usesToolTemplate(conversation) ? m_sources.withTools : m_sources.standard;
    }
    const TurnTokens &turnTokens() const { return m_turnTokens; }

    /// True if the model has no template, and the plain "User: ... Assistant: ..." one stands in.
    bool usesPlainTemplate() const { return m_usesPlainTemplate; }

    /// Puts each thought where the template looks for it, and escapes turn tokens in all texts, so that its rendering
    /// is for Tokenizer::encodeEscaped(). True if there was such a token. Refuses a thought that has no place.
    bool prepare(Conversation &conversation) const;
    /// The field in which a message has its thought; empty if it has none there.
    static std::string_view thoughtKeyOf(const Json &message);
    /// Of a prepared message, trimmed.
    std::pair<std::string_view, std::string_view> thoughtAndAnswer(const Json &message) const;

    /// With `openReply`, ends by opening the assistant's turn.
    std::string render(const Conversation &conversation, bool openReply) const;
    /// The rendering of a question and this reply, or of the prompt if that is null. Empty if the template refuses.
    std::string probe(const Json &reply) const;
    /// The ids that ask the model for its next reply.
    TokenIds promptIds(const Conversation &conversation) const;

    /// The ids that ask it to go on with plain text.
    TokenIds rawIds(std::string_view text) const;
    bool isStop(TokenId id) const { return std::ranges::count(m_stopIds, id) > 0; }
    /// Valid UTF-8, without the token that ended it.
    std::string replyText(std::span<const TokenId> reply) const;
    /// Generation ends at any of these: the template's end-of-turn token, EOS, and the model's own list.
    const TokenIds &stopIds() const { return m_stopIds; }
    /// What the template writes to end a reply, and the BOS token that it starts with. Either may be empty.
    const std::string &replyEnd() const { return m_replyEnd; }
    const std::string &promptStart() const { return m_promptStart; }

    /// Writes what Luthier and Transformers need to spell conversations the same way from `folder`.
    void saveTo(const fs::path &folder) const;

private:
    struct Sources {
        std::string standard;
        std::string withTools; ///< empty unless the model has a second template for tools
    };

    static Sources readSources(const fs::path &folder);
    bool usesToolTemplate(const Conversation &conversation) const
    {
        return m_toolTemplate && !conversation.tools.is_null();
    }
    void findStopIds(const std::string &exchange);

    fs::path m_folder;
    std::time_t m_now;
    Tokenizer m_tokenizer;
    Sources m_sources;
    bool m_usesPlainTemplate;
    std::optional<jinja::Template> m_template;
    std::optional<jinja::Template> m_toolTemplate;
    Json m_generationConfig = Json::object();
    TokenIds m_stopIds;
    std::string m_replyEnd;
    std::string m_promptStart;
    TurnTokens m_turnTokens;
    std::string m_thoughtKey; ///< the field of a message that the template writes as its thought
    bool m_knowsThinkTags = false;
};

/// What the last message says.
std::string lastTextOf(const Json &messages);

} // namespace luthier
