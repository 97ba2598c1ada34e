#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/data/office/workbook.h"
#include "core/data/rows/csvdialect.h"
#include "core/data/rows/indexedrows.h"

namespace luthier {
namespace {

/// The sheet as a CSV file, so that it is read by the same rules as one. A row's line is its number, as the line breaks
/// within its cells do not count.
std::optional<File> sheetAsCsv(const Workbook &workbook, const Workbook::Sheet &sheet, const RowOptions &options)
{
    size_t width = 0;
    workbook.visit(sheet, [&](int64_t, const CsvRecord &cells) {
        throwIfStopped(options.stopRequested);
        width = std::max(width, cells.size());
    });
    if (width == 0)
        return std::nullopt;
    File file = File::temporary();
    std::string text;
    int64_t line = 1;
    workbook.visit(sheet, [&](int64_t number, const CsvRecord &cells) {
        throwIfStopped(options.stopRequested);
        constexpr int64_t lastRow = 1 << 20;
        text.append(std::max<int64_t>(0, std::min(number, lastRow) - line), '\n');
        line = std::max(line, number) + 1;
        for (size_t column = 0; column < width; ++column) {
            if (column < cells.size() && !cells[column].empty())
                text += '"' + replaceAll(cells[column], "\"", "\"\"") + '"';
            text += column + 1 < width ? ',' : '\n';
        }
        if (text.size() > mebibyte)
            file.write(std::exchange(text, {}));
    });
    file.write(text);
    return file;
}

} // namespace

std::unique_ptr<RowSource> openSheetRows(const fs::path &path, const RowOptions &options)
{
    const Workbook workbook(path);
    for (const Workbook::Sheet &sheet : workbook.sheets()) {
        std::optional<File> text = sheet.isHidden ? std::nullopt : sheetAsCsv(workbook, sheet, options);
        if (!text)
            continue;
        std::vector<std::string> others;
        for (const Workbook::Sheet &other : workbook.sheets()) {
            if (&other > &sheet || other.isHidden)
                others.push_back(inQuotes(other.name));
        }
        if (!others.empty() && options.notice)
            options.notice(tr("%1: the sheet %2 is read, and not %3.", path, inQuotes(sheet.name), join(others, ", ")));
        return openTableRows({.path = path, .file = std::move(*text), .linesAreRows = true}, options);
    }
    throw badInput(tr("This file has no visible sheet with anything in it."), path, tr("Choose another file."));
}

} // namespace luthier
