#include "core/text/tokenizer/bpe.h"

#include "core/base/strings.h"
#include "core/base/utf8.h"
#include "core/text/tokenizer/bytelevel.h"
#include "core/text/tokenizer/pattern.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <span>

namespace luthier {
namespace {

constexpr TokenId absent = -1;

uint64_t pairKey(TokenId left, TokenId right)
{
    return static_cast<uint64_t>(left) << 32 | static_cast<uint32_t>(right);
}

uint64_t nextSerial()
{
    static std::atomic<uint64_t> last;
    return ++last;
}

/// A short word that has been merged lately. Most words of a text have.
struct KnownWord {
    uint64_t serial = 0;
    std::array<char, 22> bytes{};
    uint8_t size = 0;
    uint8_t count = 0;
    std::array<TokenId, 8> ids{};
};

} // namespace

TokenId checkedTokenId(int64_t id)
{
    if (id < 0 || id >= maxVocabularySize)
        throw unsupportedComponent(tr("the token id %1", id));
    return static_cast<TokenId>(id);
}

void checkMergeCount(size_t count)
{
    if (constexpr size_t maxMerges = size_t{2} * maxVocabularySize; count > maxMerges)
        throw unsupportedComponent(tr("more than %1 merges", maxMerges));
}

Bpe::Bpe(const JsonTable &model)
    : m_serial(nextSerial())
    , m_fuseUnknown(valueOr(model, "fuse_unk", false))
    , m_byteFallback(valueOr(model, "byte_fallback", false))
    , m_ignoreMerges(valueOr(model, "ignore_merges", false))
{
    if (const auto type = valueOr<std::string>(model, "type", "BPE"); type != "BPE")
        throw unsupportedComponent(tr("a %1 model", inQuotes(type)));
    for (const char *key : {"continuing_subword_prefix", "end_of_word_suffix"}) {
        if (!valueOr<std::string>(model, key, {}).empty())
            throw unsupportedComponent(key);
    }
    if (valueOr(model, "dropout", 0.0) != 0)
        throw unsupportedComponent("dropout");

    m_ids.reserve(model.at("vocab").size());
    for (const auto &[token, id] : model.at("vocab").items())
        m_ids.emplace(token, checkedTokenId(integerOf<int64_t>(id)));
    for (char32_t character = 0; character < m_idOfCharacter.size(); ++character) {
        std::string token;
        utf8::append(token, character);
        m_idOfCharacter[character] = idOf(token);
    }
    m_unknown = idOf(valueOr<std::string>(model, "unk_token", {}));
    readMerges(model.at("merges"));
}

void Bpe::readMerges(const JsonTable &merges)
{
    checkMergeCount(merges.size());
    m_merges.resize(std::bit_ceil(2 * merges.size() + 2));
    int32_t rank = 0;
    for (const JsonTable &entry : merges) {
        const auto parts =
            entry.is_string() ? split(entry.get<std::string>(), " ") : entry.get<std::vector<std::string>>();
        const TokenId result = parts.size() == 2 ? idOf(parts[0] + parts[1]) : absent;
        if (result == absent || idOf(parts[0]) == absent || idOf(parts[1]) == absent) {
            throw badInput(tr("The merge %1 does not fit the vocabulary.", inQuotes(join(parts, " "))), {},
                           tr("Restore the tokenizer's files, or download them again."));
        }
        const uint64_t pair = pairKey(idOf(parts[0]), idOf(parts[1]));
        m_merges[slotOf(pair)] = {pair, rank++, result};
    }
}

size_t Bpe::slotOf(uint64_t pair) const
{
    const size_t mask = m_merges.size() - 1;
    size_t slot = ((pair * 0x9E3779B97F4A7C15) >> 36) & mask;
    while (m_merges[slot].pair != pair && m_merges[slot].pair != UINT64_MAX)
        slot = (slot + 1) & mask;
    return slot;
}

TokenId Bpe::idOf(const std::string &token) const
{
    const auto found = m_ids.find(token);
    return found == m_ids.end() ? absent : found->second;
}

void Bpe::encode(const std::string &word, TokenIds &ids) const
{
    constexpr size_t slots = 16384;
    thread_local std::vector<KnownWord> lately(slots);
    KnownWord &known = lately[std::hash<std::string>()(word) % slots];
    if (known.serial == m_serial && std::string_view(known.bytes.data(), known.size) == word) {
        ids.insert(ids.end(), known.ids.begin(), known.ids.begin() + known.count);
        return;
    }
    if (const TokenId whole = m_ignoreMerges ? idOf(word) : absent; whole != absent) {
        ids.push_back(whole);
        return;
    }
    const size_t first = ids.size();
    appendCharacters(word, ids);
    merge(ids, first);
    if (word.size() > known.bytes.size() || ids.size() - first > known.ids.size())
        return;
    known = {.serial = m_serial,
             .size = static_cast<uint8_t>(word.size()),
             .count = static_cast<uint8_t>(ids.size() - first)};
    std::ranges::copy(word, known.bytes.begin());
    std::ranges::copy(std::span(ids).subspan(first), known.ids.begin());
}

void Bpe::appendCharacters(std::string_view word, TokenIds &ids) const
{
    bool afterUnknown = false;
    for (size_t position = 0; position < word.size();) {
        const size_t start = position;
        const char32_t character = utf8::next(word, position);
        const std::string_view bytes = word.substr(start, position - start);
        const TokenId id = character < m_idOfCharacter.size() ? m_idOfCharacter[character] : idOf(std::string(bytes));
        const auto byteId = [this](char byte) { return idOf(byteTokenName(byte)); };
        const bool fuse = std::exchange(afterUnknown, false) && m_fuseUnknown;
        if (id != absent) {
            ids.push_back(id);
        } else if (m_byteFallback && std::ranges::none_of(bytes, [&](char byte) { return byteId(byte) == absent; })) {
            std::ranges::transform(bytes, std::back_inserter(ids), byteId);
        } else if (m_unknown != absent) { // with no unknown token, the tokenizers library drops the character
            if (!fuse)
                ids.push_back(m_unknown);
            afterUnknown = true;
        }
    }
}

void Bpe::merge(TokenIds &ids, size_t first) const
{
    struct Link {
        int32_t previous;
        int32_t next;
    };
    // Each candidate is (rank, position). One that an earlier merge has outdated is found out when its turn comes.
    thread_local std::vector<uint64_t> heap;
    thread_local std::vector<Link> links;

    TokenId *symbols = ids.data() + first;
    const auto count = static_cast<int32_t>(ids.size() - first);
    const auto mergeAt = [&](int32_t left) -> const Merge * {
        if (left < 0 || links[left].next >= count || symbols[left] == absent)
            return nullptr;
        const Merge &entry = m_merges[slotOf(pairKey(symbols[left], symbols[links[left].next]))];
        return entry.pair == UINT64_MAX ? nullptr : &entry;
    };
    const auto offer = [&](int32_t left) {
        if (const Merge *entry = mergeAt(left)) {
            heap.push_back(pairKey(entry->rank, left));
            std::ranges::push_heap(heap, std::greater());
        }
    };

    heap.clear();
    links.resize(count);
    for (int32_t i = 0; i < count; ++i) {
        links[i] = {i - 1, i + 1};
        offer(i);
    }
    while (!heap.empty()) {
        std::ranges::pop_heap(heap, std::greater());
        const uint64_t candidate = heap.back();
        heap.pop_back();
        const auto left = static_cast<int32_t>(candidate & UINT32_MAX);
        const Merge *entry = mergeAt(left);
        if (!entry || pairKey(entry->rank, left) != candidate)
            continue;
        const int32_t right = links[left].next;
        symbols[left] = entry->result;
        symbols[right] = absent;
        links[left].next = links[right].next;
        if (links[left].next < count)
            links[links[left].next].previous = left;
        offer(links[left].previous);
        offer(left);
    }
    ids.erase(std::remove(ids.begin() + static_cast<ptrdiff_t>(first), ids.end(), absent), ids.end());
}

} // namespace luthier
