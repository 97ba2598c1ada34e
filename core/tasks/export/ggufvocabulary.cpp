#include "core/tasks/export/ggufvocabulary.h"

#include "core/base/strings.h"
#include "core/text/tokenizer/pattern.h"

#include <set>
#include <unordered_map>

namespace luthier {

namespace {

enum TokenType : uint8_t { Normal = 1, Unknown = 2, Control = 3, UserDefined = 4, Unused = 5, Byte = 6 };

std::string withEscapedBreaks(const std::string &pattern)
{
    return replaceAll(replaceAll(pattern, "\r", "\\r"), "\n", "\\n");
}

/// One line for each step that cuts text.
std::string cutsOf(const JsonTable &description)
{
    std::vector<std::string> cuts;
    const JsonTable stage = valueOr(description, "pre_tokenizer", JsonTable());
    for (const JsonTable *step : stepsOf(stage, "pretokenizers")) {
        const std::string type = step->at("type");
        if (type == "Split")
            cuts.push_back(withEscapedBreaks(valueOr<std::string>(step->at("pattern"), "Regex", type)));
        else if (type == "Digits")
            cuts.emplace_back(valueOr(*step, "individual_digits", false) ? "digit" : "number");
        else if (type != "ByteLevel" || valueOr(*step, "add_prefix_space", false))
            cuts.push_back(type);
        else if (valueOr(*step, "use_regex", true))
            cuts.emplace_back("words");
    }
    return join(cuts, "\n");
}

std::string preTokenizerName(const JsonTable &description)
{
    const std::string contractions = "(?i:'s|'t|'re|'ve|'m|'ll|'d)";
    const std::string lead = R"([^\r\n\p{L}\p{N}]?)";
    const std::string spaces = R"(|\s*[\r\n]+|\s+(?!\S)|\s+)";
    const auto plain = [&](const char *digits) {
        return contractions + '|' + lead + R"(\p{L}+|)" + digits + R"(| ?[^\s\p{L}\p{N}]+[\r\n]*)" + spaces;
    };
    const auto cased = [&](const std::string &ending, const char *digits) {
        const std::string upper = R"([\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}])";
        const std::string lower = R"([\p{Ll}\p{Lm}\p{Lo}\p{M}])";
        return filled("%1%2*%3+%4|%1%2+%3*%4|%5", lead, upper, lower, ending, digits) + R"(| ?[^\s\p{L}\p{N}]+[\r\n/]*)"
               + spaces;
    };
    const std::string withMarks =
        contractions + '|' + lead + R"([\p{L}\p{M}]+|\p{N}| ?[^\s\p{L}\p{M}\p{N}]+[\r\n]*)" + spaces;
    const std::string byScripts = "\\p{N}{1,3}\n[\u4E00-\u9FA5\u3040-\u309F\u30A0-\u30FF]+\n"
                                  R"([!"#$%&'()*+,\-./:;<=>?@\[\\\]^_`{|}~][A-Za-z]+)"
                                  R"(|[^\r\n\p{L}\p{P}\p{S}]?[\p{L}\p{M}]+| ?[\p{P}\p{S}]+[\r\n]*)"
                                  + spaces;
    const std::map<std::string, std::string> names{
        {"words", "gpt-2"},
        {"digit\nwords", "smollm"},
        {plain(R"(\p{N})"), "qwen2"},
        {plain(R"(\p{N}{1,3})"), valueOr(description.at("model"), "ignore_merges", false) ? "llama-bpe" : "dbrx"},
        {withMarks, "qwen35"},
        {byScripts, "deepseek-v3"},
        {cased("", R"(\p{N})"), "tekken"},
        {cased(contractions + '?', R"(\p{N}{1,3})"), "gpt-4o"}};
    const auto found = names.find(cutsOf(description));
    if (found == names.end())
        throw badInput(tr("llama.cpp has no pre-tokenizer that cuts text as this model's does."), {},
                       tr("Export it as a merged model."));
    return found->second;
}

std::vector<std::pair<std::string, std::string>> mergesOf(const JsonTable &description)
{
    std::vector<std::pair<std::string, std::string>> merges;
    for (const JsonTable &merge : description.at("model").at("merges")) {
        const auto parts =
            merge.is_string() ? split(merge.get<std::string>(), " ") : merge.get<std::vector<std::string>>();
        merges.emplace_back(parts.at(0), parts.at(1));
    }
    return merges;
}

/// SentencePiece joins the pair with the highest score first, which is the earliest merge.
std::vector<float> scoresFromMerges(const JsonTable &description, const std::vector<std::string> &tokens)
{
    std::unordered_map<std::string, float> scoreOf;
    for (const auto &[left, right] : mergesOf(description))
        scoreOf.try_emplace(left + right, -static_cast<float>(scoreOf.size()));
    std::vector<float> scores;
    scores.reserve(tokens.size());
    for (const std::string &token : tokens)
        scores.push_back(scoreOf.contains(token) ? scoreOf[token] : -1e9F);
    return scores;
}

/// llama.cpp leaves special tokens out of a reply's text, in which its server then looks for these.
bool marksPartOfReply(const std::string &token)
{
    static const std::set<std::string> marks{"<|channel>",       "<channel|>",       "<|tool_call>", "<tool_call|>",
                                             "<|tool_response>", "<tool_response|>", "<|\"|>"};
    return marks.contains(token);
}

std::optional<TokenId> namedId(const Tokenizer &tokenizer, const char *name)
{
    return tokenizer.idOf(valueOr<std::string>(tokenizer.namedTokens(), name, {}));
}

void addSpecialIds(GgufMetadata &metadata, const ChatFormat &format)
{
    const Tokenizer &tokenizer = format.tokenizer();
    const auto set = [&](const char *name, std::optional<TokenId> id) {
        if (id)
            metadata[filled("tokenizer.ggml.%1_token_id", name)] = static_cast<uint32_t>(*id);
    };
    set("bos", tokenizer.leadingIds().empty() ? namedId(tokenizer, "bos_token") : tokenizer.leadingIds()[0]);
    set("eos", tokenizer.endId());
    set("unknown", namedId(tokenizer, "unk_token"));
    set("padding", namedId(tokenizer, "pad_token"));
    TokenIds otherStops = format.stopIds();
    std::erase(otherStops, tokenizer.endId());
    if (!otherStops.empty())
        set("eot", otherStops.back());
    if (otherStops.size() > 1)
        set("eom", otherStops[otherStops.size() - 2]);
    metadata["tokenizer.ggml.add_bos_token"] = !tokenizer.leadingIds().empty();
    metadata["tokenizer.ggml.add_eos_token"] = false;
}

} // namespace

GgufMetadata describeVocabulary(const ChatFormat &format, int64_t vocabularySize, const NoticeSink &notice)
{
    const Tokenizer &tokenizer = format.tokenizer();
    const JsonTable description = Tokenizer::readDescription(format.folder());
    const bool isByteLevel =
        !description.is_null() && contains(valueOr(description, "decoder", JsonTable()).dump(), "ByteLevel");

    std::vector<std::string> tokens = tokenizer.vocabulary().spellings;
    tokens.resize(vocabularySize);
    std::vector<int32_t> types;
    const auto unknown = isByteLevel ? std::nullopt : namedId(tokenizer, "unk_token");
    for (TokenId id = 0; id < vocabularySize; ++id) {
        const AddedToken *added = tokenizer.addedToken(id);
        const bool isByte = !isByteLevel && tokens[id].starts_with("<0x") && tokenizer.bytesOf(id).size() == 1;
        types.push_back(tokens[id].empty() ? Unused
                        : id == unknown    ? Unknown
                        : added            ? (added->special && !marksPartOfReply(tokens[id]) ? Control : UserDefined)
                        : isByte           ? Byte
                                           : Normal);
        if (types.back() == UserDefined && !isByteLevel) // llama.cpp matches and prints these as they are
            tokens[id] = replaceAll(tokens[id], "\u2581", " ");
        if (tokens[id].empty())
            tokens[id] = filled("[PAD%1]", id);
    }

    GgufMetadata metadata{{"tokenizer.ggml.tokens", tokens},
                          {"tokenizer.ggml.token_type", types},
                          {"tokenizer.ggml.model", std::string(isByteLevel ? "gpt2" : "llama")},
                          {"tokenizer.ggml.pre", isByteLevel ? preTokenizerName(description) : "default"},
                          {"tokenizer.chat_template", format.templateSource()}};
    if (!format.toolTemplateSource().empty()) {
        metadata["tokenizer.chat_template.tool_use"] = format.toolTemplateSource();
        metadata["tokenizer.chat_templates"] = std::vector<std::string>{"tool_use"};
    }
    addSpecialIds(metadata, format);
    if (isByteLevel) {
        std::vector<std::string> merges;
        for (const auto &[left, right] : mergesOf(description))
            merges.push_back(filled("%1 %2", left, right));
        metadata["tokenizer.ggml.merges"] = merges;
        return metadata;
    }
    std::vector<float> scores =
        description.is_null() ? tokenizer.vocabulary().scores : scoresFromMerges(description, tokens);
    scores.resize(tokens.size(), -1e9F);
    metadata["tokenizer.ggml.scores"] = scores;
    const bool addsSpace = tokenizer.encode("a") != tokenizer.encode("a", TextPosition::Continuation);
    metadata["tokenizer.ggml.add_space_prefix"] = addsSpace;
    if (addsSpace && tokenizer.encode("a") != tokenizer.encode("a", TextPosition::AfterAddedToken))
        notice(tr("llama.cpp puts a space after each special token, which this model's own tokenizer does not."));
    return metadata;
}

} // namespace luthier
