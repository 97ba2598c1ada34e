#include "core/text/schema/schemafilter.h"

#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/base/utf8.h"
#include "core/text/schema/checkedschema.h"

#include <xgrammar/xgrammar.h>

namespace luthier {
namespace {

using Fragments = std::map<TokenId, std::string>; ///< the tokens that are not whole characters

std::vector<std::string> spellingsOf(const Tokenizer &tokenizer)
{
    std::vector<std::string> spellings(tokenizer.size()); // one that stays empty is never allowed
    for (TokenId id = 0; id < tokenizer.size(); ++id) {
        if (const AddedToken *added = tokenizer.addedToken(id); !added || !added->special)
            spellings[id] = tokenizer.bytesOf(id);
        // JSON never needs these, and XGrammar would let them into a string of limited length.
        if (std::ranges::any_of(spellings[id], [](unsigned char byte) { return byte < ' ' && byte != '\n'; }))
            spellings[id].clear();
    }
    return spellings;
}

bool startsValidText(const std::string &bytes)
{
    const auto isValidWith = [&](const char *ending) { return utf8::findInvalid(bytes + ending) >= bytes.size(); };
    return isValidWith("\x80\x80\x80") || isValidWith("\xBF\xBF\xBF");
}

class GrammarFilter final : public TokenFilter
{
public:
    GrammarFilter(const xgrammar::CompiledGrammar &grammar, std::shared_ptr<const Fragments> fragments)
        : m_matcher(grammar)
        , m_fragments(std::move(fragments))
        , m_words(xgrammar::GetBitmaskSize(grammar.GetTokenizerInfo().GetVocabSize()))
    {
    }

    std::span<const uint32_t> allowed() override
    {
        int64_t size = std::ssize(m_words);
        DLTensor mask{m_words.data(), {kDLCPU, 0}, 1, xgrammar::GetBitmaskDLType(), &size, nullptr, 0};
        m_matcher.FillNextTokenBitmask(&mask);
        // XGrammar takes overlong forms and surrogates for one character, and a reader of the reply does not.
        for (const auto &[id, bytes] : *m_fragments) {
            const uint32_t bit = 1U << (id % 32);
            if ((m_words[id / 32] & bit) != 0 && !startsValidText(m_unfinished + bytes))
                m_words[id / 32] &= ~bit;
        }
        if (std::ranges::count(m_words, 0) == size)
            throw failure(tr("The model has no token with which the reply could go on to obey the schema."), {},
                          tr("Loosen the schema."));
        return m_words;
    }

    void accept(TokenId id) override
    {
        if (!m_matcher.AcceptToken(id))
            throw std::logic_error("a token was drawn that the schema does not allow");
        if (const auto fragment = m_fragments->find(id); fragment != m_fragments->end()) {
            m_unfinished += fragment->second;
            m_unfinished.erase(0, utf8::completeLength(m_unfinished));
        }
    }

private:
    xgrammar::GrammarMatcher m_matcher;
    std::shared_ptr<const Fragments> m_fragments;
    std::vector<uint32_t> m_words;
    std::string m_unfinished; ///< the start of a character
};

} // namespace

struct SchemaFilters::Compiler : xgrammar::GrammarCompiler {
    Compiler(const std::vector<std::string> &spellings, const TokenIds &stopIds)
        : GrammarCompiler({spellings, xgrammar::VocabType::RAW, std::nullopt, stopIds}, 2, true, 64 * mebibyte)
    {
        for (TokenId id = 0; id < std::ssize(spellings); ++id) {
            if (utf8::findInvalid(spellings[id]) != std::string::npos)
                fragments->emplace(id, spellings[id]);
        }
    }

    std::shared_ptr<Fragments> fragments = std::make_shared<Fragments>();
};

SchemaFilters::SchemaFilters(const ChatFormat &format)
    : m_compiler(std::make_unique<Compiler>(spellingsOf(format.tokenizer()), format.stopIds()))
{
}

SchemaFilters::~SchemaFilters() = default;

std::shared_ptr<TokenFilter> SchemaFilters::filterFor(const Json &schema)
{
    constexpr int mostSpaces = 32; // a line break and deep indentation; with no limit, a model may write nothing else
    const std::string text = jsonLine(checkedSchema(schema));
    try {
        return std::make_shared<GrammarFilter>(
            m_compiler->CompileJSONSchema(text, true, std::nullopt, std::nullopt, false, mostSpaces),
            m_compiler->fragments);
    } catch (const std::runtime_error &error) {
        const std::string_view words = trimmed(error.what());
        const size_t place = words.find(".cc:"); // of its source
        throw badInput(
            tr("The schema cannot be used: %1", place == words.npos ? words : words.substr(words.find(' ', place) + 1)),
            {}, tr("Correct it."));
    }
}

} // namespace luthier
