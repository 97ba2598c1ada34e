#pragma once

#include <optional>
#include <string_view>

namespace luthier {

/// The number that a text gives as its result: the first after its last "####" or "\boxed{", else its last one.
/// Commas may part thousands. `text` must be valid UTF-8.
std::optional<double> finalNumber(std::string_view text);

bool hasSameFinalNumber(std::string_view reply, std::string_view answer);
/// Apart from white space at either end.
bool isExactMatch(std::string_view reply, std::string_view answer);
/// One object or list, which may stand in a Markdown code fence.
bool isJsonReply(std::string_view reply);

/// Refuse a right answer that no reply could match. The errors have no place.
void requireAnswer(std::string_view answer);
void requireNumericAnswer(std::string_view answer);

} // namespace luthier
