#pragma once

#include <optional>
#include <string>

namespace luthier {

/// A schema's pattern in a form that XGrammar cannot misread: each character is a plain class of those that match it
/// and that JSON holds without an escape. Nothing if it needs another character, or looks around or back.
std::optional<std::string> plainPattern(std::string_view pattern);

/// For a format of which XGrammar's own pattern lets wrong values through, such as 31 November. Otherwise empty.
std::string patternOfFormat(std::string_view format);

} // namespace luthier
