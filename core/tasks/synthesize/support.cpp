#include "core/tasks/synthesize/support.h"

#include "core/base/strings.h"
#include "core/base/utf8.h"
#include "core/text/tokenizer/pattern.h"

#include <utf8proc.h>

namespace luthier {
namespace {

struct Term {
    std::string word;
    std::string stem;
    bool isVital = false; ///< a number, a name or a negation
};

std::string folded(const std::string &text)
{
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void *)> result(
        utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t *>(text.c_str())), std::free);
    return result ? reinterpret_cast<const char *>(result.get()) : text;
}

/// Roughly, and for any language: five letters, without an ending that a short English word may have.
std::string stemOf(std::string_view word)
{
    for (const std::string_view ending : {"ing", "ed", "es", "s", "e"}) {
        if (word.ends_with(ending) && word.size() >= ending.size() + 3) {
            word.remove_suffix(ending.size());
            break;
        }
    }
    size_t end = 0;
    for (int letters = 0; letters < 5 && end < word.size(); ++letters)
        utf8::next(word, end);
    return std::string(word.substr(0, end));
}

std::vector<Term> termsOf(std::string_view text)
{
    static const Pattern term(R"(\d+(?:[.,]\d+)*|[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}](?<=\p{L})|)"
                              R"((?:(?![\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}])[\p{L}\p{M}])+(?:['’]t\b)?)");
    static const Pattern thousands(R"(,(?=\d{3}\b))");
    static const Pattern number(R"(\A\d)");
    static const Pattern capital(R"(\A\p{Lu})");
    static const Pattern negation(R"(\A(?:not|no|never|cannot|without|\w+n['’]t)\z)");
    const std::vector<size_t> starts = sentenceEnds(text);
    std::vector<Term> terms;
    for (const auto &[begin, end] : term.findAll(text)) {
        const std::string written(text.substr(begin, end - begin));
        const std::string word = thousands.replaceIn(folded(written), "");
        const bool isName = capital.isFoundIn(written) && !terms.empty() && !std::ranges::binary_search(starts, begin);
        if (negation.isFoundIn(word))
            terms.push_back({word, "not", true});
        else if (number.isFoundIn(word))
            terms.push_back({word, word, true});
        else
            terms.push_back({word, stemOf(word), isName});
    }
    return terms;
}

std::set<std::string> stemsOf(std::string_view text)
{
    std::set<std::string> stems;
    for (const Term &term : termsOf(text))
        stems.insert(term.stem);
    return stems;
}

bool isFiller(const Term &term)
{
    static const Pattern filler(
        R"(\A(?:[a-z]{1,2}|the|and|for|are|was|were|has|have|had|can|yes|its|you|your|with|that|)"
        R"(this|from|they|their|there|will|been|which|should|must)\z)");
    return !term.isVital && filler.isFoundIn(term.word);
}

} // namespace

std::string wordingOf(std::string_view text)
{
    std::string wording;
    for (const Term &term : termsOf(text))
        wording += term.word + ' ';
    return wording;
}

bool pointsAtPassage(std::string_view question)
{
    static const Pattern pointer(
        R"((?i)\b(?:this|the (?:above|given|provided)|(?:in|to|from|does) the) )"
        R"((?:passage|text|excerpt|paragraph|document)(?= *[,?.]| (?:say|state|mention|describe)))");
    return pointer.isFoundIn(question);
}

Support::Support(const DocumentPassage &passage)
    : m_terms(stemsOf(passage.heading + '\n' + passage.text))
{
    for (const std::string &line : split(passage.text, "\n")) {
        std::vector<size_t> ends = sentenceEnds(line);
        ends.push_back(line.size());
        for (size_t begin = 0; const size_t end : ends) {
            const std::string text(trimmed(line.substr(begin, end - begin)));
            m_sentences.push_back({text, stemsOf(text)});
            begin = end;
        }
    }
}

std::optional<std::string> Support::evidenceFor(std::string_view question, std::string_view answer) const
{
    const std::set<std::string> asked = stemsOf(question);
    std::set<std::string> found;
    size_t missing = 0;
    for (const Term &term : termsOf(answer)) {
        const bool isThere = m_terms.contains(term.stem);
        if (term.isVital && !isThere)
            return std::nullopt;
        if (isFiller(term) || asked.contains(term.stem))
            continue;
        if (isThere)
            found.insert(term.stem);
        missing += isThere ? 0 : 1;
    }
    if (found.empty() || 3 * missing > found.size())
        return std::nullopt;
    const auto shared = [&](const Sentence &sentence) {
        const auto isIn = [&](const std::string &stem) { return sentence.terms.contains(stem); };
        return std::pair(std::ranges::count_if(found, isIn), std::ranges::count_if(asked, isIn));
    };
    return std::ranges::max_element(m_sentences, {}, shared)->text;
}

} // namespace luthier
