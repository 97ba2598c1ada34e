#pragma once

#include "core/base/json.h"

#include <span>

namespace luthier {

/// What stands around a thought.
struct ThoughtMarks {
    std::string_view opener;
    std::string_view closer;
    std::string_view word; ///< part of both, that survives escaping in a regular expression
};

inline constexpr std::array thoughtMarks{ThoughtMarks{"<think>", "</think>", "think>"},
                                         ThoughtMarks{"[THINK]", "[/THINK]", "THINK"},
                                         ThoughtMarks{"<|channel>thought", "<channel|>", "channel"}};
inline constexpr const ThoughtMarks &thinkTags = thoughtMarks[0];

/// The marks of the thought that a prompt ends by opening, as DeepSeek-R1's does, or by closing. Otherwise null.
const ThoughtMarks *thoughtOpenedBy(std::string_view prompt);
const ThoughtMarks *thoughtClosedBy(std::string_view prompt);
/// Whether a text, such as a regular expression, names one of the marks around a thought.
bool namesThought(std::string_view text);
/// The tokens that give a reply its structure, which its text must therefore keep.
std::vector<std::string_view> replyMarks();

/// What a model wrote. A reply with no thought and no call is its own answer, white space and all.
struct ReplyParts {
    std::string thought;
    std::string answer;
    Json toolCalls = Json::array(); ///< as templates take them: {"type", "function": {"name", "arguments"}}
    std::string afterThought;       ///< the answer, and the calls as they were written. Scores judge this.
    bool endsInThought = false;
};

/// Reads a reply as it arrives, in the syntax of whichever family wrote it. A call that cannot be read stays text.
class ReplyReader
{
public:
    /// What is newly known to be thought or answer. Calls are only read at the end.
    struct Piece {
        std::string thought;
        std::string answer;
    };

    /// `tools` tell a text from a number where a call's syntax does not.
    explicit ReplyReader(bool startsInThought = false, Json tools = {});

    /// The pieces add up to the parts, but for white space at the ends. The exception is a thought that is closed
    /// without having been opened, which passes for the answer until then.
    Piece add(std::string_view text, bool isLast = false);
    /// Once the last text has been added.
    ReplyParts parts() const;

private:
    enum class State { Opening, Thought, Answer, Calls };

    // Each returns false if it needs more text.
    bool readOpening();
    bool readChannelHeader(std::string_view rest);
    bool readThought();
    bool readAnswer();
    void readCalls();
    /// Takes the text before the first of these marks, or before what may become one. Returns the mark, if it is whole.
    std::string_view takeUpTo(std::span<const std::string_view> marks, std::string &whole, std::string &piece);
    void beginThought(std::vector<std::string_view> closers);

    Json m_tools;
    bool m_startsInThought;
    State m_state = State::Opening;
    std::vector<std::string_view> m_closers; ///< of the thought or channel that is open
    bool m_hasMarks = false;
    bool m_isLast = false;
    std::string m_pending;
    Piece m_piece;
    ReplyParts m_parts;
};

ReplyParts readReply(std::string_view text, bool startsInThought = false, const Json &tools = {});

} // namespace luthier
