#include "core/text/tokenizer/pretokenizer.h"

#include "core/base/strings.h"
#include "core/base/utf8.h"
#include "core/text/tokenizer/bytelevel.h"
#include "core/text/tokenizer/pattern.h"

#include <map>

namespace luthier {
namespace {

using Words = PreTokenizer::Words;
using Step = PreTokenizer::Step;

enum class Delimiter { Removed, Isolated, MergedWithPrevious, MergedWithNext, Contiguous };

void splitAt(const Pattern &pattern, Delimiter behaviour, bool invert, std::string_view text, Words &parts)
{
    std::optional<bool> previousMatched;
    const auto add = [&](size_t begin, size_t end, bool matched) {
        if (begin == end || (matched && behaviour == Delimiter::Removed))
            return;
        const bool joins = (behaviour == Delimiter::MergedWithPrevious && matched && previousMatched == false)
                           || (behaviour == Delimiter::MergedWithNext && !matched && previousMatched == true)
                           || (behaviour == Delimiter::Contiguous && previousMatched == matched);
        (joins ? parts.back() : parts.emplace_back()).append(text.substr(begin, end - begin));
        previousMatched = matched;
    };
    size_t position = 0;
    for (const Pattern::Match &match : pattern.findAll(text)) {
        add(position, match.begin, invert);
        add(match.begin, match.end, !invert);
        position = match.end;
    }
    add(position, text.size(), invert);
}

Step splitStep(const Pattern &pattern, Delimiter behaviour, bool invert = false)
{
    return
        [=](const std::string &word, TextPosition, Words &parts) { splitAt(pattern, behaviour, invert, word, parts); };
}

Step byteLevelStep(const JsonTable &description)
{
    const Pattern words(R"('s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+)");
    const bool addSpace = valueOr(description, "add_prefix_space", true);
    const bool useRegex = valueOr(description, "use_regex", true);
    return [=](const std::string &word, TextPosition position, Words &parts) {
        const size_t first = parts.size();
        const bool needsSpace = addSpace && position != TextPosition::Continuation && !word.starts_with(' ');
        std::string text = needsSpace ? ' ' + word : word;
        if (useRegex)
            splitAt(words, Delimiter::Isolated, false, text, parts);
        else
            parts.push_back(std::move(text));
        for (size_t i = first; i < parts.size(); ++i)
            parts[i] = toByteLevel(parts[i]);
    };
}

Step metaspaceStep(const JsonTable &description)
{
    const std::string mark = description.at("replacement");
    if (utf8::characters(mark).size() != 1)
        throw unsupportedComponent("replacement = " + inQuotes(mark));
    const Pattern markPattern(mark, true);
    const bool cut = valueOr(description, "split", true);
    const auto scheme = valueOr<std::string>(description, "prepend_scheme",
                                             valueOr(description, "add_prefix_space", true) ? "always" : "never");
    return [=](const std::string &word, TextPosition position, Words &parts) {
        std::string text = replaceAll(word, " ", mark);
        const bool wantsMark = scheme == "always" ? position != TextPosition::Continuation
                                                  : scheme == "first" && position == TextPosition::Start;
        if (wantsMark && !text.starts_with(mark))
            text.insert(0, mark);
        if (cut)
            splitAt(markPattern, Delimiter::MergedWithNext, false, text, parts);
        else
            parts.push_back(std::move(text));
    };
}

Step makeStep(const JsonTable &description)
{
    static const std::map<std::string, Delimiter> behaviours{{"Removed", Delimiter::Removed},
                                                             {"Isolated", Delimiter::Isolated},
                                                             {"MergedWithPrevious", Delimiter::MergedWithPrevious},
                                                             {"MergedWithNext", Delimiter::MergedWithNext},
                                                             {"Contiguous", Delimiter::Contiguous}};
    const std::string type = description.at("type");
    if (type == "ByteLevel")
        return byteLevelStep(description);
    if (type == "Metaspace")
        return metaspaceStep(description);
    if (type == "Digits") {
        const bool individual = valueOr(description, "individual_digits", false);
        return splitStep(Pattern(R"(\p{N})"), individual ? Delimiter::Isolated : Delimiter::Contiguous);
    }
    if (type == "Split" && behaviours.contains(description.at("behavior"))) {
        return splitStep(Pattern::fromJson(description.at("pattern")), behaviours.at(description.at("behavior")),
                         valueOr(description, "invert", false));
    }
    throw unsupportedComponent(tr("the pre-tokenizer %1", inQuotes(type)));
}

} // namespace

PreTokenizer::PreTokenizer(const JsonTable &description)
{
    for (const JsonTable *step : stepsOf(description, "pretokenizers"))
        m_steps.push_back(makeStep(*step));
}

Words PreTokenizer::split(std::string text, TextPosition position) const
{
    const size_t bytesBefore = text.size();
    Words words;
    if (!text.empty())
        words.push_back(std::move(text));
    for (const Step &step : m_steps) {
        Words parts;
        for (size_t i = 0; i < words.size(); ++i)
            step(words[i], i == 0 ? position : TextPosition::AfterAddedToken, parts);
        size_t bytes = 0;
        for (const std::string &part : parts)
            bytes += part.size();
        checkGrowth(bytesBefore, bytes);
        words = std::move(parts);
    }
    return words;
}

} // namespace luthier
