#include "core/data/conversationencoder.h"

#include "core/base/strings.h"
#include "core/base/utf8.h"
#include "core/data/accounting.h"

namespace luthier {
namespace {

/// The ids of a text, and where a prompt's end falls among them.
class TokenizedText
{
public:
    TokenizedText(std::string_view text, const Tokenizer &tokenizer)
        : m_text(text)
        , m_tokenizer(tokenizer)
        , m_encoded(tokenizer.encodeEscaped(text))
    {
    }

    TokenIds &ids() { return m_encoded.ids; }

    /// How many ids the first `length` bytes have in common with the whole, and whether that is all of their own.
    std::pair<size_t, bool> boundary(size_t length) const
    {
        const auto [index, own] = idsBefore(length);
        const size_t same = std::ranges::mismatch(own, std::span(m_encoded.ids).subspan(index)).in1 - own.begin();
        return {index + same, same == own.size()};
    }

    /// Chat encodes a prompt before any reply exists, so no token may straddle the two. Returns the prompt's ids'
    /// count.
    size_t partAt(size_t length)
    {
        if (const auto [count, isClean] = boundary(length); isClean)
            return count;
        const auto [index, own] = idsBefore(length);
        ids().resize(index);
        std::ranges::copy(own, std::back_inserter(ids()));
        std::ranges::copy(m_tokenizer.encodeEscaped(m_text.substr(length), TextPosition::Continuation).ids,
                          std::back_inserter(ids()));
        return index + own.size();
    }

private:
    /// Nothing merges across an added token, so only the text from the last of those is encoded again.
    std::pair<size_t, TokenIds> idsBefore(size_t length) const
    {
        const auto after = std::ranges::upper_bound(m_encoded.marks, length, {}, &EncodedText::Mark::end);
        const EncodedText::Mark from = after == m_encoded.marks.begin() ? EncodedText::Mark() : *std::prev(after);
        return {from.index, m_tokenizer.encodeEscaped(m_text.substr(from.begin, length - from.begin)).ids};
    }

    std::string_view m_text;
    const Tokenizer &m_tokenizer;
    EncodedText m_encoded;
};

class ConversationEncoder
{
public:
    ConversationEncoder(const Sample &sample, const ChatFormat &format, size_t firstReply)
        : m_sample(sample)
        , m_conversation(sample.conversation)
        , m_turns(sample.trainedTurns)
        , m_format(format)
        , m_first(firstReply)
    {
        for (Json &message : m_conversation.messages) {
            if (message["role"] == "assistant"
                && !format.turnTokens().takeFinalStop(message["content"].get_ref<std::string &>()).empty())
                m_issues.add(RowIssue::HoldsTemplate);
        }
        if (format.prepare(m_conversation))
            m_issues.add(RowIssue::TurnTokenInText);
    }

    Example encode()
    {
        for (size_t limit = m_turns.size();;) {
            gatherReplies(limit);
            Example example{.issues = m_issues};
            const std::string text = finishText(example);
            TokenizedText tokens(text, m_format.tokenizer());
            std::vector<size_t> starts;
            for (const size_t start : std::span(m_starts).first(m_starts.size() - 1)) {
                const auto [count, isClean] = tokens.boundary(start);
                if (!isClean)
                    break;
                starts.push_back(count);
            }
            if (starts.size() + 1 < m_starts.size()) { // only a sequence's last reply can be parted from its prompt
                limit = m_first + starts.size() + 1;
                continue;
            }
            starts.push_back(example.issues.has(RowIssue::DiffersFromChat) ? tokens.boundary(m_starts.back()).first
                                                                           : tokens.partAt(m_starts.back()));
            example.ids = std::move(tokens.ids());
            example.trained.resize(example.ids.size());
            for (const size_t start : starts)
                markReply(example, start);
            example.nextReply = isFinal() ? 0 : m_first + m_starts.size();
            return example;
        }
    }

private:
    const Json &message(size_t turn) const { return m_conversation.messages[turn]; }
    size_t lastTurn() const { return m_turns[m_first + m_starts.size() - 1]; }
    bool isFinal() const { return lastTurn() == m_turns.back(); }
    bool isAssistant(size_t turn) const { return message(turn)["role"] == "assistant"; }

