#pragma once

#include "core/base/json.h"

#include <vector>

namespace luthier {

/// Where a stretch of text stands, which decides whether a tokenizer puts a space in front of it.
enum class TextPosition {
    Start,
    AfterAddedToken,
    Continuation, ///< it goes on from ordinary text that was encoded apart
};

/// The "normalizer" stage of tokenizer.json.
class Normalizer
{
public:
    explicit Normalizer(const JsonTable &description);

    std::string apply(std::string_view text, TextPosition position) const;

private:
    std::vector<std::function<std::string(const std::string &, TextPosition)>> m_steps;
};

} // namespace luthier
