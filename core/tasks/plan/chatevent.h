#pragma once

#include "core/base/json.h"
#include "core/base/token.h"
#include "core/text/reply.h"

#include <optional>
#include <variant>

namespace luthier {

/// What a ChatService says of a request. As JSON, it is an event of docs/serve.md.
struct ChatEvent {
    struct Status {
        Message text;
    };
    struct Spelt {
        TokenId id = 0;
        std::string bytes;
        double probability = 0;
    };
    struct Token {
        TokenId id = 0;
        std::string text;                ///< empty while a character is incomplete
        double probability = 0;          ///< NaN if it was not asked for
        ReplyReader::Piece read;         ///< what it adds to the thought and the answer
        std::vector<Spelt> alternatives; ///< the likeliest in its place, if they were asked for
        // These two stay within the process.
        std::string bytes;
        bool isStop = false;
    };
    struct Done {
        enum class Finish { Stop, Length, Cancelled };

        Finish finish = Finish::Cancelled;
        std::string text;
        TokenIds promptIds;
        TokenIds ids;
        std::optional<double> firstTokenSeconds;
        std::optional<double> tokensPerSecond;
        ReplyParts parts;
        int64_t reusedTokens = 0; ///< of the prompt, that an earlier request had read

        /// It never came to an answer, so it is nothing to vote for.
        bool isOnlyThought() const { return !parts.thought.empty() && parts.answer.empty() && parts.toolCalls.empty(); }
        Json toJson() const;
    };
    struct Failure {
        Message error;
        bool isBadInput = false;

        static Failure of(const Error &error) { return {error.message(), error.kind() == Error::Kind::BadInput}; }
    };

    Json id; ///< the request's, which may be any value
    std::variant<Status, Token, Done, Failure> content;

    /// Null if it is of another kind.
    template <typename Kind>
    const Kind *as() const
    {
        return std::get_if<Kind>(&content);
    }

    std::string toLine() const;
    /// Nothing for a line that is no event.
    static std::optional<ChatEvent> parse(std::string_view line);
};

} // namespace luthier