    /// The messages before `end`. With `from`, those from the first reply up to there are left out.
    Conversation upTo(size_t end, size_t from = 0) const
    {
        Conversation part{.tools = m_conversation.tools};
        for (size_t turn = 0; turn < end; ++turn) {
            turn = turn < from && isAssistant(turn) ? from : turn;
            part.messages.push_back(message(turn));
        }
        return part;
    }

    /// Whether `text` starts with all of this reply and its end, and has nothing of later turns before that end.
    bool opensWithReply(std::string_view text, size_t turn, size_t from) const
    {
        const size_t length = m_format.turnTokens().lengthToStop(text);
        const std::string_view reply = text.substr(0, length);
        return length != text.npos && holdsReply(reply, message(turn), m_format)
               && contains(m_format.render(upTo(turn + 1, from), false), reply);
    }

    /// Takes in replies for as long as the prompt of each is that of the one before, and then all of that reply.
    /// Rendering every prompt whole would take quadratic time, so far into a conversation each step is worked out from
    /// the turns around it, and only the outcome is compared with the whole prompt.
    void gatherReplies(size_t limit, bool mayAbridge = true)
    {
        constexpr size_t wholeUpToTurn = 16;
        m_prompt = m_format.render(upTo(m_turns[m_first]), true);
        m_starts = {m_prompt.size()};
        bool isAbridged = false;
        for (size_t next = m_first + 1; next < limit; ++next) {
            const size_t turn = m_turns[next - 1];
            size_t from = mayAbridge && turn > wholeUpToTurn ? turn - 1 : 0;
            while (from > 0 && !isAssistant(from))
                --from;
            const std::string before = from > 0 ? m_format.render(upTo(turn, from), true) : m_prompt;
            const std::string after = m_format.render(upTo(m_turns[next], from), true);
            if (!after.starts_with(before)
                || !opensWithReply(std::string_view(after).substr(before.size()), turn, from))
                break;
            isAbridged |= from > 0;
            m_starts.push_back(m_prompt.append(after, before.size()).size());
        }
        if (isAbridged && m_format.render(upTo(lastTurn()), true) != m_prompt)
            gatherReplies(limit, false);
    }

    /// The prompt with the last reply, and with the messages after it where they change nothing before them.
    std::string finishText(Example &example)
    {
        const size_t turn = lastTurn();
        const size_t total = m_conversation.messages.size();
        size_t count = isFinal() ? total : turn + 1;
        std::string text = m_format.render(count == total ? m_conversation : upTo(count), false);
        if (count > turn + 1
            && !(text.starts_with(m_prompt)
                 && opensWithReply(std::string_view(text).substr(m_prompt.size()), turn, 0))) {
            count = turn + 1;
            text = m_format.render(upTo(count), false);
        }
        requireToolsRendered(count == total ? m_conversation : upTo(count), false, text, m_format);
        if (!text.starts_with(m_prompt))
            alignWithChat(text, example);
        const std::string_view rest = std::string_view(text).substr(m_starts.back());
        if (!holdsReply(rest.substr(0, m_format.turnTokens().lengthToStop(rest)), message(turn), m_format))
            throw unfitTemplate(tr("The model's chat template would drop part of this row's reply."));
        if (isFinal())
            example.ignored = fieldsLeftOut(m_sample.conversation, count, m_turns, text, m_format);
        if (isFinal() && count < total)
            example.ignored.emplace_back("messages after the last trained reply");
        return text;
    }

