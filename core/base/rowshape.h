#pragma once

namespace luthier {

/// What a method makes of a row.
enum class RowShape {
    Replies, ///< a conversation or text to learn
    Text,    ///< a document, to be packed with others
    Pairs,   ///< a better and a worse reply
    Rated,   ///< a reply that is good or bad
    Prompts, ///< a prompt for the model to answer
};

} // namespace luthier
