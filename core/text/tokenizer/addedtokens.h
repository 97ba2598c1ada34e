#pragma once

#include "core/base/json.h"
#include "core/base/token.h"

#include <map>

namespace luthier {

/// A token that is found in the text as a whole, before the ordinary vocabulary applies.
struct AddedToken {
    TokenId id = 0;
    std::string content;
    bool special = false;
    bool normalized = false; ///< looked for after the normalizer has run
    bool stripLeft = false;  ///< swallows the white space before it
    bool stripRight = false;
    bool singleWord = false;

    static AddedToken fromJson(int64_t id, const JsonTable &description);
};

/// Finds added tokens: the leftmost, and of those the longest.
class AddedTokenMatcher
{
public:
    /// One stretch of the text: an added token, or ordinary text between them.
    struct Piece {
        std::string_view text;
        const AddedToken *token;
    };

    void add(const std::string &spelling, const AddedToken &token);
    std::vector<Piece> split(std::string_view text) const;

private:
    struct Node {
        std::map<char, size_t> children;
        std::optional<AddedToken> token;
    };

    std::vector<Node> m_trie{1};
};

} // namespace luthier
