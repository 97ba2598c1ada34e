#include "core/data/encoder.h"

#include "core/base/strings.h"
#include "core/base/utf8.h"

namespace luthier {
namespace {

Error unfitTemplate(const std::string &problem)
{
    return badInput(
        problem, {},
        tr("Choose a model whose template can write this, or give the model's folder another chat_template.jinja."));
}

std::string withoutSpaces(std::string text)
{
    std::erase_if(text, [](char c) { return c == ' ' || c == '\n' || c == '\t' || c == '\r'; });
    return text;
}

class ConversationEncoder
{
public:
    ConversationEncoder(const Sample &sample, const ChatFormat &format)
        : m_conversation(sample.conversation)
        , m_turns(sample.trainedTurns)
        , m_format(format)
        , m_tokenizer(format.tokenizer())
    {
    }

    Example encode()
    {
        m_text = render();
        const std::string lastPrompt = alignWithChat();
        m_example.ids = m_tokenizer.encode(m_text);

        // Chat encodes the prompt before any reply exists, so no token may straddle the two.
        const TokenIds promptIds = m_tokenizer.encode(lastPrompt);
        size_t lastStart = sharedLength(promptIds);
        if (lastStart < promptIds.size() && !m_example.issues.has(RowIssue::DiffersFromChat)) {
            m_example.ids = promptIds;
            std::ranges::copy(m_tokenizer.encode(m_text.substr(lastPrompt.size()), TextPosition::Continuation),
                              std::back_inserter(m_example.ids));
            lastStart = promptIds.size();
        }

        m_example.trained.resize(m_example.ids.size());
        for (const size_t turn : m_turns)
            markReply(turn, turn == m_turns.back() ? lastStart : sharedLength(m_tokenizer.encode(textBefore(turn))));
        checkNothingDropped(std::string_view(m_text).substr(lastPrompt.size()));
        return std::move(m_example);
    }

private:
    bool usesTools() const
    {
        return !m_conversation.tools.is_null() || std::ranges::any_of(m_conversation.messages, [](const Json &message) {
            return message.contains("tool_calls");
        });
    }

    std::string render() const
    {
        std::string text = m_format.render(m_conversation, false);
        if (!usesTools())
            return text;
        Conversation bare{m_conversation.messages};
        const auto rendersTheSame = [&] {
            try {
                return m_format.render(bare, false) == text;
            } catch (const Error &) {
                return false; // it needs what was taken away
            }
        };
        const bool dropsTools = !m_conversation.tools.is_null() && rendersTheSame();
        bare.tools = m_conversation.tools;
        size_t callers = 0;
        for (Json &message : bare.messages)
            callers += message.erase("tool_calls");
        if (callers > 0 && rendersTheSame())
            throw unfitTemplate(tr("This row has tool calls, and the model's chat template would drop them."));
        if (dropsTools)
            throw unfitTemplate(
                tr("This row lists tools for tool calls, and the model's chat template would drop them."));
        return text;
    }

    /// What chat sends to ask for this turn.
    std::string chatPrompt(size_t turn) const
    {
        const Json &messages = m_conversation.messages;
        return m_format.render(
            {Json(messages.begin(), messages.begin() + static_cast<ptrdiff_t>(turn)), m_conversation.tools}, true);
    }

    /// Where a reply starts when the template rewrites what comes before it: where the text changes if the reply does.
    size_t probedStart(size_t turn) const
    {
        Conversation probe = m_conversation;
        probe.messages[turn] = {{"role", "assistant"}, {"content", probeText}};
        const std::string probed = m_format.render(probe, false);
        const size_t same = std::ranges::mismatch(probed, m_text).in1 - probed.begin();
        return utf8::completeLength(std::string_view(m_text).substr(0, std::min(same, probed.find(probeText))));
    }

    std::string textBefore(size_t turn) const
    {
        std::string prompt = chatPrompt(turn);
        return m_text.starts_with(prompt) ? prompt : m_text.substr(0, probedStart(turn));
    }

    /// Makes the text before the last reply exactly what chat sends, if that can be done, and returns that text.
    std::string alignWithChat()
    {
        std::string prompt = chatPrompt(m_turns.back());
        if (m_text.starts_with(prompt))
            return prompt;
        // Mistral's templates, for one, write the system prompt only while a reply is being asked for.
        constexpr size_t openerBytes = 7;
        std::string before = m_text.substr(0, probedStart(m_turns.back()));
        const std::string_view opener =
            std::string_view(prompt).substr(prompt.size() - std::min(prompt.size(), openerBytes));
        const size_t start = before.find_last_not_of(' ') + 1;
        if (std::string_view(before).substr(0, start).ends_with(opener)) {
            m_text = prompt + m_text.substr(start);
            return prompt;
        }
        m_example.issues.add(RowIssue::DiffersFromChat);
        return before;
    }

    size_t sharedLength(const TokenIds &prefix) const
    {
        return std::ranges::mismatch(prefix, m_example.ids).in1 - prefix.begin();
    }

    bool isStop(TokenId id) const { return std::ranges::find(m_format.stopIds(), id) != m_format.stopIds().end(); }

