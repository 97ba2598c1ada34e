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

/// The bytes that a reply spends on a thought with nothing in it, if it starts with one.
size_t emptyThoughtLength(std::string_view prompt, std::string_view reply)
{
    const auto pass = [&](size_t at, std::string_view mark) {
        at = reply.find_first_not_of(" \n", at);
        return at != reply.npos && reply.substr(at).starts_with(mark) ? at + mark.size() : reply.npos;
    };
    for (const ThoughtMarks &marks : thoughtMarks) {
        const size_t start = thoughtOpenedBy(prompt) == &marks ? 0 : pass(0, marks.opener);
        if (const size_t end = pass(start, marks.closer); end != reply.npos)
            return std::min(reply.find_first_not_of('\n', end), reply.size());
    }
    return 0;
}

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
        settleThinking();
        requireWordsBesideCalls();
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
            example.images = m_format.imageRunsIn(example.ids, m_conversation);
            example.trained.resize(example.ids.size());
            for (size_t reply = 0; reply < starts.size(); ++reply)
                markReply(example, starts[reply], untrainedBytes(text, m_starts[reply]));
            example.nextReply = isFinal() ? 0 : m_first + m_starts.size();
            return example;
        }
    }

private:
    const Json &message(size_t turn) const { return m_conversation.messages[turn]; }
    size_t lastTurn() const { return m_turns[m_first + m_starts.size() - 1]; }
    bool isFinal() const { return lastTurn() == m_turns.back(); }
    bool isAssistant(size_t turn) const { return message(turn)["role"] == "assistant"; }

    void settleThinking()
    {
        const ChatOptions &options = m_format.options();
        const bool thinks = hasThought(m_sample);
        checkThoughts(m_sample, m_format);
        if (!options.isThinkingChosen)
            m_conversation.thinks = thinks || m_sample.rivalThinks;
        m_issues.add(thinks || m_sample.rivalThinks ? RowIssue::WithThought : RowIssue::WithoutThought);
    }

    /// Many templates drop them, or write them as another turn. A search could find the same words among the arguments.
    void requireWordsBesideCalls() const
    {
        const auto turn = std::ranges::find_if(m_turns, [&](size_t each) {
            return message(each).contains("tool_calls")
                   && !trimmed(ChatFormat::thoughtAndAnswer(message(each)).second).empty();
        });
        if (turn == m_turns.end())
            return;
        Conversation marked = upTo(*turn + 1);
        marked.messages.back()["content"].get_ref<std::string &>() += probeText;
        const std::string text = m_format.render(marked, false);
        const size_t words = text.rfind(probeText);
        const size_t call = text.rfind(message(*turn)["tool_calls"].at(0)["function"]["name"].get<std::string>());
        const auto [first, last] = std::minmax(words, call);
        if (words == text.npos
            || (call != text.npos && m_format.turnTokens().lengthToStop(text.substr(first, last - first)) != text.npos))
            throw unfitTemplate(tr("The model's chat template would drop part of this row's reply."));
    }

    /// An empty thought is learnt only if that was chosen, or if it is what sets the sides of a pair apart.
    size_t untrainedBytes(std::string_view text, size_t start) const
    {
        const bool mayThink = m_format.hasThinkingSwitch() || m_format.alwaysThinks();
        return !mayThink || m_format.options().isThinkingChosen || m_sample.rivalThinks
                   ? 0
                   : emptyThoughtLength(text.substr(0, start), text.substr(start));
    }

    /// The messages before `end`. With `from`, those from the first reply up to there are left out.
    Conversation upTo(size_t end, size_t from = 0) const
    {
        Conversation part{
            .tools = m_conversation.tools, .thinks = m_conversation.thinks, .images = m_conversation.images};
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
        return length != text.npos && holdsReply(reply, message(turn))
               && contains(m_format.render(upTo(turn + 1, from), false), reply);
    }

    /// Whether `text` starts with the prompt, and then ends any thought that the prompt has opened.
    bool followsPrompt(std::string_view text, std::string_view prompt) const
    {
        if (!text.starts_with(prompt))
            return false;
        const ThoughtMarks *marks = thoughtOpenedBy(prompt);
        const std::string_view rest = text.substr(prompt.size());
        return !marks
               || (!trimmed(rest).starts_with(marks->opener)
                   && contains(rest.substr(0, m_format.turnTokens().lengthToStop(rest)), marks->closer));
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
            if (!followsPrompt(after, before)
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
            && !(followsPrompt(text, m_prompt)
                 && opensWithReply(std::string_view(text).substr(m_prompt.size()), turn, 0))) {
            count = turn + 1;
            text = m_format.render(upTo(count), false);
        }
        requireToolsRendered(count == total ? m_conversation : upTo(count), false, text, m_format);
        if (thoughtClosedBy(m_prompt) && !ChatFormat::thoughtAndAnswer(message(turn)).first.empty())
            throw unfitTemplate(tr("This row's reply has a thought, and the model's chat template asks for none."));
        if (!followsPrompt(text, m_prompt))
            thoughtOpenedBy(m_prompt) ? continueThought(text) : alignWithChat(text, example);
        const std::string_view rest = std::string_view(text).substr(m_starts.back());
        if (!holdsReply(rest.substr(0, m_format.turnTokens().lengthToStop(rest)), message(turn)))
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
        size_t same =
            std::min<size_t>(std::ranges::mismatch(probed, text).in1 - probed.begin(), probed.find(probeText));
        if (const size_t tag = probed.rfind(thinkTags.opener, same);
            tag != probed.npos && same < tag + thinkTags.opener.size())
            same = tag; // the tag of a call starts alike
        return utf8::completeLength(std::string_view(text).substr(0, same));
    }

    /// Many templates open a thought in the prompt, and then write a finished reply without one, or with another.
    void continueThought(std::string &text) const
    {
        const auto [thought, answer] = ChatFormat::thoughtAndAnswer(message(lastTurn()));
        Conversation bare = upTo(lastTurn() + 1);
        bare.messages.back().erase(ChatFormat::thoughtKeyOf(message(lastTurn())));
        bare.messages.back()["content"] = answer;
        text = m_format.render(bare, false);
        const size_t start = std::min(text.find_first_not_of('\n', probedStart(text)), text.size());
        text = m_prompt + thought + m_format.thoughtEnd(m_prompt) + text.substr(start);
    }

    /// Whether these are the template's own words before a reply, and none of a message's.
    bool opensProbedReply(const std::string &words) const
    {
        return contains(m_format.probe({{"content", probeText}}, m_conversation.thinks), words);
    }

    /// Makes the text before the last reply exactly what chat sends, if that can be done.
    void alignWithChat(std::string &text, Example &example)
    {
        constexpr size_t openerBytes = 7;
        const std::string before = text.substr(0, probedStart(text));
        const size_t start = before.find_last_not_of(' ') + 1;
        const std::string_view opener =
            std::string_view(m_prompt).substr(m_prompt.size() - std::min(m_prompt.size(), openerBytes));
        if (std::string_view(before).substr(0, start).ends_with(opener)) {
            text = m_prompt + text.substr(start); // Mistral's write the system prompt only while a reply is asked for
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

    void markReply(Example &example, size_t start, size_t skippedBytes) const
    {
        for (size_t bytes = 0; skippedBytes > 0 && start + 1 < example.ids.size(); ++start) {
            bytes += m_format.tokenizer().bytesOf(example.ids[start]).size();
            if (bytes > skippedBytes)
                break;
        }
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

bool hasThought(const Sample &sample)
{
    return std::ranges::any_of(sample.trainedTurns, [&](size_t turn) {
        return !ChatFormat::thoughtAndAnswer(sample.conversation.messages[turn]).first.empty();
    });
}

void checkThoughts(const Sample &sample, const ChatFormat &format)
{
    if (format.options().isThinkingChosen && format.options().thinks == false && hasThought(sample))
        throw badInput(tr("This row's reply has a thought, and thinking is off."), {},
                       tr("Set model.thinking to auto or on, or take the thought out, as data.ignore can."));
    for (const size_t turn : format.knowsThoughts() ? sample.trainedTurns : std::vector<size_t>()) {
        if (readReply(sample.conversation.messages[turn]["content"].get_ref<const std::string &>()).endsInThought)
            throw badInput(tr("This row's reply opens a thought and never closes it."), {}, tr("Correct the row."));
    }
}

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
