#include "core/data/documents/blocks.h"

#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/base/utf8.h"
#include "core/data/office/workbook.h"
#include "core/text/tokenizer/pattern.h"

#include <array>

namespace luthier {

std::string onOneLine(std::string_view text)
{
    constexpr char32_t firstLigature = 0xFB00;
    constexpr std::array ligatures{"ff", "fi", "fl", "ffi", "ffl", "st", "st"};
    std::string line;
    bool isAfterSpace = false;
    for (size_t at = 0; at < text.size();) {
        const char32_t character = utf8::next(text, at);
        isAfterSpace |= utf8::isSpace(character);
        if (utf8::isSpace(character) || character < ' ' || character == U'\u00AD' || character == U'\uFEFF')
            continue;
        if (std::exchange(isAfterSpace, false) && !line.empty())
            line += ' ';
        if (character - firstLigature < ligatures.size())
            line += ligatures[character - firstLigature];
        else
            utf8::append(line, character == utf8::invalid ? U'\uFFFD' : character);
    }
    return line;
}

void addTableRow(TextBlock &table, std::vector<std::string> cells)
{
    std::ranges::transform(cells, cells.begin(), onOneLine);
    if (!std::ranges::all_of(cells, &std::string::empty))
        table.text += (table.text.empty() ? "" : "\n") + join(cells, " | ");
}

std::vector<size_t> sentenceEnds(std::string_view text)
{
    static const Pattern end(R"([.!?]["'”’)]?\s+(?!\p{Ll})|[。！？]\s*)");
    std::vector<size_t> ends;
    for (const Pattern::Match &match : end.findAll(text)) {
        if (match.end < text.size())
            ends.push_back(match.end);
    }
    return ends;
}

Error tooMuchText(const fs::path &path)
{
    return badInput(tr("This document has more than %1 MiB of text.", maxDocumentTextBytes / mebibyte), path,
                    tr("Split it into smaller files."));
}

TextBlocks readXlsx(const fs::path &path)
{
    const Workbook workbook(path);
    TextBlocks blocks;
    uint64_t bytes = 0;
    for (const Workbook::Sheet &sheet : workbook.sheets()) {
        if (sheet.isHidden)
            continue;
        TextBlock table{.isTable = true};
        workbook.visit(sheet, [&](int64_t, const std::vector<std::string> &cells) {
            addTableRow(table, cells);
            if (bytes + table.text.size() > maxDocumentTextBytes)
                throw tooMuchText(path);
        });
        bytes += table.text.size();
        if (!table.text.empty())
            blocks.insert(blocks.end(), {{onOneLine(sheet.name), 1}, table});
    }
    return blocks;
}

TextBlocks readPlainText(const fs::path &path)
{
    TextBlocks blocks(1);
    for (const std::string &line : split(withUnixLines(readTextFile(path, maxDocumentTextBytes)), "\n")) {
        std::string &text = blocks.back().text;
        if (const std::string plain = onOneLine(line); !plain.empty())
            text += (text.empty() ? "" : "\n") + plain;
        else if (!text.empty())
            blocks.emplace_back();
    }
    return blocks;
}

} // namespace luthier
