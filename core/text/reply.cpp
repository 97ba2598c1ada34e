#include "core/text/reply.h"

#include "core/base/strings.h"
#include "core/text/toolcalls.h"

#include <algorithm>

namespace luthier {
namespace {

constexpr std::string_view whiteSpace = " \t\r\n";

// gpt-oss writes messages, each with a header that names its channel and perhaps a function.
constexpr std::array<std::string_view, 3> headerStarts{"<|channel|>", "<|start|>", "to="};
constexpr std::string_view headerEnd = "<|message|>";
constexpr std::string_view channelEnd = "<|end|>";

std::vector<std::string_view> thoughtClosers()
{
    std::vector<std::string_view> closers(thoughtMarks.size());
    std::ranges::transform(thoughtMarks, closers.begin(), &ThoughtMarks::closer);
    return closers;
}

const ThoughtMarks *marksEnding(std::string_view prompt, std::string_view ThoughtMarks::*mark)
{
    const auto *found = std::ranges::find_if(
        thoughtMarks, [&](const ThoughtMarks &marks) { return trimmed(prompt).ends_with(marks.*mark); });
    return found == thoughtMarks.end() ? nullptr : found;
}

} // namespace

const ThoughtMarks *thoughtOpenedBy(std::string_view prompt)
{
    return marksEnding(prompt, &ThoughtMarks::opener);
}

const ThoughtMarks *thoughtClosedBy(std::string_view prompt)
{
    return marksEnding(prompt, &ThoughtMarks::closer);
}

bool namesThought(std::string_view text)
{
    return std::ranges::any_of(thoughtMarks, [&](const ThoughtMarks &marks) { return contains(text, marks.word); });
}

std::vector<std::string_view> replyMarks()
{
    std::vector<std::string_view> marks{headerStarts[0], headerStarts[1], headerEnd, channelEnd, "<|constrain|>"};
    for (const ThoughtMarks &each : thoughtMarks)
        marks.insert(marks.end(), {each.opener.substr(0, each.opener.find_first_of(">]") + 1), each.closer});
    std::ranges::copy(callOpeners(), std::back_inserter(marks));
    std::ranges::copy(innerCallMarks(), std::back_inserter(marks));
    return marks;
}

ReplyReader::ReplyReader(bool startsInThought, Json tools)
    : m_tools(std::move(tools))
    , m_startsInThought(startsInThought)
{
}

ReplyReader::Piece ReplyReader::add(std::string_view text, bool isLast)
{
    m_pending += text;
    m_isLast = isLast;
    for (bool goesOn = true; goesOn && m_state != State::Calls;)
        goesOn = m_state == State::Opening ? readOpening() : m_state == State::Thought ? readThought() : readAnswer();
    if (isLast)
        readCalls();
    return std::exchange(m_piece, {});
}

ReplyParts ReplyReader::parts() const
{
    ReplyParts parts = m_parts;
    parts.endsInThought = m_state == State::Thought;
    if (m_hasMarks) {
        for (std::string *text : {&parts.thought, &parts.answer, &parts.afterThought})
            *text = std::string(trimmed(*text));
    }
    return parts;
}

void ReplyReader::beginThought(std::vector<std::string_view> closers)
{
    m_closers = std::move(closers);
    m_state = State::Thought;
    m_startsInThought = false;
    m_hasMarks = true;
}

bool ReplyReader::readOpening()
{
    const size_t start = std::min(m_pending.find_first_not_of(whiteSpace), m_pending.size());
    const std::string_view rest = std::string_view(m_pending).substr(start);
    const auto mayBecome = [&](std::string_view mark) { return !m_isLast && mark.starts_with(rest); };
    for (const ThoughtMarks &marks : thoughtMarks) {
        if (rest.starts_with(marks.opener)) {
            m_pending.erase(0, start + marks.opener.size());
            beginThought({marks.closer});
            return true;
        }
        if (mayBecome(marks.opener))
            return false;
    }
    if (m_startsInThought) {
        beginThought(thoughtClosers());
        return true;
    }
    if (std::ranges::any_of(headerStarts, [&](std::string_view mark) { return rest.starts_with(mark); })
        && (!m_isLast || rest.starts_with('<') || contains(rest, headerEnd)))
        return readChannelHeader(rest);
    if (std::ranges::any_of(headerStarts, mayBecome) || mayBecome(bareCallStart))
        return false;
    m_state = rest.starts_with(bareCallStart) ? State::Calls : State::Answer;
    m_closers = m_hasMarks ? std::vector<std::string_view>() : thoughtClosers();
    return true;
}

bool ReplyReader::readChannelHeader(std::string_view rest)
{
    const size_t end = rest.find(headerEnd);
    if (end == rest.npos) {
        if (m_isLast) { // a reply that is cut here has not come to its answer
            m_pending.clear();
            beginThought({});
        }
        return false;
    }
    const std::string_view header = rest.substr(0, end);
    m_state = contains(header, "to=") ? State::Calls : State::Answer;
    m_closers = {channelEnd};
    m_hasMarks = true;
    if (m_state == State::Calls)
        return true;
    if (contains(header, "analysis"))
        beginThought({channelEnd});
    m_pending.erase(0, m_pending.size() - rest.size() + end + headerEnd.size());
    return true;
}

std::string_view ReplyReader::takeUpTo(std::span<const std::string_view> marks, std::string &whole, std::string &piece)
{
    std::string_view found;
    size_t at = 0;
    for (; (at = m_pending.find_first_of("<[", at)) != m_pending.npos; ++at) {
        const std::string_view rest = std::string_view(m_pending).substr(at);
        const auto mark = std::ranges::find_if(marks, [&](std::string_view each) { return rest.starts_with(each); });
        if (mark != marks.end())
            found = *mark;
        if (!found.empty()
            || (!m_isLast && std::ranges::any_of(marks, [&](std::string_view each) { return each.starts_with(rest); })))
            break;
    }
    std::string_view taken = std::string_view(m_pending).substr(0, at);
    if (m_hasMarks && whole.empty())
        taken.remove_prefix(std::min(taken.find_first_not_of(whiteSpace), taken.size()));
    whole += taken;
    piece += taken;
    m_pending.erase(0, at);
    return found;
}

bool ReplyReader::readThought()
{
    const std::string_view closer = takeUpTo(m_closers, m_parts.thought, m_piece.thought);
    m_pending.erase(0, closer.size());
    m_state = closer.empty() ? State::Thought : State::Opening;
    return !closer.empty();
}

bool ReplyReader::readAnswer()
{
    std::vector<std::string_view> marks = m_closers;
    std::ranges::copy(callOpeners(), std::back_inserter(marks));
    const std::string_view mark = takeUpTo(marks, m_parts.answer, m_piece.answer);
    if (mark.empty())
        return false;
    if (std::ranges::count(m_closers, mark) == 0) {
        m_state = State::Calls;
        return true;
    }
    if (!std::exchange(m_hasMarks, true))
        m_parts.thought = std::exchange(m_parts.answer, {});
    m_pending.erase(0, mark.size());
    m_state = State::Opening;
    return true;
}

void ReplyReader::readCalls()
{
    m_parts.afterThought = m_parts.answer + m_pending;
    WrittenCalls written = readToolCalls(std::exchange(m_pending, {}), m_tools);
    m_hasMarks |= !written.calls.empty();
    m_parts.toolCalls = std::move(written.calls);
    m_parts.answer += written.otherText;
    m_piece.answer += written.otherText;
}

ReplyParts readReply(std::string_view text, bool startsInThought, const Json &tools)
{
    ReplyReader reader(startsInThought, tools);
    reader.add(text, true);
    return reader.parts();
}

} // namespace luthier