    /// Where the last reply starts in a text that does not start with its prompt: where it changes if the reply does.
    size_t probedStart(const std::string &text) const
    {
        Conversation probe = upTo(lastTurn());
        probe.messages.push_back({{"role", "assistant"}, {"content", probeText}});
        const std::string probed = m_format.render(probe, false);
        const size_t same = std::ranges::mismatch(probed, text).in1 - probed.begin();
        return utf8::completeLength(std::string_view(text).substr(0, std::min(same, probed.find(probeText))));
    }

    /// Whether these are the template's own words before a reply, and none of a message's.
    bool opensProbedReply(const std::string &words) const
    {
        return contains(m_format.probe({{"content", probeText}}), words);
    }

    /// Makes the text before the last reply exactly what chat sends, if that can be done.
    void alignWithChat(std::string &text, Example &example)
    {
        constexpr size_t openerBytes = 7;
        const std::string before = text.substr(0, probedStart(text));
        const size_t start = before.find_last_not_of(' ') + 1;
        const std::string_view opener =
            std::string_view(m_prompt).substr(m_prompt.size() - std::min(m_prompt.size(), openerBytes));
        const std::string_view thought = m_format.thoughtAndAnswer(message(lastTurn())).first;
        if (std::string_view(before).substr(0, start).ends_with(opener)) {
            text = m_prompt + text.substr(start); // Mistral's write the system prompt only while a reply is asked for
        } else if (trimmed(m_prompt).ends_with(thinkOpener)) { // DeepSeek's open a thought, and never write one
            const size_t closer = text.find(thinkCloser, before.size());
            const size_t answer =
                text.find_first_not_of('\n', closer == text.npos ? before.size() : closer + thinkCloser.size());
            text = filled("%1%2\n%3\n\n%4", m_prompt, thought, thinkCloser, text.substr(std::min(answer, text.size())));
        } else if (!thought.empty() && trimmed(m_prompt).ends_with(thinkCloser)) {
            throw unfitTemplate(tr("This row's reply has a thought, and the model's chat template asks for none."));
        } else if (m_prompt.starts_with(before)) {
            text = m_prompt + text.substr(before.size());
        } else if (const size_t at = before.rfind(opener); at != before.npos && opensProbedReply(before.substr(at))) {
            text =
                m_prompt + text.substr(at + opener.size()); // gpt-oss's drops a tool call's thought once it is answered
        } else if (m_starts.size() == 1) {
            example.issues.add(RowIssue::DiffersFromChat);
            m_starts.back() = before.size();
        } else {
            throw unfitTemplate(tr("The model's chat template writes this row's last reply otherwise than in chat."));
        }
    }

    void markReply(Example &example, size_t start) const
    {
        for (size_t i = std::max<size_t>(start, 1); i < example.ids.size(); ++i) {
            example.trained[i] = 1;
            if (m_format.isStop(example.ids[i]) && m_format.tokenizer().addedToken(example.ids[i]))
                return;
        }
        throw unfitTemplate(tr("The model's chat template ends a reply with no end-of-turn token, so the model could "
                               "never learn to stop."));
    }

    const Sample &m_sample;
    Conversation m_conversation; ///< prepared for the template
    const std::vector<size_t> &m_turns;
    const ChatFormat &m_format;
    size_t m_first;
    RowIssues m_issues;
    std::string m_prompt;         ///< of the last reply that is taken in
    std::vector<size_t> m_starts; ///< of each, in bytes
};

} // namespace

Example encodeConversation(const Sample &sample, const ChatFormat &format, size_t firstReply)
{
    return ConversationEncoder(sample, format, firstReply).encode();
}

Example encodeContinuation(const std::string &opening, const std::string &continuation, const ChatFormat &format)
{
    const std::string text = opening + continuation;
    TokenizedText tokens(text, format.tokenizer());
    Example example{.trained = std::vector<uint8_t>(tokens.partAt(opening.size()))};
    example.ids = std::move(tokens.ids());
    example.trained.resize(example.ids.size(), 1);
    return example;
}

} // namespace luthier
