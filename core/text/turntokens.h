#pragma once

#include "core/text/tokenizer/tokenizer.h"

namespace luthier {

/// The tokens that open and end turns. Inside a message they are only text, or a row could speak for another role.
class TurnTokens
{
public:
    TurnTokens() = default;
    /// `exchange` is the template's text for a question and a reply, both `probeText`, and `prompt` that which asks
    /// for the reply. Either may be empty.
    TurnTokens(const Tokenizer &tokenizer, const TokenIds &stopIds, const std::string &exchange,
               const std::string &prompt);

    /// Keeps each of them in the value's strings from being read as a token. True if there was one.
    bool escape(Json &value) const;
    /// The length up to and with the first token that ends a reply, or npos.
    size_t lengthToStop(std::string_view text) const;
    /// Takes such tokens off the end of a text, with the white space after them, and returns the first of them.
    std::string takeFinalStop(std::string &text) const;
    /// Whether a text is a whole prompt in this template already, from the opening of a turn to that of the reply.
    bool isWholePrompt(std::string_view text) const;

private:
    std::vector<std::string> m_spellings;
    std::vector<std::string> m_stops;
    std::string m_firstBytes;
    std::string m_promptStart; ///< both without white space
    std::string m_promptEnd;
};

} // namespace luthier
