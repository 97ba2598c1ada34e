#include "core/text/schema/stringpattern.h"

#include "core/base/utf8.h"
#include "core/text/tokenizer/pattern.h"

#include <map>

namespace luthier {
namespace {

std::string plainCharactersUpTo(char32_t last)
{
    std::string text;
    for (char32_t character = ' '; character <= last; ++character) {
        const bool isControl = (character >= 0x7F && character < 0xA0) || character == 0x2028 || character == 0x2029;
        if (character != '"' && character != '\\' && !isControl)
            utf8::append(text, character);
    }
    return text;
}

std::string spelt(char32_t character)
{
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text;
    if (character < 0x80)
        return text + "\\x" + digits[character / 16] + digits[character % 16];
    utf8::append(text, character);
    return text;
}

/// Empty if no plain character matches.
std::string plainClassOf(std::string_view atom)
{
    static const std::string ascii = plainCharactersUpTo('~');
    static const std::string all = plainCharactersUpTo(0xD7FF);
    static const Pattern shorthand(R"(\\[dDwWsS])"); // on which validators agree only within ASCII
    const std::string &candidates = shorthand.isFoundIn(atom) ? ascii : all;
    std::vector<std::pair<char32_t, char32_t>> ranges;
    for (Pattern::Match match : Pattern(atom).findAll(candidates)) {
        const char32_t character = utf8::next(candidates, match.begin);
        if (ranges.empty() || ranges.back().second + 1 != character)
            ranges.emplace_back(character, character);
        ranges.back().second = character;
    }
    std::string members;
    for (const auto &[first, last] : ranges)
        members += first == last ? spelt(first) : spelt(first) + '-' + spelt(last);
    return members.empty() ? "" : '[' + members + ']';
}

} // namespace

std::optional<std::string> plainPattern(std::string_view pattern)
{
    constexpr size_t mostAtoms = 500;
    static const Pattern piece(
        R"((?s)\(\?:|\{\d+(?:,\d*)?\}|\[\^?\]?(?:\\.|[^\]\\])*\]|\\[pP]\{\w+\}|\\x\w\w|\\u\w{4}|\\.|\(\?|.)");
    static const Pattern syntax(R"(\A(?:\(\?:|\{\d.*|[()|*+?^$])\z)");
    static const Pattern unsupported(R"(\A(?:\(\?|\\[0-9bBAZzGkKQE])\z)");
    static const Pattern codePoint(R"(\\u[[:xdigit:]]{4})");
    std::map<std::string, std::string> classes;
    std::string plain;
    for (const auto &[begin, end] : piece.findAll(pattern)) {
        std::string atom(pattern.substr(begin, end - begin));
        if (syntax.isFoundIn(atom)) {
            plain += atom;
            continue;
        }
        for (size_t added = 0; const Pattern::Match &match : codePoint.findAll(atom)) {
            atom.replace(match.begin + added, 6, "\\x{" + atom.substr(match.begin + added + 2, 4) + '}');
            added += 2;
        }
        if (unsupported.isFoundIn(atom) || classes.size() > mostAtoms)
            return std::nullopt;
        try {
            if (!classes.contains(atom))
                classes[atom] = plainClassOf(atom);
        } catch (const Error &) {
            return std::nullopt;
        }
        if (classes[atom].empty())
            return std::nullopt;
        plain += classes[atom];
    }
    return plain;
}

std::string patternOfFormat(std::string_view format)
{
    const std::string fourth = R"((0[48]|[2468][048]|[13579][26]))";
    const std::string date =
        R"(([1-9]\d{3}-((0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|)"
        R"(([1-9]\d)"
        + fourth + "|2000)-02-29)";
    const std::string time = R"(([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d{1,9})?(Z|[+-]([01]\d|2[0-3]):[0-5]\d))";
    const std::string byte = R"((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d))";
    const std::string label = "[a-z0-9]([a-z0-9-]{0,38}[a-z0-9])?";
    const std::map<std::string_view, std::string> patterns{{"date", date},
                                                           {"time", time},
                                                           {"date-time", date + 'T' + time},
                                                           {"ipv4", '(' + byte + R"(\.){3})" + byte},
                                                           {"hostname", label + R"((\.)" + label + "){0,5}"}};
    return patterns.contains(format) ? patterns.at(format) : "";
}

} // namespace luthier
