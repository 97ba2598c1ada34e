#pragma once

#include "core/text/imageprocessor.h"
#include "core/text/jinja/template.h"
#include "core/text/messageshape.h"
#include "core/text/reply.h"
#include "core/text/templatesources.h"
#include "core/text/tokenizer/tokenizer.h"
#include "core/text/turntokens.h"

#include <algorithm>

namespace luthier {

/// A message may list references to images under "images". Its content then has this in the place of each.
inline constexpr std::string_view imageMarker = "<image>";
bool hasImages(const Json &message);

/// Messages in OpenAI's shape, and the tools that the assistant may call (null for none).
struct Conversation {
    Json messages = Json::array();
    Json tools;
    std::optional<bool> thinks;                             ///< in place of the format's option
    std::vector<std::shared_ptr<const FittedImage>> images; ///< once it is prepared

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
    /// A checkpoint or an export comes with the options that it was trained with.
    ChatFormat(const fs::path &folder, std::time_t now);

    /// The files that it reads, apart from the template's.
    static std::span<const char *const> tokenizerFileNames();

    const ChatOptions &options() const { return m_options; }
    /// It shares the tokenizer and the template, so it is cheap.
    ChatFormat with(ChatOptions options) const;
    /// Null if the model has none that Luthier knows.
    const ImageProcessor *imageProcessor() const { return m_images ? &*m_images : nullptr; }
    /// See ImageProcessor::limitedTo().
    ChatFormat withImageLimit(int64_t most) const;
    /// These refuse what the template would not honour. Errors have no place.
    void chooseThinking(ChatOptions &options, bool thinks) const;
    void setVariables(ChatOptions &options, const Json &variables) const;
    void setSystem(ChatOptions &options, const std::string &system) const;
    bool hasThinkingSwitch() const { return !m_thinkingSwitch.empty(); }
    bool knowsThoughts() const { return hasThinkingSwitch() || m_knowsThinkTags || !m_shape.thoughtKey.empty(); }
    /// Whether its prompts open a thought, whatever the options.
    bool alwaysThinks() const { return m_alwaysThinks; }

    const Tokenizer &tokenizer() const { return *m_tokenizer; }
    const fs::path &folder() const { return m_folder; }
    /// With the options as its defaults.
    std::string templateSource() const;
    /// The same. Empty unless the model has a second template for tools.
    std::string toolTemplateSource() const;
    const std::string &sourceFor(const Conversation &conversation) const
    {
        return usesToolTemplate(conversation) ? m_sources.withTools : m_sources.standard;
    }
    const TurnTokens &turnTokens() const { return m_turnTokens; }

    /// True if the model has no template, and the plain "User: ... Assistant: ..." one stands in.
    bool usesPlainTemplate() const { return m_usesPlainTemplate; }

    /// Puts each thought where the template looks for it, and escapes turn tokens in all texts, so that its rendering
    /// is for Tokenizer::encodeEscaped(). True if there was such a token. Refuses a thought that has no place.
    /// It also opens the images.
    bool prepare(Conversation &conversation) const;
    /// The field in which a message has its thought; empty if it has none there.
    static std::string_view thoughtKeyOf(const Json &message);
    /// Of a message that may have its thought in a field or in its content. Both are trimmed.
    static std::pair<std::string, std::string> thoughtAndAnswer(const Json &message);
    /// What the model writes between its thought and its answer, after a prompt that has opened the thought.
    std::string thoughtEnd(std::string_view prompt) const;

    /// With `openReply`, ends by opening the assistant's turn. Otherwise a last reply has the token that ends it, even
    /// if the template leaves that to the next turn.
    std::string render(const Conversation &conversation, bool openReply) const;
    /// The rendering of a question and this reply, or of the prompt if that is null. Empty if the template refuses.
    std::string probe(const Json &reply, std::optional<bool> thinks = {}) const;
    /// The ids that ask the model for its next reply.
    Prompt promptOf(Conversation conversation) const;
    /// The same with no thought, and with any marks that the template has before an answer.
    Prompt promptForAnswer(Conversation conversation) const;
    /// Where the images of a prepared conversation lie in the ids of its rendering, or of its first turns'.
    ImageRuns imageRunsIn(const TokenIds &ids, const Conversation &conversation) const;

    /// The ids that ask it to go on with plain text.
    TokenIds rawIds(std::string_view text) const;
    bool isStop(TokenId id) const { return std::ranges::count(m_stopIds, id) > 0; }
    /// It leaves out special tokens, apart from those that mark a thought or a call.
    TextStream replyStream() const { return TextStream(tokenizer(), m_markIds); }
    /// All that such a stream gives, without the token that ended the reply.
    std::string replyText(std::span<const TokenId> reply) const;
    /// Whether the reply to this prompt starts within a thought.
    bool opensThought(std::span<const TokenId> prompt) const;
    /// Generation ends at any of these: the template's end-of-turn tokens, EOS, and the model's own list.
    const TokenIds &stopIds() const { return m_stopIds; }
    /// What the template writes to end a reply, and the BOS token that it starts with. Either may be empty.
    const std::string &replyEnd() const { return m_replyEnd; }
    const std::string &promptStart() const { return m_promptStart; }

    /// Writes what Luthier and Transformers need to spell conversations the same way from `folder`.
    void saveTo(const fs::path &folder) const;

private:
    bool usesToolTemplate(const Conversation &conversation) const
    {
        return m_toolTemplate && !conversation.tools.is_null();
    }
    std::string renderIfAccepted(Conversation conversation, bool openReply) const;
    void placeThought(Json &message) const;
    Prompt encodedPrompt(std::string_view text, const Conversation &conversation) const;
    void openImages(Conversation &conversation) const;
    /// Turns the content of a message with images into the parts that templates expect.
    static void partImages(Json &messages);
    std::string withImageTokens(std::string text, const Conversation &conversation) const;

    // These learn the template's ways by trying it, with no options set.
    void examineTemplate();
    void findThinking(const std::string &prompt);
    void findStopIds(const std::string &exchange);
    void addStop(std::optional<TokenId> id);
    /// The token with which the next turn opens, if that is all that follows the reply.
    const AddedToken *openerAfter(const Json &reply, const char *nextRole) const;

    fs::path m_folder;
    std::time_t m_now;
    std::shared_ptr<const Tokenizer> m_tokenizer;
    TemplateSources m_sources;
    std::optional<ImageProcessor> m_images;
    bool m_usesPlainTemplate;
    std::optional<jinja::Template> m_template;
    std::optional<jinja::Template> m_toolTemplate;
    ChatOptions m_options;
    MessageShape m_shape;
    Json m_generationConfig = Json::object();
    TokenIds m_stopIds;
    TokenIds m_markIds;
    std::string m_replyEnd;
    bool m_leavesEndToNextTurn = false;
    std::string m_callEnd; ///< only then
    std::string m_promptStart;
    TurnTokens m_turnTokens;
    std::string m_thinkingSwitch; ///< the template's variable
    std::string m_thoughtEnd;     ///< empty if the template writes no thought
    bool m_alwaysThinks = false;
    bool m_knowsThinkTags = false;
};

/// What the last message says.
std::string lastTextOf(const Json &messages);

} // namespace luthier
