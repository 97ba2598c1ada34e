#pragma once

#include "core/base/json.h"

#include <span>

// The ways in which models write tool calls. ReplyReader is what other code uses.
namespace luthier {

/// Llama 3 writes a call as a whole reply of JSON, with no mark.
inline constexpr std::string_view bareCallStart = "{\"name\"";

std::vector<std::string_view> callOpeners();
std::span<const std::string_view> innerCallMarks();

struct WrittenCalls {
    Json calls = Json::array();
    std::string otherText; ///< with all that follows the start of a malformed call
};

WrittenCalls readToolCalls(std::string_view text, const Json &tools);

} // namespace luthier
