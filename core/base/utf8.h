#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace luthier::utf8 {

constexpr char32_t invalid = 0xFFFFFFFF;

/// Reads the character at `position` and moves past it. An ill-formed sequence gives `invalid` and skips its
/// longest well-formed start, as Unicode recommends.
char32_t next(std::string_view text, size_t &position);
void append(std::string &text, char32_t character);
std::vector<std::string_view> characters(std::string_view text);

/// The offset of the first ill-formed sequence, or npos.
size_t findInvalid(std::string_view text);
/// With each ill-formed sequence replaced by U+FFFD.
std::string repaired(std::string_view text);
/// The length without a last character that more bytes could complete.
size_t completeLength(std::string_view text);

/// Unicode's White_Space property.
bool isSpace(char32_t character);

} // namespace luthier::utf8
