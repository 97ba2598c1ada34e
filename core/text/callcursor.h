#pragma once

#include "core/base/json.h"

namespace luthier {

/// A place in the text of a tool call. Whatever is not as expected throws Malformed.
class CallCursor
{
public:
    struct Malformed : std::exception {
    };

    explicit CallCursor(std::string_view text)
        : m_rest(text)
    {
    }

    std::string_view rest() const { return m_rest; }
    /// These three pass over white space first.
    bool sees(std::string_view word) const;
    bool accept(std::string_view word);
    void expect(std::string_view word);
    /// The text up to `end`, as it stands. The cursor passes both.
    std::string_view textUpTo(std::string_view end);
    /// The same for the name of a function or an argument, which is trimmed and cannot be empty.
    std::string nameUpTo(std::string_view end);
    /// As JSON, Python or Gemma writes it.
    Json value(int depth = 0);
    /// Pairs such as a=1, b=2 up to `end`. A name may be quoted.
    Json pairs(std::string_view separator, std::string_view end, int depth = 0);

private:
    std::string quoted();

    std::string_view m_rest;
};

inline constexpr std::string_view gemmaQuote = "<|\"|>";

} // namespace luthier
