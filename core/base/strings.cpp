#include "core/base/strings.h"

#include "core/base/utf8.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>

namespace luthier {
namespace {

size_t editDistance(std::string_view a, std::string_view b)
{
    std::vector<size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= b.size(); ++j) {
            const size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

template <typename T>
std::optional<T> parseWhole(std::string_view text)
{
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    T value{};
    const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (problem != std::errc() || end != text.data() + text.size())
        return std::nullopt;
    return value;
}

} // namespace

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view spaces = " \t\r\n\f\v";
    const size_t first = text.find_first_not_of(spaces);
    return first == text.npos ? std::string_view() : text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

std::string asciiLower(std::string_view text)
{
    std::string lower(text);
    for (char &c : lower) {
        if (c >= 'A' && c <= 'Z')
            c += 'a' - 'A';
    }
    return lower;
}

std::vector<std::string> split(std::string_view text, std::string_view separator)
{
    std::vector<std::string> parts;
    for (size_t at = 0; !separator.empty() && (at = text.find(separator)) != text.npos;) {
        parts.emplace_back(text.substr(0, at));
        text.remove_prefix(at + separator.size());
    }
    parts.emplace_back(text);
    return parts;
}

std::string replaceAll(std::string_view text, std::string_view from, std::string_view to)
{
    std::string result;
    for (size_t at = 0; !from.empty() && (at = text.find(from)) != text.npos;) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

std::string inQuotes(std::string_view text)
{
    constexpr size_t maxBytes = 120;
    std::string shown = text.size() <= maxBytes
                            ? std::string(text)
                            : std::string(text.substr(0, utf8::completeLength(text.substr(0, maxBytes)))) + "…";
    std::ranges::replace_if(shown, [](unsigned char c) { return c < ' ' || c == 0x7f; }, ' ');
    return '"' + utf8::repaired(shown) + '"';
}

std::string nearest(std::string_view word, const std::vector<std::string> &candidates)
{
    const std::string lower = asciiLower(word.substr(0, 200));
    const auto best = std::ranges::min_element(
        candidates, {}, [&](const std::string &candidate) { return editDistance(lower, asciiLower(candidate)); });
    return best == candidates.end() ? std::string() : *best;
}

std::optional<int64_t> parseInteger(std::string_view text)
{
    return parseWhole<int64_t>(text);
}

std::optional<double> parseNumber(std::string_view text)
{
    const auto value = parseWhole<double>(text);
    return value && std::isfinite(*value) ? value : std::nullopt;
}

std::string withUnixLines(std::string_view text)
{
    return replaceAll(replaceAll(text, "\r\n", "\n"), "\r", "\n");
}

} // namespace luthier
