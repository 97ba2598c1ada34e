#pragma once

#include "core/text/tokenizer/addedtokens.h"
#include "core/text/tokenizer/normalizer.h"

#include <memory>

namespace luthier {

/// What a tokenizer's main file holds, whichever kind of file it is.
struct Vocabulary {
    /// Appends the ids of a stretch of text that holds no added token.
    using Encode = std::function<void(std::string_view text, TextPosition position, TokenIds &ids)>;

    std::function<std::string(std::string_view text, TextPosition position)> normalize;
    Encode encode;                      ///< takes normalized text
    std::vector<std::string> spellings; ///< by id, as the file writes them
    std::vector<float> scores;          ///< by id, from a SentencePiece model only
    std::function<std::string(const std::string &spelling)> bytesOf;
    bool dropsFirstSpace = false; ///< decoding takes back the space that encoding put in front
    std::vector<AddedToken> addedTokens;
    std::optional<TokenIds> leadingIds; ///< what starts plain text, if the file says
};

/// From the contents of tokenizer.json.
Vocabulary readTokenizerJson(const JsonTable &description);
/// The tokenizer.json that stands for GPT-2's vocab.json and merges.txt. `tokenizerClass` picks the pipeline, which
/// those files leave out.
JsonTable describeVocabularyAndMerges(const fs::path &vocabulary, const fs::path &merges,
                                      const std::string &tokenizerClass);
/// From SentencePiece's tokenizer.model. `legacy` is Transformers' switch for a space after each added token.
Vocabulary readSentencePiece(const fs::path &path, bool legacy);

} // namespace luthier
