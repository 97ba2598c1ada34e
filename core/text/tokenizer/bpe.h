#pragma once

#include "core/base/json.h"
#include "core/base/token.h"

#include <array>
#include <optional>
#include <unordered_map>

namespace luthier {

/// Ids from here on are refused, so that a table indexed by id stays small.
constexpr TokenId maxVocabularySize = 1 << 21;
TokenId checkedTokenId(int64_t id);
void checkMergeCount(size_t count);

/// Byte-pair encoding, from the "model" of tokenizer.json: the pair of lowest rank merges first, leftmost on ties.
class Bpe
{
public:
    explicit Bpe(const JsonTable &model);

    void encode(const std::string &word, TokenIds &ids) const;
    const std::unordered_map<std::string, TokenId> &vocabulary() const { return m_ids; }

private:
    struct Merge {
        uint64_t pair = UINT64_MAX;
        int32_t rank = 0;
        TokenId result = 0;
    };

    void readMerges(const JsonTable &merges);
    size_t slotOf(uint64_t pair) const;
    TokenId idOf(const std::string &token) const; ///< -1 if absent
    void appendCharacters(std::string_view word, TokenIds &ids) const;
    void merge(TokenIds &ids, size_t first) const;

    std::unordered_map<std::string, TokenId> m_ids;
    std::array<TokenId, 0x200> m_idOfCharacter{}; ///< covers the byte-level alphabet
    std::vector<Merge> m_merges;                  ///< open addressing: this look-up is most of the time
    uint64_t m_serial; ///< tells its words from those of other vocabularies in a thread's memory
    TokenId m_unknown = -1;
    bool m_fuseUnknown;
    bool m_byteFallback;
    bool m_ignoreMerges;
};

} // namespace luthier
