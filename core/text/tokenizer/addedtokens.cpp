#include "core/text/tokenizer/addedtokens.h"

#include "core/base/utf8.h"
#include "core/text/tokenizer/bpe.h"
#include "core/text/tokenizer/pattern.h"

#include <utf8proc.h>

namespace luthier {
namespace {

size_t previousCharacter(std::string_view text, size_t position)
{
    do
        --position;
    while (position > 0 && (text[position] & 0xC0) == 0x80);
    return position;
}

char32_t characterAt(std::string_view text, size_t position)
{
    return utf8::next(text, position);
}

bool isWordCharacter(char32_t character)
{
    const std::string_view category = utf8proc_category_string(static_cast<utf8proc_int32_t>(character));
    return category[0] == 'L' || category[0] == 'M' || category == "Nd" || category == "Pc";
}

bool standsAlone(std::string_view text, size_t begin, size_t end)
{
    return (begin == 0 || !isWordCharacter(characterAt(text, previousCharacter(text, begin))))
           && (end == text.size() || !isWordCharacter(characterAt(text, end)));
}

} // namespace

AddedToken AddedToken::fromJson(int64_t id, const JsonTable &description)
{
    return {.id = checkedTokenId(id),
            .content = description.at("content"),
            .special = valueOr(description, "special", false),
            .normalized = valueOr(description, "normalized", false),
            .stripLeft = valueOr(description, "lstrip", false),
            .stripRight = valueOr(description, "rstrip", false),
            .singleWord = valueOr(description, "single_word", false)};
}

void AddedTokenMatcher::add(const std::string &spelling, const AddedToken &token)
{
    constexpr size_t maxTokenBytes = 1024;
    constexpr size_t maxNodes = 1 << 20;
    if (spelling.size() > maxTokenBytes)
        throw unsupportedComponent(tr("an added token of more than %1 bytes", maxTokenBytes));
    if (m_trie.size() > maxNodes)
        throw unsupportedComponent(tr("more than %1 MiB of added tokens", maxNodes >> 20));
    size_t node = 0;
    for (const char byte : spelling) {
        node = m_trie[node].children.try_emplace(byte, m_trie.size()).first->second;
        m_trie.resize(std::max(m_trie.size(), node + 1));
    }
    m_trie[node].token = token;
}

std::vector<AddedTokenMatcher::Piece> AddedTokenMatcher::split(std::string_view text) const
{
    std::vector<Piece> pieces;
    size_t done = 0;
    std::array<bool, 256> startsOne{};
    for (const auto &[byte, node] : m_trie[0].children)
        startsOne[static_cast<uint8_t>(byte)] = true;
    for (size_t begin = 0; begin < text.size();) {
        if (!startsOne[static_cast<uint8_t>(text[begin])]) {
            ++begin;
            continue;
        }
        const AddedToken *token = nullptr;
        size_t end = begin + 1;
        for (size_t node = 0, i = begin; i < text.size(); ++i) {
            const auto child = m_trie[node].children.find(text[i]);
            if (child == m_trie[node].children.end())
                break;
            node = child->second;
            if (m_trie[node].token) {
                token = &*m_trie[node].token;
                end = i + 1;
            }
        }
        if (token && (!token->singleWord || standsAlone(text, begin, end))) {
            while (token->stripLeft && begin > done && utf8::isSpace(characterAt(text, previousCharacter(text, begin))))
                begin = previousCharacter(text, begin);
            while (token->stripRight && end < text.size() && utf8::isSpace(characterAt(text, end)))
                utf8::next(text, end);
            if (begin > done)
                pieces.push_back({text.substr(done, begin - done), nullptr});
            pieces.push_back({text.substr(begin, end - begin), token});
            done = end;
        }
        begin = end;
    }
    if (done < text.size())
        pieces.push_back({text.substr(done), nullptr});
    return pieces;
}

} // namespace luthier
