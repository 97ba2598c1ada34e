#include "core/data/documents/pdflayout.h"

#include "core/base/strings.h"
#include "core/text/tokenizer/pattern.h"

#include <cmath>
#include <set>
#include <unordered_set>

namespace luthier {
namespace {

/// What most of a document's text looks like.
struct BodyText {
    double size = 0;
    bool isBold = false;
    double gap = 0; ///< between the lines of a paragraph

    bool isSmallerThan(const PdfLine &line) const { return line.size > 1.12 * size; }
};

BodyText bodyTextOf(const std::vector<PdfPage> &pages)
{
    std::map<std::pair<double, bool>, size_t> bytes{{{0, false}, 0}};
    std::vector<double> gaps;
    for (const PdfPage &page : pages) {
        for (const PdfLine *previous = nullptr; const PdfLine &line : page.lines) {
            bytes[{std::round(line.size * 2) / 2, line.isBold}] += line.text.size();
            if (previous && line.top > previous->top + line.size / 2)
                gaps.push_back(line.top - previous->bottom);
            previous = &line;
        }
    }
    const auto [size, isBold] =
        std::ranges::max_element(bytes, {}, [](const auto &each) { return each.second; })->first;
    std::ranges::sort(gaps);
    return {size, isBold, gaps.empty() ? 0 : std::min(gaps[gaps.size() / 4], 1.5 * size)};
}

/// The lines near the top or the bottom that empty space parts from the rest.
std::vector<PdfLine *> marginLines(PdfPage &page, const BodyText &body)
{
    std::vector<PdfLine *> found;
    for (const bool isTop : {true, false}) {
        const auto near = [&](const PdfLine *line) { return isTop ? line->top : page.height - line->bottom; };
        const auto far = [&](const PdfLine *line) { return isTop ? line->bottom : page.height - line->top; };
        std::vector<PdfLine *> lines;
        lines.reserve(page.lines.size());
        for (PdfLine &line : page.lines)
            lines.push_back(&line);
        std::ranges::sort(lines, {}, near);
        for (auto first = lines.begin(), line = first; line != lines.end() && near(*line) < 0.15 * page.height;
             ++line) {
            if (line + 1 == lines.end() || near(line[1]) - far(*line) > body.gap + 0.5 * body.size) {
                found.insert(found.end(), first, line + 1);
                first = line + 1;
            }
        }
    }
    return found;
}

/// A running header has one of these in common with those on other pages: its text, or that with one number that goes
/// up with the page.
std::vector<std::string> runningKeys(const PdfLine &line, size_t page)
{
    static const Pattern number("[0-9]{1,5}");
    const std::string place = filled("%1 ", std::round(line.top / 8));
    std::vector<std::string> keys{place + line.text};
    for (const auto &[begin, end] : number.findAll(line.text)) {
        const int64_t offset = parseInteger(line.text.substr(begin, end - begin)).value() - static_cast<int64_t>(page);
        keys.push_back(filled("%1%2\n%3\n%4", place, line.text.substr(0, begin), offset, line.text.substr(end)));
    }
    return keys;
}

void dropRunningHeaders(std::vector<PdfPage> &pages, const BodyText &body)
{
    static const Pattern pageNumber(R"(\A[-–— ]*(?:[0-9]{1,3}|[ivx]{1,6}|(?i:page) [0-9]+(?: of [0-9]+)?)[-–— ]*\z)");
    constexpr size_t longestHeader = 300;
    std::vector<std::vector<PdfLine *>> margins;
    std::map<std::string, std::set<size_t>> seenOn;
    for (size_t page = 0; page < pages.size(); ++page) {
        margins.push_back(marginLines(pages[page], body));
        std::erase_if(margins[page], [](const PdfLine *line) { return line->text.size() > longestHeader; });
        for (const PdfLine *line : margins[page]) {
            for (const std::string &key : runningKeys(*line, page))
                seenOn[key].insert(page);
        }
    }
    for (size_t page = 0; page < pages.size(); ++page) {
        for (PdfLine *line : margins[page]) {
            // Large text may be the heading of several pages, or of one chapter on each.
            const bool isLarge = body.isSmallerThan(*line);
            const size_t enough =
                std::max<size_t>(2, isLarge ? pages.size() * 3 / 4 : std::min<size_t>(3, pages.size() / 2));
            std::vector<std::string> keys = runningKeys(*line, page);
            keys.resize(isLarge ? 1 : keys.size());
            if ((!isLarge && pageNumber.isFoundIn(line->text))
                || std::ranges::any_of(keys, [&](const std::string &key) { return seenOn[key].size() >= enough; }))
                line->text.clear();
        }
        std::erase_if(pages[page].lines, [](const PdfLine &line) { return line.text.empty(); });
    }
}

/// Joins lines. The rest of the document tells a broken word from a compound.
class LineJoiner
{
public:
    explicit LineJoiner(const std::vector<PdfPage> &pages)
    {
        static const Pattern word(R"(\p{L}+(?:-\p{L}+)?)");
        for (const PdfPage &page : pages) {
            for (bool startsBroken = false; const PdfLine &line : page.lines) {
                for (const auto &[begin, end] : word.findAll(line.text)) {
                    if (!(begin == 0 && startsBroken) && std::string_view(line.text).substr(end) != "-")
                        m_words.insert(asciiLower(line.text.substr(begin, end - begin)));
                }
                startsBroken = line.text.ends_with('-');
            }
        }
    }

