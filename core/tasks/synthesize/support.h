#pragma once

#include "core/data/documents/passages.h"

#include <set>

namespace luthier {

/// Its words and numbers, so that texts which differ only in case, spacing and punctuation are equal.
std::string wordingOf(std::string_view text);

/// Whether a question makes sense only beside its passage, as one about "this text" does.
bool pointsAtPassage(std::string_view question);

/// Checks answers against a passage by their words. It cannot tell a right word in the wrong place.
class Support
{
public:
    explicit Support(const DocumentPassage &passage);

    /// The sentence that has most of the answer. Nothing unless the passage has each of the answer's numbers, names and
    /// negations and three quarters of its other words, and unless the answer says more than the question.
    std::optional<std::string> evidenceFor(std::string_view question, std::string_view answer) const;

private:
    struct Sentence {
        std::string text;
        std::set<std::string> terms;
    };

    std::vector<Sentence> m_sentences;
    std::set<std::string> m_terms;
};

} // namespace luthier
