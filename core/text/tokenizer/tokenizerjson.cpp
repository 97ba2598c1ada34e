#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/base/utf8.h"
#include "core/text/tokenizer/bpe.h"
#include "core/text/tokenizer/bytelevel.h"
#include "core/text/tokenizer/pattern.h"
#include "core/text/tokenizer/pretokenizer.h"
#include "core/text/tokenizer/vocabulary.h"
#include <algorithm>

namespace luthier {
namespace {

using Rewrite = std::function<std::string(const std::string &)>;

const JsonTable &stage(const JsonTable &description, const char *key)
{
    static const JsonTable absent;
    return description.contains(key) ? description[key] : absent;
}

std::string resolveByteToken(const std::string &spelling)
{
    if (spelling.size() != 6 || !spelling.starts_with("<0x"))
        return spelling;
    const auto byte = static_cast<unsigned char>(std::strtol(spelling.c_str() + 3, nullptr, 16));
    return spelling == byteTokenName(byte) ? std::string(1, static_cast<char>(byte)) : spelling;
}

/// Every supported decoder step acts on one token alone, apart from dropping the very first space.
void readDecoder(const JsonTable &decoder, Vocabulary &vocabulary)
{
    std::vector<Rewrite> rewrites;
    for (const JsonTable *step : stepsOf(decoder, "decoders")) {
        const std::string type = step->at("type");
        if (type == "ByteLevel") {
            rewrites.emplace_back(fromByteLevel);
        } else if (type == "ByteFallback") {
            rewrites.emplace_back(resolveByteToken);
        } else if (type == "Replace") {
            rewrites.emplace_back([pattern = Pattern::fromJson(step->at("pattern")),
                                   content = step->at("content").get<std::string>()](const std::string &text) {
                return utf8::findInvalid(text) == text.npos ? pattern.replaceIn(text, content) : text;
            });
        } else if (type == "Metaspace") {
            rewrites.emplace_back([mark = step->at("replacement").get<std::string>()](const std::string &text) {
                return replaceAll(text, mark, " ");
            });
            vocabulary.dropsFirstSpace = valueOr<std::string>(*step, "prepend_scheme", "always") != "never";
        } else if (type == "Strip" && step->at("content") == " " && step->at("start") <= 1 && step->at("stop") == 0) {
            vocabulary.dropsFirstSpace = step->at("start") == 1;
        } else if (type != "Fuse") {
            throw unsupportedComponent(tr("the decoder %1", inQuotes(type)));
        }
    }
    vocabulary.bytesOf = [rewrites](const std::string &spelling) {
        std::string text = spelling;
        for (const Rewrite &rewrite : rewrites) {
            text = rewrite(text);
            checkGrowth(spelling.size(), text.size());
        }
        return text;
    };
}

TokenIds readLeadingIds(const JsonTable &postProcessor)
{
    TokenIds ids;
    for (const JsonTable *step : stepsOf(postProcessor, "processors")) {
        const std::string type = step->at("type");
        if (type == "ByteLevel") // only moves offsets
            continue;
        if (type != "TemplateProcessing")
            throw unsupportedComponent(tr("the post-processor %1", inQuotes(type)));
        for (const JsonTable &item : step->at("single")) {
            if (!item.contains("SpecialToken"))
                break;
            for (const JsonTable &id :
                 step->at("special_tokens").at(item["SpecialToken"].at("id").get<std::string>()).at("ids"))
                ids.push_back(checkedTokenId(integerOf<int64_t>(id)));
            if (constexpr size_t maxIds = 64; ids.size() > maxIds)
                throw unsupportedComponent(tr("more than %1 tokens before every text", maxIds));
        }
    }
    return ids;
}

} // namespace

Vocabulary readTokenizerJson(const JsonTable &description)
{
    const auto bpe = std::make_shared<const Bpe>(description.at("model"));
    Vocabulary vocabulary;
    vocabulary.normalize = [normalizer = Normalizer(stage(description, "normalizer"))](std::string_view text,
                                                                                       TextPosition position) {
        return normalizer.apply(text, position);
    };
    vocabulary.encode = [bpe, preTokenizer = PreTokenizer(stage(description, "pre_tokenizer"))](
                            std::string_view text, TextPosition position, TokenIds &ids) {
        for (const std::string &word : preTokenizer.split(std::string(text), position))
            bpe->encode(word, ids);
    };
    for (const auto &[spelling, id] : bpe->vocabulary()) {
        vocabulary.spellings.resize(std::max<size_t>(vocabulary.spellings.size(), id + 1));
        vocabulary.spellings[id] = spelling;
    }
    for (const JsonTable &token : stage(description, "added_tokens"))
        vocabulary.addedTokens.push_back(AddedToken::fromJson(integerOf<int64_t>(token.at("id")), token));
    readDecoder(stage(description, "decoder"), vocabulary);
    vocabulary.leadingIds = readLeadingIds(stage(description, "post_processor"));
    return vocabulary;
}

JsonTable describeVocabularyAndMerges(const fs::path &vocabulary, const fs::path &merges,
                                      const std::string &tokenizerClass)
{
    JsonTable description = JsonTable::parse(R"({"pre_tokenizer": {"type": "ByteLevel", "add_prefix_space": false},
                                                 "decoder": {"type": "ByteLevel"}, "model": {"merges": []}})");
    if (tokenizerClass.starts_with("Qwen2Tokenizer")) {
        description.update(JsonTable::parse(R"json({
            "normalizer": {"type": "NFC"},
            "pre_tokenizer": {"type": "Sequence", "pretokenizers": [
                {"type": "Split", "behavior": "Isolated", "pattern": {"Regex":
"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\\r\\n\\p{L}\\p{N}]?\\p{L}+|\\p{N}| ?[^\\s\\p{L}\\p{N}]+[\\r\\n]*|\\s*[\\r\\n]+|\\s+(?!\\S)|\\s+"}},
                {"type": "ByteLevel", "add_prefix_space": false, "use_regex": false}]}})json"));
    } else if (!tokenizerClass.empty() && !tokenizerClass.starts_with("GPT2Tokenizer")) {
        throw unsupportedComponent(tr("the class %1 without a tokenizer.json", inQuotes(tokenizerClass)));
    }
    description["model"]["vocab"] = readJsonTableFile(vocabulary);
    const std::string lines = withUnixLines(readTextFile(merges, 64 * mebibyte));
    checkMergeCount(std::ranges::count(lines, '\n'));
    for (const std::string &line : split(lines, "\n")) {
        if (!line.empty() && !line.starts_with("#version"))
            description["model"]["merges"].push_back(line);
    }
    return description;
}

} // namespace luthier
