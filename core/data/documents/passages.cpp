#include "core/data/documents/passages.h"

#include "core/base/strings.h"
#include "core/base/utf8.h"

#include <ranges>

namespace luthier {
namespace {

/// Where to end a piece of at most `room` bytes: at a line's end, else a sentence's, a word's or a character's.
size_t bestCut(std::string_view text, size_t room)
{
    if (text.size() <= room)
        return text.size();
    const std::string_view start = text.substr(0, utf8::completeLength(text.substr(0, room)));
    const std::vector<size_t> sentences = sentenceEnds(start);
    for (const size_t cut : {start.rfind('\n'), sentences.empty() ? start.npos : sentences.back(), start.rfind(' ')}) {
        if (cut != start.npos && cut > room / 8)
            return cut;
    }
    return start.size();
}

std::vector<std::string> piecesOf(const TextBlock &block)
{
    const size_t firstLine = block.text.find('\n');
    const std::string header =
        block.isTable && firstLine < maxPassageBytes / 2 ? block.text.substr(0, firstLine + 1) : "";
    std::vector<std::string> pieces;
    for (std::string_view rest = std::string_view(block.text).substr(header.size()); !rest.empty();) {
        const size_t cut = bestCut(rest, maxPassageBytes - header.size());
        pieces.push_back(header + std::string(trimmed(rest.substr(0, cut))));
        rest = trimmed(rest.substr(cut));
    }
    return pieces;
}

/// A heading with nothing under it, or one as long as a paragraph, is text.
void demoteHeadings(TextBlocks &blocks)
{
    int next = 1;
    for (TextBlock &block : std::views::reverse(blocks)) {
        const int level = block.text.size() > maxPassageBytes / 4 ? 0 : block.level;
        block.level = next > 0 && next <= level ? 0 : level;
        next = level;
    }
}

} // namespace

Json DocumentPassage::source() const
{
    Json source{{"file", file}};
    if (page > 0)
        source["page"] = page;
    if (!heading.empty())
        source["heading"] = heading;
    return source;
}

std::vector<DocumentPassage> passagesOf(TextBlocks blocks, const std::string &file)
{
    std::erase_if(blocks, [](const TextBlock &block) { return block.text.empty(); });
    demoteHeadings(blocks);
    std::vector<DocumentPassage> passages;
    std::map<int, std::string> above;
    std::string heading;
    bool isOpen = false;
    for (const TextBlock &block : blocks) {
        if (block.level > 0) {
            above.erase(above.lower_bound(block.level), above.end());
            above[block.level] = block.text;
            heading.clear();
            for (const auto &[level, text] : above)
                heading += (heading.empty() ? "" : " > ") + text;
            isOpen = false;
            continue;
        }
        for (std::string &piece : piecesOf(block)) {
            if (std::exchange(isOpen, true) && passages.back().page == block.page
                && passages.back().text.size() + 2 + piece.size() <= maxPassageBytes)
                passages.back().text += "\n\n" + piece;
            else
                passages.push_back({file, block.page, heading, std::move(piece)});
        }
    }
    return passages;
}

} // namespace luthier
