#include "app/pdf/pages.h"

#include "core/base/strings.h"
#include "core/base/system.h"

#include <iostream>
#include <poppler-document.h>
#include <poppler-page.h>

namespace luthier {
namespace {

PdfLine lineOf(const poppler::text_box &word)
{
    const poppler::byte_array text = word.text().to_utf8();
    const poppler::rectf box = word.bbox();
    const std::string font = asciiLower(word.get_font_name());
    return {{text.begin(), text.end()},
            box.left(),
            box.top(),
            box.right(),
            box.bottom(),
            word.get_font_size(),
            contains(font, "bold") || contains(font, "cmbx") || contains(font, "-medi")};
}

std::vector<PdfLine> linesOf(const poppler::page &page)
{
    std::vector<PdfLine> lines;
    bool followsSpace = false;
    size_t longestWord = 0;
    for (const poppler::text_box &box : page.text_list(poppler::page::text_list_include_font)) {
        const PdfLine word = lineOf(box);
        const bool isSpaced = std::exchange(followsSpace, box.has_space_after());
        const double middle = (word.top + word.bottom) / 2;
        const double gap = lines.empty() ? 0 : (word.left - lines.back().right) / std::max(1.0, word.size);
        if (lines.empty() || !(isSpaced || (middle > lines.back().top && middle < lines.back().bottom && gap > -0.5))) {
            lines.push_back(word);
            longestWord = word.text.size();
            continue;
        }
        PdfLine &line = lines.back();
        line.text += (isSpaced ? " " : gap > 1 ? " | " : gap > 0.15 ? " " : "") + word.text;
        line.size = word.text.size() > longestWord ? word.size : line.size;
        longestWord = std::max(longestWord, word.text.size());
        line.left = std::min(line.left, word.left);
        line.right = std::max(line.right, word.right);
        line.isBold &= word.isBold;
    }
    return lines;
}

void noteFault(const std::string &message, void *fault)
{
    if (std::string &first = *static_cast<std::string *>(fault); first.empty())
        first = message.substr(0, 200);
}

} // namespace

PdfOutcome printPages(const std::string &path)
{
    static std::string fault;
    poppler::set_debug_error_function(noteFault, &fault);
    if (const fs::path own = resourceFolder().parent_path() / "poppler"; fs::exists(own))
        poppler::set_data_dir(own);
    const std::unique_ptr<poppler::document> document(poppler::document::load_from_file(path));
    if (!document)
        return PdfOutcome::Damaged;
    if (document->is_locked())
        return PdfOutcome::Encrypted;
    if (document->pages() > maxPdfPages)
        return PdfOutcome::TooLong;
    for (int index = 0; index < document->pages(); ++index) {
        PdfPage read;
        if (const std::unique_ptr<poppler::page> page{document->create_page(index)}) {
            const bool isTurned =
                page->orientation() == poppler::page::landscape || page->orientation() == poppler::page::seascape;
            read = {isTurned ? page->page_rect().width() : page->page_rect().height(), linesOf(*page)};
        }
        read.fault = std::exchange(fault, {});
        std::cout << JsonTable(read).dump(-1, ' ', false, JsonTable::error_handler_t::replace) << '\n' << std::flush;
    }
    return document->pages() > 0 ? PdfOutcome::Read : PdfOutcome::Damaged;
}

} // namespace luthier
