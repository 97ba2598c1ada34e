#pragma once

#include <optional>
#include <string_view>

namespace luthier {

// A `reply` here is what follows the model's thought. A right `answer` may still have its own. All are valid UTF-8.

/// The number that a text gives as its result: what its last \boxed{} holds, else the first after its last "####",
/// else its last one. Fractions, roots and other arithmetic are worked out.
std::optional<double> finalNumber(std::string_view text);

bool hasSameFinalNumber(std::string_view reply, std::string_view answer);
/// Whether a right answer is a number and nothing else, or marks its result.
bool isNumericAnswer(std::string_view written);
/// Apart from white space at either end.
bool isExactMatch(std::string_view reply, std::string_view answer);
/// What stands in a Markdown code fence, if that is the whole reply, and else the reply. Both are trimmed.
std::string_view withoutCodeFence(std::string_view reply);
/// One object or list, which may stand in a Markdown code fence.
bool isJsonReply(std::string_view reply);

/// Refuse a right answer that no reply could match. The errors have no place.
void requireAnswer(std::string_view answer);
void requireNumericAnswer(std::string_view written);

} // namespace luthier
