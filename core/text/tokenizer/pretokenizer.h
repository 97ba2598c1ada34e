#pragma once

#include "core/text/tokenizer/normalizer.h"

namespace luthier {

/// The "pre_tokenizer" stage of tokenizer.json: cuts text into the words that merges never cross.
class PreTokenizer
{
public:
    using Words = std::vector<std::string>;
    /// Appends the parts of one word.
    using Step = std::function<void(const std::string &word, TextPosition position, Words &parts)>;

    explicit PreTokenizer(const JsonTable &description);

    Words split(std::string text, TextPosition position) const;

private:
    std::vector<Step> m_steps;
};

} // namespace luthier
