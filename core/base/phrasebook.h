#pragma once

#include "core/base/language.h"

#include <optional>
#include <vector>

namespace luthier {

/// Translates formats, and recognises them in finished messages.
class Phrasebook
{
public:
    explicit Phrasebook(Phrases phrases);
    Phrasebook(Phrasebook &&) = default;

    /// `english` itself if it has no translation.
    std::string_view lookUp(std::string_view english) const;
    /// Cuts each line into sentences in the way that explains most of its letters, and translates those.
    std::string translate(std::string_view message) const;

private:
    /// A format, as the text before, between and after its placeholders.
    struct Pattern {
        std::vector<std::string_view> literals;
        std::vector<size_t> numbers; ///< of the placeholders, from 0
        std::string_view translation;
        size_t letters = 0;
    };
    struct Reading {
        std::string text;
        size_t letters = 0; ///< how many were recognised
    };

    static Pattern patternOf(std::string_view english, std::string_view translation);
    /// `arguments` counts those that have been read.
    Reading readLine(std::string_view line, int depth, int &arguments) const;
    Reading readPhrase(std::string_view phrase, int depth, int &arguments) const;
    std::optional<Reading> readAs(const Pattern &pattern, std::string_view phrase, int depth, int &arguments) const;

    Phrases m_phrases;
    std::vector<Pattern> m_patterns; ///< they point into m_phrases
};

} // namespace luthier
