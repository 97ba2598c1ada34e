#include "core/text/turntokens.h"

#include "core/base/strings.h"
#include "core/base/utf8.h"
#include "core/text/messageshape.h"
#include "core/text/reply.h"

#include <algorithm>

namespace luthier {
namespace {

/// Without white space, and without the thought that a prompt may open for the reply.
std::string skeletonOf(std::string_view text)
{
    std::string skeleton(text);
    std::erase_if(skeleton, [](char c) { return c == ' ' || c == '\n' || c == '\t' || c == '\r'; });
    if (const ThoughtMarks *marks = thoughtClosedBy(skeleton))
        skeleton.resize(skeleton.size() - marks->closer.size());
    if (const ThoughtMarks *marks = thoughtOpenedBy(skeleton))
        skeleton.resize(skeleton.size() - marks->opener.size());
    return skeleton;
}

bool isThoughtMark(std::string_view token)
{
    return std::ranges::any_of(thoughtMarks, [&](const ThoughtMarks &marks) {
        return marks.opener.starts_with(token) || marks.closer == token;
    });
}

} // namespace

TurnTokens::TurnTokens(const Tokenizer &tokenizer, const TokenIds &stopIds, const std::string &exchange,
                       const std::string &prompt)
    : m_firstBytes(1, tokenEscape[0])
{
    const auto add = [this](const std::string &spelling) {
        if (spelling.size() < 2 || std::ranges::count(m_spellings, spelling) > 0)
            return;
        m_spellings.push_back(spelling);
        m_firstBytes += contains(m_firstBytes, spelling.substr(0, 1)) ? "" : spelling.substr(0, 1);
    };
    for (const TokenId id : stopIds) {
        if (const AddedToken *token = tokenizer.addedToken(id); token && !trimmed(token->content).empty())
            add(m_stops.emplace_back(token->content));
    }
    const auto bos = valueOr<std::string>(tokenizer.namedTokens(), "bos_token", {});
    add(bos);
    for (const TokenId id : tokenizer.encode(exchange + prompt)) {
        const AddedToken *token = tokenizer.addedToken(id);
        if (token && token->content.find_first_of("<[") == 0 && !isThoughtMark(token->content))
            add(token->content);
    }
    if (const size_t at = prompt.find(probeText); at != prompt.npos) {
        m_promptStart = skeletonOf(prompt.substr(0, at).substr(prompt.starts_with(bos) ? std::min(at, bos.size()) : 0));
        m_promptEnd = skeletonOf(prompt.substr(at + probeText.size()));
    }
}

bool TurnTokens::escape(Json &value) const
{
    bool found = false;
    if (value.is_structured()) {
        for (Json &item : value)
            found |= escape(item);
    }
    if (!value.is_string())
        return found;
    auto &text = value.get_ref<std::string &>();
    std::string escaped;
    size_t done = 0;
    for (size_t at = 0; (at = text.find_first_of(m_firstBytes, at)) != text.npos;) {
        const std::string_view rest = std::string_view(text).substr(at);
        const bool isToken =
            std::ranges::any_of(m_spellings, [&](const std::string &spelling) { return rest.starts_with(spelling); });
        utf8::next(text, at);
        if (isToken || rest.starts_with(tokenEscape)) {
            escaped.append(text, done, at - done).append(tokenEscape);
            done = at;
        }
        found |= isToken;
    }
    if (done > 0)
        text = escaped + text.substr(done);
    return found;
}

size_t TurnTokens::lengthToStop(std::string_view text) const
{
    size_t length = text.npos;
    for (const std::string &stop : m_stops) {
        if (const size_t at = text.substr(0, length).find(stop); at != text.npos)
            length = at + stop.size();
    }
    return length;
}

std::string TurnTokens::takeFinalStop(std::string &text) const
{
    std::string taken;
    while (true) {
        const std::string_view words = std::string_view(text).substr(0, text.find_last_not_of(" \t\r\n") + 1);
        const auto stop = std::ranges::find_if(m_stops, [&](const std::string &each) { return words.ends_with(each); });
        if (stop == m_stops.end())
            return taken;
        text.resize(words.size() - stop->size());
        taken = *stop;
    }
}

bool TurnTokens::isWholePrompt(std::string_view text) const
{
    const std::string_view words = trimmed(text);
    const bool opensTurn =
        std::ranges::any_of(m_spellings, [&](const std::string &spelling) { return words.starts_with(spelling); })
        || (!m_promptStart.empty() && words.starts_with(m_promptStart));
    return opensTurn && !m_promptEnd.empty() && skeletonOf(words).ends_with(m_promptEnd);
}

} // namespace luthier
