#pragma once

#include "core/text/tokenizer/vocabulary.h"

#include <span>

namespace luthier {

/// A noncharacter. After the first character of an added token's spelling, it keeps that ordinary text. Doubled, it
/// stands for itself.
inline constexpr std::string_view tokenEscape = "\uFDD0";

struct EncodedText {
    /// An added token: its bytes in the text, with the white space that it swallows, and its place among the ids.
    struct Mark {
        size_t begin = 0;
        size_t end = 0;
        size_t index = 0;
    };

    TokenIds ids;
    std::vector<Mark> marks;
};

/// Text to ids and back, as the model's own files describe it. Safe to use from several threads.
class Tokenizer
{
public:
    /// Reads tokenizer.json, else tokenizer.model, else vocab.json and merges.txt; and tokenizer_config.json
    /// or added_tokens.json.
    explicit Tokenizer(const fs::path &folder);

    static bool isInFolder(const fs::path &folder);
    /// In the form of tokenizer.json; null for a SentencePiece model.
    static JsonTable readDescription(const fs::path &folder);

    /// Adds no special token. One that the text spells out becomes its id.
    TokenIds encode(std::string_view text, TextPosition position = TextPosition::Start) const;
    /// The same for a text in which `tokenEscape` has its meaning.
    EncodedText encodeEscaped(std::string_view text, TextPosition position = TextPosition::Start) const;
    /// What the model expects in front of plain text: its BOS token, or nothing.
    const TokenIds &leadingIds() const { return m_leadingIds; }
    /// Puts those in front, unless the text has spelt them out.
    TokenIds withLeadingIds(TokenIds ids) const;
    /// Its EOS token.
    std::optional<TokenId> endId() const { return m_endId; }

    /// A token's bytes, which may be part of a character. Empty for an id outside the vocabulary.
    std::string bytesOf(TokenId id) const;
    /// Leaves out special tokens.
    std::string decode(std::span<const TokenId> ids) const;
    bool dropsFirstSpace() const { return m_vocabulary.dropsFirstSpace; }

    /// One more than the largest id.
    int64_t size() const { return std::ssize(m_vocabulary.spellings); }
    const Vocabulary &vocabulary() const { return m_vocabulary; }
    /// Null for an ordinary token.
    const AddedToken *addedToken(TokenId id) const;
    std::optional<TokenId> idOf(std::string_view spelling) const;

    /// bos_token, eos_token and the like, as chat templates see them.
    const Json &namedTokens() const { return m_namedTokens; }

private:
    EncodedText encode(std::string_view text, TextPosition position, bool isEscaped) const;
    void readAddedTokens(const fs::path &folder, const JsonTable &config);
    void readNamedTokens(const JsonTable &config);

    Vocabulary m_vocabulary;
    std::map<TokenId, AddedToken> m_addedTokens;
    AddedTokenMatcher m_rawMatcher;
    AddedTokenMatcher m_normalizedMatcher;
    TokenIds m_leadingIds;
    std::optional<TokenId> m_endId;
    Json m_namedTokens = Json::object();
};

/// Turns ids into text as they arrive, holding back the bytes of an unfinished character.
class TextStream
{
public:
    /// It leaves out the special tokens that are not among `kept`.
    explicit TextStream(const Tokenizer &tokenizer, TokenIds kept = {});

    std::string add(TokenId id);
    std::string finish();

private:
    const Tokenizer *m_tokenizer;
    TokenIds m_kept;
    std::string m_pending;
    bool m_atStart = true;
};

} // namespace luthier
