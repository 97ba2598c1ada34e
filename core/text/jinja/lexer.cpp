#include "core/text/jinja/lexer.h"

#include "core/base/strings.h"
#include "core/base/utf8.h"
#include "core/text/jinja/budget.h"

#include <algorithm>
#include <charconv>

namespace luthier::jinja {
namespace {

using TokenKind = Token::Kind;

constexpr std::string_view spaces = " \t\n\f\v";

bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

bool isNameCharacter(char c)
{
    return isDigit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

class Lexer
{
public:
    Lexer(std::string_view source, int &line)
        : m_rest(source)
        , m_line(line)
    {
    }

    std::vector<Token> run()
    {
        while (!m_rest.empty()) {
            size_t open = 0;
            while ((open = m_rest.find('{', open)) != m_rest.npos && !contains("{%#", std::string(1, peek(open + 1))))
                ++open;
            lexText(open);
            if (!m_rest.empty())
                lexTag();
        }
        add(TokenKind::End, {});
        return std::move(m_tokens);
    }

private:
    char peek(size_t offset = 0) const { return offset < m_rest.size() ? m_rest[offset] : '\0'; }
    void add(TokenKind kind, std::string_view text) { m_tokens.push_back({kind, std::string(text), m_line}); }

    std::string_view take(size_t length)
    {
        const std::string_view taken = m_rest.substr(0, length);
        m_rest.remove_prefix(taken.size());
        m_line += static_cast<int>(std::ranges::count(taken, '\n'));
        if (!taken.empty())
            m_atLineStart = taken.back() == '\n';
        return taken;
    }

    void lexText(size_t length)
    {
        const bool startsLine = m_atLineStart;
        std::string_view text = take(length);
        if (peek(2) == '-') {
            text = text.substr(0, text.find_last_not_of(spaces) + 1);
        } else if (!m_rest.empty() && peek(1) != '{' && peek(2) != '+') {
            const size_t lineStart = text.rfind('\n') + 1;
            if ((lineStart > 0 || startsLine) && text.find_first_not_of(spaces, lineStart) == text.npos)
                text = text.substr(0, lineStart);
        }
        if (!text.empty())
            add(TokenKind::Text, text);
    }

    void lexTag()
    {
        const char type = take(2)[1];
        if (peek() == '-' || peek() == '+')
            take(1);
        if (type == '#') {
            const size_t end = m_rest.find("#}");
            if (end == m_rest.npos)
                throw templateError(tr("a comment is never closed"));
            take(end > 0 && (m_rest[end - 1] == '-' || m_rest[end - 1] == '+') ? end - 1 : end);
            closeTag("#}");
            return;
        }
        add(type == '{' ? TokenKind::OpenOutput : TokenKind::OpenStatement, {});
        int braces = 0;
        for (skipSpaces(); braces > 0 || !closeTag(type == '{' ? "}}" : "%}"); skipSpaces()) {
            braces += peek() == '{' ? 1 : peek() == '}' ? -1 : 0;
            lexToken();
        }
        add(TokenKind::Close, {});
    }

    void skipSpaces() { take(m_rest.find_first_not_of(spaces)); }

    bool closeTag(std::string_view closer)
    {
        const char sign = peek() == '-' || peek() == '+' ? peek() : '\0';
        if (!m_rest.substr(sign ? 1 : 0).starts_with(closer))
            return false;
        take(sign ? 3 : 2);
        if (sign == '-')
            skipSpaces();
        else if (!sign && closer != "}}" && peek() == '\n')
            take(1);
        return true;
    }

    void lexToken()
    {
        if (m_rest.empty())
            throw templateError(tr("a tag is never closed"));
        if (peek() == '"' || peek() == '\'')
            return lexString();
        if (isDigit(peek()))
            return lexNumber();
        if (isNameCharacter(peek()))
            return add(TokenKind::Name, take(std::ranges::find_if_not(m_rest, isNameCharacter) - m_rest.begin()));
        for (const std::string_view symbol : {"==", "!=", "<=", ">=", "//", "**"}) {
            if (m_rest.starts_with(symbol))
                return add(TokenKind::Symbol, take(2));
        }
        add(TokenKind::Symbol, take(1));
    }

    void lexNumber()
    {
        const auto pastDigits = [this](size_t offset) {
            while (isDigit(peek(offset)))
                ++offset;
            return offset;
        };
        size_t end = pastDigits(0);
        const bool isIndex = m_tokens.back().kind == TokenKind::Symbol && m_tokens.back().text == "."; // rows.0.1
        if (!isIndex && peek(end) == '.' && isDigit(peek(end + 1)))
            end = pastDigits(end + 1);
        const size_t exponent = end + (peek(end + 1) == '-' || peek(end + 1) == '+' ? 2 : 1);
        if ((peek(end) == 'e' || peek(end) == 'E') && isDigit(peek(exponent)))
            end = pastDigits(exponent);
        add(TokenKind::Number, take(end));
    }

    void lexString()
    {
        const char quote = take(1)[0];
        std::string text;
        while (peek() != quote) {
            if (m_rest.empty())
                throw templateError(tr("a string is never closed"));
            const char c = take(1)[0];
            if (c == '\\')
                lexEscape(text);
            else
                text += c;
        }
        take(1);
        add(TokenKind::String, text);
    }

    void lexEscape(std::string &text)
    {
        constexpr std::string_view letters = "ntrabfv\\'\"";
        const char letter = peek();
        const size_t hexDigits = letter == 'x' ? 2 : letter == 'u' ? 4 : letter == 'U' ? 8 : 0;
        if (letters.find(letter) != letters.npos) {
            text += "\n\t\r\a\b\f\v\\'\""[letters.find(take(1))];
        } else if (letter == '\n') {
            take(1);
        } else if (hexDigits > 0 || (letter >= '0' && letter <= '7')) {
            take(hexDigits > 0 ? 1 : 0);
            const std::string_view digits = m_rest.substr(0, hexDigits > 0 ? hexDigits : 3);
            uint32_t code = 0;
            const char *end = std::from_chars(digits.begin(), digits.end(), code, hexDigits > 0 ? 16 : 8).ptr;
            if (take(end - digits.begin()).size() < hexDigits || code > 0x10FFFF || (code >> 11) == 0x1B)
                throw templateError(tr("a string has a malformed escape"));
            utf8::append(text, code);
        } else {
            text += '\\';
        }
    }

    std::string_view m_rest;
    int &m_line;
    bool m_atLineStart = true;
    std::vector<Token> m_tokens;
};

} // namespace

std::vector<Token> lex(std::string_view source, int &line)
{
    // Jinja reads every line break as \n, and drops one at the very end.
    std::string text = withUnixLines(source);
    if (text.ends_with('\n'))
        text.pop_back();
    return Lexer(text, line).run();
}

} // namespace luthier::jinja
