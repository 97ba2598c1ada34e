#include "core/text/tokenizer/tokenizer.h"

#include "core/base/strings.h"
#include "core/base/utf8.h"

#include <algorithm>

namespace luthier {
namespace {

JsonTable readOptional(const fs::path &path)
{
    return fs::exists(path) ? readJsonTableFile(path) : JsonTable::object();
}

Vocabulary readVocabulary(const fs::path &folder, const JsonTable &config)
{
    if (const fs::path path = folder / "tokenizer.json"; fs::exists(path))
        return interpretJson(path, [&] { return readTokenizerJson(readJsonTableFile(path)); });
    for (const char *name : {"tokenizer.model", "spiece.model"}) {
        if (fs::exists(folder / name))
            return readSentencePiece(folder / name, valueOr(config, "legacy", false));
    }
    if (!Tokenizer::isInFolder(folder)) {
        throw badInput(tr("This folder has no tokenizer."), folder,
                       tr("Add the model's tokenizer.json, or its tokenizer.model, or its vocab.json and merges.txt."));
    }
    Vocabulary vocabulary =
        interpretJson(folder / "vocab.json", [&] { return readTokenizerJson(Tokenizer::readDescription(folder)); });
    vocabulary.leadingIds.reset();
    return vocabulary;
}

/// Whether the config names this token under a key such as eos_token or additional_special_tokens.
bool isNamedSpecial(const std::string &content, const JsonTable &config)
{
    const auto isIt = [&](const JsonTable &token) {
        return (token.is_object() ? token.value("content", JsonTable()) : token) == content;
    };
    for (const auto &[key, value] : config.items()) {
        if (key.ends_with("_token") ? isIt(value)
                                    : key.ends_with("_special_tokens") && std::ranges::any_of(value, isIt))
            return true;
    }
    return false;
}

std::string unescaped(std::string_view text)
{
    std::string plain;
    for (size_t at = 0; (at = text.find(tokenEscape)) != text.npos;) {
        plain += text.substr(0, at);
        text.remove_prefix(at + tokenEscape.size());
        if (text.starts_with(tokenEscape)) {
            plain += tokenEscape;
            text.remove_prefix(tokenEscape.size());
        }
    }
    return plain.append(text);
}

} // namespace

JsonTable Tokenizer::readDescription(const fs::path &folder)
{
    if (fs::exists(folder / "tokenizer.json"))
        return readJsonTableFile(folder / "tokenizer.json");
    if (fs::exists(folder / "tokenizer.model") || fs::exists(folder / "spiece.model"))
        return nullptr;
    return describeVocabularyAndMerges(
        folder / "vocab.json", folder / "merges.txt",
        valueOr<std::string>(readOptional(folder / "tokenizer_config.json"), "tokenizer_class", {}));
}

bool Tokenizer::isInFolder(const fs::path &folder)
{
    const auto has = [&](const char *name) { return fs::exists(folder / name); };
    return has("tokenizer.json") || has("tokenizer.model") || has("spiece.model")
           || (has("vocab.json") && has("merges.txt"));
}

Tokenizer::Tokenizer(const fs::path &folder)
{
    const fs::path configPath = folder / "tokenizer_config.json";
    interpretJson(configPath, [&] {
        JsonTable config = readOptional(folder / "special_tokens_map.json");
        config.update(readOptional(configPath));
        m_vocabulary = readVocabulary(folder, config);

        readAddedTokens(folder, config);
        for (const auto &[id, token] : m_addedTokens) {
            m_vocabulary.spellings.resize(std::max<int64_t>(size(), id + 1));
            m_vocabulary.spellings[id] = token.content;
        }
        readNamedTokens(config);

        m_endId = idOf(valueOr<std::string>(m_namedTokens, "eos_token", {}));
        const auto bos = idOf(valueOr<std::string>(m_namedTokens, "bos_token", {}));
        const bool addBos = bos && valueOr(config, "add_bos_token", fs::exists(folder / "tokenizer.model"));
        m_leadingIds = m_vocabulary.leadingIds.value_or(addBos ? TokenIds{*bos} : TokenIds{});
        for (const auto &[id, token] : m_addedTokens) {
            if (token.normalized)
                m_normalizedMatcher.add(m_vocabulary.normalize(token.content, TextPosition::Start), token);
            else
                m_rawMatcher.add(token.content, token);
        }
    });
}

/// Later sources win, in Transformers' order.
void Tokenizer::readAddedTokens(const fs::path &folder, const JsonTable &config)
{
    if (const fs::path path = folder / "added_tokens.json"; !config.contains("added_tokens_decoder")) {
        interpretJson(path, [&] {
            const JsonTable listed = readOptional(path);
            for (const auto &[content, id] : listed.items()) {
                const bool special = isNamedSpecial(content, config);
                const AddedToken token = AddedToken::fromJson(
                    integerOf<int64_t>(id), {{"content", content}, {"special", special}, {"normalized", !special}});
                m_addedTokens[token.id] = token;
            }
        });
    }
    for (const AddedToken &token : m_vocabulary.addedTokens)
        m_addedTokens[token.id] = token;
    const JsonTable listed = valueOr(config, "added_tokens_decoder", JsonTable::object());
    for (const auto &[id, description] : listed.items()) {
        const AddedToken token = AddedToken::fromJson(parseInteger(id).value_or(-1), description);
        m_addedTokens[token.id] = token;
    }
}

void Tokenizer::readNamedTokens(const JsonTable &config)
{
    for (const std::string name :
         {"bos_token", "eos_token", "unk_token", "sep_token", "pad_token", "cls_token", "mask_token"}) {
        const JsonTable given = valueOr(config, name, JsonTable());
        std::string content = given.is_null() ? "" : given.is_object() ? given.at("content") : given;
        // GPT-2's and Llama's files leave these to the defaults of their Python classes.
        if (!config.contains(name) && (name == "bos_token" || name == "eos_token"))
            content = idOf("<|endoftext|>") ? "<|endoftext|>" : name == "bos_token" ? "<s>" : "</s>";
        if (const auto id = idOf(content)) {
            m_namedTokens[name] = content;
            m_addedTokens.try_emplace(*id, AddedToken{.id = *id, .content = content}).first->second.special = true;
        }
    }
}

TokenIds Tokenizer::encode(std::string_view text, TextPosition position) const
{
    return encode(text, position, false).ids;
}

EncodedText Tokenizer::encodeEscaped(std::string_view text, TextPosition position) const
{
    return encode(text, position, contains(text, tokenEscape));
}

EncodedText Tokenizer::encode(std::string_view text, TextPosition position, bool isEscaped) const
{
    if (const size_t offset = utf8::findInvalid(text); offset != text.npos)
        throw badInput(tr("The text is not valid UTF-8 at byte %1.", offset + 1), {}, tr("Save it as UTF-8."));

    EncodedText encoded;
    TokenIds &ids = encoded.ids;
    for (const auto &piece : m_rawMatcher.split(text)) {
        if (piece.token) {
            const auto begin = static_cast<size_t>(piece.text.data() - text.data());
            encoded.marks.push_back({begin, begin + piece.text.size(), ids.size()});
            ids.push_back(piece.token->id);
            position = TextPosition::AfterAddedToken;
            continue;
        }
        const std::string normalized = m_vocabulary.normalize(piece.text, position);
        for (const auto &inner : m_normalizedMatcher.split(normalized)) {
            if (inner.token)
                ids.push_back(inner.token->id);
            else if (isEscaped)
                m_vocabulary.encode(unescaped(inner.text), position, ids);
            else
                m_vocabulary.encode(inner.text, position, ids);
            position = TextPosition::AfterAddedToken;
        }
    }
    return encoded;
}

TokenIds Tokenizer::withLeadingIds(TokenIds ids) const
{
    if (std::ranges::mismatch(m_leadingIds, ids).in1 != m_leadingIds.end())
        ids.insert(ids.begin(), m_leadingIds.begin(), m_leadingIds.end());
    return ids;
}

std::string Tokenizer::bytesOf(TokenId id) const
{
    if (const AddedToken *token = addedToken(id)) {
        // Gemma's runs of spaces are spelt like its vocabulary. A byte-level decoder would break a word such as "café".
        const std::string decoded = token->special ? token->content : m_vocabulary.bytesOf(token->content);
        return utf8::findInvalid(decoded) == decoded.npos ? decoded : token->content;
    }
    return id >= 0 && id < size() ? m_vocabulary.bytesOf(m_vocabulary.spellings[id]) : std::string();
}

std::string Tokenizer::decode(std::span<const TokenId> ids) const
{
    TextStream stream(*this);
    std::string text;
    for (const TokenId id : ids)
        text += stream.add(id);
    return text + stream.finish();
}

const AddedToken *Tokenizer::addedToken(TokenId id) const
{
    const auto found = m_addedTokens.find(id);
    return found == m_addedTokens.end() ? nullptr : &found->second;
}

std::optional<TokenId> Tokenizer::idOf(std::string_view spelling) const
{
    const auto found = std::ranges::find(m_vocabulary.spellings, spelling);
    if (spelling.empty() || found == m_vocabulary.spellings.end())
        return std::nullopt;
    return static_cast<TokenId>(found - m_vocabulary.spellings.begin());
}

TextStream::TextStream(const Tokenizer &tokenizer, TokenIds kept)
    : m_tokenizer(&tokenizer)
    , m_kept(std::move(kept))
{
}

std::string TextStream::add(TokenId id)
{
    if (const AddedToken *token = m_tokenizer->addedToken(id);
        token && token->special && std::ranges::count(m_kept, id) == 0)
        return {};
    m_pending += m_tokenizer->bytesOf(id);
    if (std::exchange(m_atStart, false) && m_tokenizer->dropsFirstSpace() && m_pending.starts_with(' '))
        m_pending.erase(0, 1);
    const size_t length = utf8::completeLength(m_pending);
    std::string text = utf8::repaired(std::string_view(m_pending).substr(0, length));
    m_pending.erase(0, length);
    return text;
}

std::string TextStream::finish()
{
    return utf8::repaired(std::exchange(m_pending, {}));
}

} // namespace luthier
