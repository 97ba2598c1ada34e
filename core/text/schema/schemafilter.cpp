#include "core/text/schema/schemafilter.h"

#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/text/schema/checkedschema.h"

#include <xgrammar/xgrammar.h>

namespace luthier {
namespace {

xgrammar::TokenizerInfo describedForGrammar(const ChatFormat &format)
{
    const Tokenizer &tokenizer = format.tokenizer();
    std::vector<std::string> spellings(tokenizer.size()); // one that stays empty is never allowed
    for (TokenId id = 0; id < tokenizer.size(); ++id) {
        if (const AddedToken *added = tokenizer.addedToken(id); !added || !added->special)
            spellings[id] = tokenizer.bytesOf(id);
        // JSON never needs these, and XGrammar would let them into a string of limited length.
        if (std::ranges::any_of(spellings[id], [](unsigned char byte) { return byte < ' ' && byte != '\n'; }))
            spellings[id].clear();
    }
    return {spellings, xgrammar::VocabType::RAW, std::nullopt, format.stopIds()};
}

class GrammarFilter final : public TokenFilter
{
public:
    explicit GrammarFilter(const xgrammar::CompiledGrammar &grammar)
        : m_matcher(grammar)
        , m_words(xgrammar::GetBitmaskSize(grammar.GetTokenizerInfo().GetVocabSize()))
    {
    }

    std::span<const uint32_t> allowed() override
    {
        int64_t size = std::ssize(m_words);
        DLTensor mask{m_words.data(), {kDLCPU, 0}, 1, xgrammar::GetBitmaskDLType(), &size, nullptr, 0};
        m_matcher.FillNextTokenBitmask(&mask);
        if (std::ranges::count(m_words, 0) == size)
            throw failure(tr("The model has no token with which the reply could go on to obey the schema."), {},
                          tr("Loosen the schema."));
        return m_words;
    }

    void accept(TokenId id) override
    {
        if (!m_matcher.AcceptToken(id))
            throw std::logic_error("a token was drawn that the schema does not allow");
    }

private:
    xgrammar::GrammarMatcher m_matcher;
    std::vector<uint32_t> m_words;
};

} // namespace

struct SchemaFilters::Compiler : xgrammar::GrammarCompiler {
    using GrammarCompiler::GrammarCompiler;
};

SchemaFilters::SchemaFilters(const ChatFormat &format)
    : m_compiler(std::make_unique<Compiler>(describedForGrammar(format), 2, true, 64 * mebibyte))
{
}

SchemaFilters::~SchemaFilters() = default;

std::shared_ptr<TokenFilter> SchemaFilters::filterFor(const Json &schema)
{
    constexpr int mostSpaces = 32; // a line break and deep indentation; with no limit, a model may write nothing else
    const std::string text = jsonLine(checkedSchema(schema));
    try {
        return std::make_shared<GrammarFilter>(
            m_compiler->CompileJSONSchema(text, true, std::nullopt, std::nullopt, false, mostSpaces));
    } catch (const std::runtime_error &error) {
        const std::string_view words = trimmed(error.what());
        const size_t place = words.find(".cc:"); // of its source
        throw badInput(
            tr("The schema cannot be used: %1", place == words.npos ? words : words.substr(words.find(' ', place) + 1)),
            {}, tr("Correct it."));
    }
}

} // namespace luthier