    void append(std::string &text, const std::string &previousLine, const std::string &line) const
    {
        static const Pattern brokenEnd(R"((?<!\p{L})\p{L}+(?=-\z))");
        static const Pattern lowerStart(R"(\A\p{Ll}+)");
        static const Pattern unspaced(R"(\S-\z|[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]\z)");
        const std::vector<Pattern::Match> ends = brokenEnd.findAll(previousLine);
        const std::vector<Pattern::Match> starts = lowerStart.findAll(line);
        if (!ends.empty() && !starts.empty()) {
            const std::string head = asciiLower(previousLine.substr(ends[0].begin, ends[0].end - ends[0].begin));
            if (!isCompound(head, line.substr(0, starts[0].end)))
                text.pop_back();
        } else if (!unspaced.isFoundIn(previousLine)) {
            text += ' ';
        }
        text += line;
    }

private:
    bool isCompound(const std::string &head, const std::string &tail) const
    {
        const auto isWord = [&](const std::string &part) { return part.size() > 3 && m_words.contains(part); };
        return !m_words.contains(head + tail)
               && (m_words.contains(head + '-' + tail) || (isWord(head) && isWord(tail)));
    }

    std::unordered_set<std::string> m_words;
};

bool endsSentence(const PdfLine &line)
{
    static const Pattern end(R"([.!?:。！？]["'”’)]?\z)");
    return end.isFoundIn(line.text);
}

bool startsParagraph(const PdfLine &previous, const PdfLine &line, const BodyText &body, bool isNewPage)
{
    static const Pattern item(R"(\A(?:[•◦▪●–*-]|[0-9]{1,2}[.)]) | \| )");
    if (std::abs(line.size - previous.size) > 0.1 * body.size || item.isFoundIn(line.text)
        || contains(previous.text, " | "))
        return true;
    if (isNewPage || line.top < previous.top) // or a new column
        return endsSentence(previous) || line.isBold != previous.isBold;
    if (line.top - previous.bottom > (body.gap / std::max(1.0, body.size) + 0.35) * line.size)
        return true;
    const bool isShort = previous.right < line.right - 4 * body.size;
    if (line.isBold != previous.isBold && (isShort || endsSentence(previous)))
        return true;
    return endsSentence(previous) && (isShort || line.left > previous.left + body.size / 2);
}

/// The larger the type, the higher the heading. Bold type of the body's size is the lowest.
void markHeadings(TextBlocks &blocks, const std::vector<PdfLine> &looks, const BodyText &body)
{
    constexpr size_t longestHeading = 200;
    std::map<double, std::vector<TextBlock *>, std::greater<>> bySize;
    for (size_t index = 0; index < blocks.size(); ++index) {
        const PdfLine &look = looks[index];
        const std::string &text = blocks[index].text;
        const bool isStressed = look.isBold && !body.isBold && look.size > 0.95 * body.size && !text.ends_with('.');
        if ((body.isSmallerThan(look) || isStressed) && text.size() <= longestHeading && !contains(text, " | "))
            bySize[std::round(look.size)].push_back(&blocks[index]);
    }
    for (int level = 1; const auto &[size, headings] : bySize) {
        for (TextBlock *heading : headings)
            heading->level = level;
        ++level;
    }
}

} // namespace

TextBlocks blocksOfPages(std::vector<PdfPage> pages)
{
    const BodyText body = bodyTextOf(pages);
    dropRunningHeaders(pages, body);
    const LineJoiner joiner(pages);
    TextBlocks blocks;
    std::vector<PdfLine> looks;
    const PdfLine *previous = nullptr;
    for (int page = 1; page <= std::ssize(pages); ++page) {
        for (const PdfLine &line : pages[page - 1].lines) {
            const auto startBlock = [&](std::string text) {
                blocks.push_back({std::move(text), 0, page});
                looks.push_back({.size = line.size, .isBold = line.isBold});
            };
            const bool isCarriedOver = previous && blocks.back().page != page;
            if (!previous || startsParagraph(*previous, line, body, &line == pages[page - 1].lines.data())
                || (isCarriedOver && endsSentence(*previous))) {
                startBlock(line.text);
            } else {
                const std::vector<size_t> ends = isCarriedOver ? sentenceEnds(line.text) : std::vector<size_t>();
                joiner.append(blocks.back().text, previous->text,
                              ends.empty() ? line.text : onOneLine(line.text.substr(0, ends[0])));
                looks.back().isBold &= line.isBold;
                if (!ends.empty())
                    startBlock(line.text.substr(ends[0]));
            }
            previous = &line;
        }
    }
    markHeadings(blocks, looks, body);
    return blocks;
}

} // namespace luthier
