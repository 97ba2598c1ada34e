#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace luthier {

/// Without ASCII white space at either end.
std::string_view trimmed(std::string_view text);
std::string asciiLower(std::string_view text);
std::vector<std::string> split(std::string_view text, std::string_view separator);
std::string replaceAll(std::string_view text, std::string_view from, std::string_view to);
/// With every line break as LF.
std::string withUnixLines(std::string_view text);
inline bool contains(std::string_view text, std::string_view part)
{
    return text.find(part) != std::string_view::npos;
}

template <typename Range>
std::string join(const Range &parts, std::string_view separator)
{
    std::string text;
    bool first = true;
    for (const auto &part : parts) {
        if (!first)
            text += separator;
        text += part;
        first = false;
    }
    return text;
}

/// A user's text as it appears in a message: in quotation marks, on one line, and cut if long.
std::string inQuotes(std::string_view text);

/// The candidate that takes the fewest edits to reach.
std::string nearest(std::string_view word, const std::vector<std::string> &candidates);

/// These read the whole text or nothing, under every locale. Infinity and NaN are not numbers.
std::optional<int64_t> parseInteger(std::string_view text);
std::optional<double> parseNumber(std::string_view text);

} // namespace luthier
