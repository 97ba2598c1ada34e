#include "core/text/callcursor.h"

#include "core/base/strings.h"

#include <algorithm>

namespace luthier {

bool CallCursor::sees(std::string_view word) const
{
    return CallCursor(*this).accept(word);
}

bool CallCursor::accept(std::string_view word)
{
    const size_t start = std::min(m_rest.find_first_not_of(" \t\r\n"), m_rest.size());
    if (!m_rest.substr(start).starts_with(word))
        return false;
    m_rest.remove_prefix(start + word.size());
    return true;
}

void CallCursor::expect(std::string_view word)
{
    if (!accept(word))
        throw Malformed();
}

std::string_view CallCursor::textUpTo(std::string_view end)
{
    const size_t length = m_rest.find(end);
    if (length == m_rest.npos)
        throw Malformed();
    return std::exchange(m_rest, m_rest.substr(length + end.size())).substr(0, length);
}

std::string CallCursor::nameUpTo(std::string_view end)
{
    const std::string_view name = trimmed(textUpTo(end));
    if (name.empty() || name.find_first_of("\n<{}") != name.npos)
        throw Malformed();
    return std::string(name);
}

/// Python's escapes are JSON's, but for the quotation marks.
std::string CallCursor::quoted()
{
    if (accept(gemmaQuote))
        return std::string(textUpTo(gemmaQuote));
    const char quote = accept("\"") ? '"' : '\'';
    if (quote == '\'')
        expect("'");
    std::string json = "\"";
    size_t at = 0;
    for (; at < m_rest.size() && m_rest[at] != quote; ++at) {
        const auto byte = static_cast<unsigned char>(m_rest[at]);
        if (byte == '\\' && ++at < m_rest.size())
            json.append(m_rest[at] == '\'' ? "" : "\\").push_back(m_rest[at]);
        else if (byte < ' ' || byte == '"')
            json.append(byte < 16   ? "\\u000"
                        : byte < 32 ? "\\u001"
                                    : "\\u002")
                .push_back("0123456789abcdef"[byte % 16]);
        else
            json.push_back(static_cast<char>(byte));
    }
    const Json text = Json::parse(json + '"', nullptr, false);
    if (at >= m_rest.size() || !text.is_string())
        throw Malformed();
    m_rest.remove_prefix(at + 1);
    return text;
}

Json CallCursor::pairs(std::string_view separator, std::string_view end, int depth)
{
    Json object = Json::object();
    while (!accept(end)) {
        const bool isQuoted = sees("\"") || sees("'") || sees(gemmaQuote);
        const std::string name = isQuoted ? quoted() : nameUpTo(separator);
        if (isQuoted)
            expect(separator);
        if (object.size() >= maxJsonKeys)
            throw Malformed();
        object[name] = value(depth + 1);
        if (!sees(end))
            expect(",");
    }
    return object;
}

Json CallCursor::value(int depth)
{
    if (depth > maxJsonDepth / 2) // a call must still fit into a message
        throw Malformed();
    if (sees("\"") || sees("'") || sees(gemmaQuote))
        return quoted();
    if (accept("{"))
        return pairs(":", "}", depth);
    if (accept("[")) {
        Json list = Json::array();
        while (!accept("]")) {
            list.push_back(value(depth + 1));
            if (!sees("]"))
                expect(",");
        }
        return list;
    }
    accept("");
    const size_t length = std::min(m_rest.find_first_of(",)]}< \t\r\n"), m_rest.size());
    const std::string_view word = std::exchange(m_rest, m_rest.substr(length)).substr(0, length);
    Json plain = Json::parse(word == "None" ? "null" : asciiLower(word), nullptr, false);
    if (plain.is_discarded())
        throw Malformed();
    return plain;
}

} // namespace luthier
