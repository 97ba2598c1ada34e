#include "core/base/phrasebook.h"

#include "core/base/strings.h"

#include <algorithm>
#include <array>

namespace luthier {
namespace {

constexpr int deepestArgument = 3;
/// In one line. Without a limit, a stranger's text that repeats our words would take minutes to read.
constexpr int mostArguments = 500;
constexpr size_t mostSentences = 12;
constexpr size_t longestLine = 4000;
/// A format with fewer letters, such as "%1 of %2", could be anybody's text unless its arguments are figures.
constexpr size_t tellingLetters = 6;

bool startsWithDigit(std::string_view text)
{
    return !text.empty() && text[0] >= '0' && text[0] <= '9';
}

size_t lettersIn(std::string_view text)
{
    return std::ranges::count_if(text, [](char c) { return (c | 32) >= 'a' && (c | 32) <= 'z'; });
}

/// "1.5", "1.5%" and "1.5 GB", but not "1.5.2", "1.jsonl" or "3 rows of a.csv".
bool isFigure(std::string_view text)
{
    const std::string_view word = text.substr(0, text.find(' '));
    return contains(word, ".") && parseNumber(word.ends_with('%') ? word.substr(0, word.size() - 1) : word).has_value();
}

/// The places of the spaces that may part sentences, and the line's end.
std::vector<size_t> sentenceEnds(std::string_view line)
{
    std::vector<size_t> ends;
    for (size_t i = 1; i < line.size() && ends.size() < mostSentences; ++i) {
        if (line[i] == ' ' && contains(".?:", line.substr(i - 1, 1)))
            ends.push_back(i);
    }
    ends.push_back(line.size());
    return ends;
}

} // namespace

Phrasebook::Phrasebook(Phrases phrases)
    : m_phrases(std::move(phrases))
{
    for (const auto &[english, translation] : m_phrases) {
        if (Pattern pattern = patternOf(trimmed(english), trimmed(translation));
            !pattern.numbers.empty() && pattern.letters > 0)
            m_patterns.push_back(std::move(pattern));
    }
}

Phrasebook::Pattern Phrasebook::patternOf(std::string_view english, std::string_view translation)
{
    Pattern pattern{.translation = translation, .letters = lettersIn(english)};
    size_t start = 0;
    for (size_t i = 0; i + 1 < english.size(); ++i) {
        if (english[i] != '%' || english[i + 1] < '1' || english[i + 1] > '9')
            continue;
        pattern.literals.push_back(english.substr(start, i - start));
        pattern.numbers.push_back(english[i + 1] - '1');
        start = i + 2;
    }
    pattern.literals.push_back(english.substr(start));
    return pattern;
}

std::string_view Phrasebook::lookUp(std::string_view english) const
{
    const auto found = m_phrases.find(english);
    return found == m_phrases.end() ? english : found->second;
}

std::string Phrasebook::translate(std::string_view message) const
{
    std::vector<std::string> lines = split(message, "\n");
    for (std::string &line : lines) {
        int arguments = 0;
        line = m_phrases.empty() || line.size() > longestLine ? line : readLine(line, 0, arguments).text;
    }
    return join(lines, "\n");
}

Phrasebook::Reading Phrasebook::readLine(std::string_view line, int depth, int &arguments) const
{
    const std::vector<size_t> ends = sentenceEnds(line);
    std::vector<Reading> best; // of the line up to each end
    for (const size_t end : ends) {
        Reading chosen = readPhrase(line.substr(0, end), depth, arguments);
        for (size_t before = 0; before < best.size(); ++before) {
            const Reading last = readPhrase(line.substr(ends[before] + 1, end - ends[before] - 1), depth, arguments);
            if (const size_t letters = best[before].letters + last.letters; letters > 0 && letters >= chosen.letters)
                chosen = {best[before].text + ' ' + last.text, letters};
        }
        best.push_back(std::move(chosen));
    }
    return best.back();
}

Phrasebook::Reading Phrasebook::readPhrase(std::string_view phrase, int depth, int &arguments) const
{
    // One word as an argument, or before a colon, is more likely the name of a run or a column than a word of ours.
    if (const auto found = m_phrases.find(phrase); found != m_phrases.end() && (depth == 0 || contains(phrase, " ")))
        return {found->second, lettersIn(phrase)};
    if (phrase.ends_with(':')) {
        Reading place = readPhrase(phrase.substr(0, phrase.size() - 1), std::max(depth, 1), arguments);
        return {place.text + ':', place.letters};
    }
    Reading best{isFigure(phrase) ? detail::withDecimalMark(std::string(phrase)) : std::string(phrase)};
    for (const Pattern &pattern : m_patterns) {
        if (auto reading = readAs(pattern, phrase, depth, arguments); reading && reading->letters > best.letters)
            best = std::move(*reading);
    }
    return best;
}

std::optional<Phrasebook::Reading> Phrasebook::readAs(const Pattern &pattern, std::string_view phrase, int depth,
                                                      int &arguments) const
{
    const std::string_view head = pattern.literals.front();
    const std::string_view tail = pattern.literals.back();
    if (phrase.size() < head.size() + tail.size() || !phrase.starts_with(head) || !phrase.ends_with(tail))
        return std::nullopt;
    std::string_view rest = phrase.substr(head.size(), phrase.size() - head.size() - tail.size());
    std::array<std::string_view, 9> found;
    for (size_t i = 0; i < pattern.numbers.size(); ++i) {
        const bool isLast = i + 1 == pattern.numbers.size();
        const size_t end = isLast ? rest.size() : rest.find(pattern.literals[i + 1]);
        const bool isPlace = !isLast && pattern.literals[i + 1].starts_with(", "); // the file in "%1, line %2"
        if (end == std::string_view::npos || (pattern.letters < tellingLetters && !isPlace && !startsWithDigit(rest)))
            return std::nullopt;
        found[pattern.numbers[i]] = rest.substr(0, end);
        rest.remove_prefix(isLast ? end : end + pattern.literals[i + 1].size());
    }
    size_t letters = pattern.letters;
    const auto argument = [&](size_t number) {
        const std::string_view text = found[number];
        if (text.empty() || text.starts_with('"') || depth == deepestArgument || ++arguments > mostArguments)
            return std::string(text);
        Reading inner = readLine(text, depth + 1, arguments);
        letters += inner.letters;
        return std::move(inner.text);
    };
    std::string text =
        detail::substitute(pattern.translation, {argument(0), argument(1), argument(2), argument(3), argument(4),
                                                 argument(5), argument(6), argument(7), argument(8)});
    return Reading{std::move(text), letters};
}

} // namespace luthier
