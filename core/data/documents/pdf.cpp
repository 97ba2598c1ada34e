#include "core/base/process.h"
#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/base/utf8.h"
#include "core/data/documents/pdflayout.h"

namespace luthier {
namespace {

constexpr double longestPageSeconds = 30;

Error damagedPdf(const fs::path &path, const Message &reason)
{
    return badInput(tr("This file is damaged (%1).", reason), path, tr("Save it again, or get another copy."));
}

std::vector<PdfPage> pagesOf(const fs::path &path, const StopCheck &stopRequested)
{
    Process reader({.words = {cliProgram().parent_path().parent_path() / "libexec/luthier-pdf", path}});
    std::vector<PdfPage> pages;
    std::string pending;
    uint64_t textBytes = 0;
    double lastPage = steadySeconds();
    while (const std::optional<std::string> more = reader.read(0.1)) {
        throwIfStopped(stopRequested);
        if (steadySeconds() > lastPage + longestPageSeconds)
            throw damagedPdf(path, tr("page %1 takes over %2 s to read", pages.size() + 1, longestPageSeconds));
        pending += *more;
        for (size_t end = 0; (end = pending.find('\n')) != pending.npos; pending.erase(0, end + 1)) {
            pages.push_back(interpretJson(path, [&] { return parseJsonTable(pending.substr(0, end)).get<PdfPage>(); }));
            for (const PdfLine &line : pages.back().lines)
                textBytes += line.text.size();
            lastPage = steadySeconds();
        }
        if (std::max<uint64_t>(textBytes, pending.size()) > maxDocumentTextBytes)
            throw tooMuchText(path);
    }
    switch (static_cast<PdfOutcome>(reader.wait(stopRequested))) {
    case PdfOutcome::Read:
        return pages;
    case PdfOutcome::Encrypted:
        throw badInput(tr("This PDF is encrypted with a password."), path, tr("Save a copy without one."));
    case PdfOutcome::TooLong:
        throw badInput(tr("This PDF has more than %1 pages.", maxPdfPages), path, tr("Split it into smaller files."));
    default:
        throw damagedPdf(path, tr("it cannot be read as a PDF"));
    }
}

/// A font that does not say which letters it draws gives control characters or private ones.
bool isLegible(const PdfPage &page)
{
    size_t all = 0;
    size_t odd = 0;
    for (const PdfLine &line : page.lines) {
        for (size_t at = 0; at < line.text.size(); ++all) {
            const char32_t character = utf8::next(line.text, at);
            odd += character < ' ' || character == U'\uFFFD' || (character >= 0xE000 && character < 0xF900) ? 1 : 0;
        }
    }
    return odd * 5 < all;
}

} // namespace

TextBlocks readPdf(const fs::path &path, const NoticeSink &notice, const StopCheck &stopRequested)
{
    std::vector<PdfPage> pages = pagesOf(path, stopRequested);
    for (PdfPage &page : pages) {
        page.lines.resize(isLegible(page) ? page.lines.size() : 0);
        for (PdfLine &line : page.lines) {
            const bool isBroken = line.text.ends_with("\u00AD") || line.text.ends_with("\u2010");
            line.text = onOneLine(isBroken ? replaceAll(line.text, "\u2010", "") + '-' : line.text);
        }
        std::erase_if(page.lines, [](const PdfLine &line) { return line.text.empty(); });
    }
    const auto faulty = std::ranges::find_if(pages, [](const PdfPage &page) { return !page.fault.empty(); });
    std::vector<std::string> blank;
    for (size_t page = 0; page < pages.size(); ++page) {
        if (pages[page].lines.empty())
            blank.push_back(std::to_string(page + 1));
    }
    if (blank.size() == pages.size() && faulty != pages.end())
        throw damagedPdf(path, faulty->fault);
    if (blank.size() == pages.size())
        throw badInput(tr("This PDF has no text that can be read, so it is probably scanned."), path,
                       tr("Add text to it with an OCR program, such as OCRmyPDF."));
    if (!blank.empty())
        notice(tr("%1: these pages have no text that can be read, and may be scanned: %2.", path, join(blank, ", ")));
    if (faulty != pages.end())
        notice(tr("%1: the file has a fault, so text may be missing (%2).", path, faulty->fault));
    return blocksOfPages(std::move(pages));
}

} // namespace luthier