    /// A reply runs to the first end-of-turn token that is not part of its own words.
    void markReply(size_t turn, size_t start)
    {
        const auto &content = m_conversation.messages[turn]["content"].get_ref<const std::string &>();
        const bool spellsStop = std::ranges::any_of(
            m_format.stopIds(), [&](TokenId id) { return contains(content, m_tokenizer.bytesOf(id)); });
        auto ownStops =
            spellsStop ? std::ranges::count_if(m_tokenizer.encode(content), [this](TokenId id) { return isStop(id); })
                       : 0;
        for (size_t i = std::max<size_t>(start, 1); i < m_example.ids.size(); ++i) {
            m_example.trained[i] = 1;
            if (isStop(m_example.ids[i]) && ownStops-- == 0)
                return;
        }
        throw unfitTemplate(tr("The model's chat template ends a reply with no end-of-turn token, so the model could "
                               "never learn to stop."));
    }

    /// Only the last reply is checked: templates drop the reasoning of earlier ones on purpose, as they do in chat.
    void checkNothingDropped(std::string_view rest) const
    {
        const Json &message = m_conversation.messages[m_turns.back()];
        const auto &content = message["content"].get_ref<const std::string &>();
        if (!contains(rest, trimmed(content)) && !contains(withoutSpaces(std::string(rest)), withoutSpaces(content)))
            throw unfitTemplate(tr("The model's chat template would drop part of this row's reply."));
    }

    const Conversation &m_conversation;
    const std::vector<size_t> &m_turns;
    const ChatFormat &m_format;
    const Tokenizer &m_tokenizer;
    std::string m_text;
    Example m_example;
};

void applyLimits(Example &example, const LengthLimits &limits)
{
    const auto remove = [&](size_t begin, size_t end) {
        if (begin >= end)
            return;
        example.issues.add(limits.skipLongRows ? RowIssue::TooLong : RowIssue::Cut);
        example.ids.erase(example.ids.begin() + static_cast<ptrdiff_t>(begin),
                          example.ids.begin() + static_cast<ptrdiff_t>(end));
        example.trained.erase(example.trained.begin() + static_cast<ptrdiff_t>(begin),
                              example.trained.begin() + static_cast<ptrdiff_t>(end));
    };
    if (const size_t prompt = std::ranges::find(example.trained, 1) - example.trained.begin(); prompt > limits.prompt)
        remove(limits.prompt / 2, limits.prompt / 2 + prompt - limits.prompt);
    size_t end = 0;
    for (size_t kept = 0; end < example.ids.size() && (kept += example.trained[end]) <= limits.response;)
        ++end;
    remove(std::min(end, limits.total), example.ids.size());
}

} // namespace

Example encodeText(const std::string &text, const Tokenizer &tokenizer, bool isFirst, bool isLast)
{
    Example example{.ids = isFirst ? tokenizer.leadingIds() : TokenIds()};
    std::ranges::copy(tokenizer.encode(text, isFirst ? TextPosition::Start : TextPosition::Continuation),
                      std::back_inserter(example.ids));
    if (const auto end = tokenizer.endId(); end && isLast)
        example.ids.push_back(*end);
    example.trained.assign(example.ids.size(), 1);
    if (isFirst && !example.ids.empty())
        example.trained[0] = 0;
    example.fullLength = example.ids.size();
    return example;
}

Example encodeSample(const Sample &sample, const ChatFormat &format, const LengthLimits &limits)
{
    Example example;
    if (sample.text && !sample.hasBlankCell)
        example = encodeText(*sample.text, format.tokenizer());
    else if (!sample.trainedTurns.empty())
        example = ConversationEncoder(sample, format).encode();
    example.fullLength = example.ids.size();
    applyLimits(example, limits);
    if (sample.hasBlankCell)
        example.issues.add(RowIssue::Blank);
    if (example.trainedCount() == 0 && !example.issues.has(RowIssue::TooLong))
        example.issues.add(RowIssue::NothingToTrain);
    return example;
}

Example encodePair(const std::pair<Sample, Sample> &pair, const ChatFormat &format, const LengthLimits &limits)
{
    Example example = encodeSample(pair.first, format, limits);
    Example worse = encodeSample(pair.second, format, limits);
    example.fullLength = std::max(example.fullLength, worse.fullLength);
    example.issues.bits |= worse.issues.bits;
    if (example.ids == worse.ids && !example.issues.has(RowIssue::TooLong)) // they differed only past the cut
        example.issues.add(RowIssue::NothingToTrain);
    example.rejectedIds = std::move(worse.ids);
    example.rejectedTrained = std::move(worse.trained);
    return example;
}

Example encodePrompt(const Sample &sample, const ChatFormat &format, const LengthLimits &limits)
{
    Example example;
    if (sample.hasBlankCell) {
        example.issues.add(RowIssue::Blank);
        example.issues.add(RowIssue::NothingToTrain);
        return example;
    }
    example.ids = format.promptIds(sample.conversation);
    example.trained.resize(example.ids.size());
    example.fullLength = example.ids.size();
    applyLimits(example, limits);
    return example;
}

std::vector<Stretch> stretchesOf(const Example &example, const Tokenizer &tokenizer)
{
    std::vector<Stretch> stretches;
    for (size_t i = 0; i < example.ids.size(); ++i) {
        if (i == 0 || example.trained[i] != example.trained[i - 1])
            stretches.push_back({{}, example.trained[i] != 0});
        stretches.back().text += tokenizer.bytesOf(example.ids[i]);
    }
    for (Stretch &stretch : stretches)
        stretch.text = utf8::repaired(stretch.text);
    return stretches;
}

} // namespace luthier
