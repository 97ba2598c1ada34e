#include "core/data/office/workbook.h"

#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/base/utf8.h"

#include <charconv>

namespace luthier {
namespace {

constexpr size_t maxSheetColumns = 16'384;
constexpr uint64_t maxSheetTextBytes = 1024 * mebibyte;

/// Excel writes a control character as _x000D_.
std::string withoutEscapes(std::string_view text)
{
    std::string plain;
    for (size_t at = 0; at < text.size();) {
        const std::string_view mark = text.substr(at, 7);
        uint32_t code = 0;
        const bool isEscape = mark.size() == 7 && mark.starts_with("_x") && mark.ends_with('_')
                              && std::from_chars(&mark[2], &mark[6], code, 16).ptr == &mark[6] && code < 0xD800;
        if (isEscape)
            utf8::append(plain, code);
        else
            plain += text[at];
        at += isEscape ? mark.size() : 1;
    }
    return withUnixLines(plain);
}

/// Without the readings that Japanese text carries along.
std::string richText(const XmlNode &item)
{
    std::string text;
    for (const XmlNode &part : item.children())
        text += part.name() == "t" ? part.text() : part.name() == "r" ? part.child("t").text() : "";
    return withoutEscapes(text);
}

int64_t numberIn(const XmlNode &node, std::string_view attribute, int64_t fallback)
{
    return parseInteger(node.attribute(attribute).value_or("")).value_or(fallback);
}

/// From 1, for an address such as "AB12"; 0 without one.
size_t columnOf(std::string_view address)
{
    size_t column = 0;
    for (size_t at = 0; at < std::min<size_t>(address.size(), 4) && address[at] >= 'A' && address[at] <= 'Z'; ++at)
        column = column * 26 + (address[at] - 'A' + 1);
    return column;
}

} // namespace

Workbook::Workbook(const fs::path &path)
    : m_path(path)
    , m_file(path)
{
    m_file.visit(m_file.mainPart(), {"workbookPr", "sheet"}, [&](const XmlNode &node) {
        m_countsFrom1904 |= node.attribute("date1904") == "1" || node.attribute("date1904") == "true";
        if (node.name() == "sheet")
            m_sheets.push_back({node.attribute("name").value_or(""), m_file.related(node.attribute("id").value_or("")),
                                node.attribute("state").value_or("visible") != "visible"});
    });
    m_file.visit(m_file.related("sharedStrings"), {"si"},
                 [&](const XmlNode &item) { m_strings.push_back(richText(item)); });
    std::map<int64_t, CellFormat> own;
    m_file.visit(m_file.related("styles"), {"numFmts", "cellXfs"}, [&](const XmlNode &list) {
        for (const XmlNode &item : list.children()) {
            const int64_t id = numberIn(item, "numFmtId", 0);
            if (item.name() == "numFmt")
                own[id] = CellFormat::ofCode(item.attribute("formatCode").value_or(""));
            else if (item.name() == "xf")
                m_formats.push_back(own.contains(id) ? own[id] : CellFormat::ofBuiltIn(id));
        }
    });
}

std::string Workbook::textOf(const XmlNode &cell, const Sheet &sheet) const
{
    const std::string type = cell.attribute("t").value_or("n");
    std::string value = cell.child("v").text();
    const auto place = [&] {
        return tr("%1, sheet %2, cell %3", m_path, inQuotes(sheet.name), cell.attribute("r").value_or("?"));
    };
    if (type == "inlineStr")
        return richText(cell.child("is"));
    if (type == "e")
        throw badInput(tr("This cell holds the error %1.", inQuotes(value)), place(), tr("Correct it, or empty it."));
    if (type == "str")
        return withoutEscapes(value);
    if (value.empty() && cell.child("f"))
        throw badInput(tr("The formula in this cell has no stored result."), place(),
                       tr("Open the file in a spreadsheet program, and save it."));
    if (value.empty() || type == "d")
        return value;
    if (type == "b")
        return value == "0" ? "FALSE" : "TRUE";
    const std::optional<double> number = parseNumber(value);
    if (!number || (type == "s" && (*number < 0 || *number >= static_cast<double>(m_strings.size()))))
        throw badInput(tr("This file is damaged (%1).", inQuotes(value)), place(),
                       tr("Save it again, or get another copy."));
    if (type == "s")
        return m_strings[static_cast<size_t>(*number)];
    if (value.size() > 15 && value.find_first_not_of("-0123456789") == value.npos)
        return value; // an id, which a program wrote with more digits than a spreadsheet would
    const auto style = static_cast<size_t>(numberIn(cell, "s", 0));
    return (style < m_formats.size() ? m_formats[style] : CellFormat()).textOf(*number, m_countsFrom1904);
}

void Workbook::visit(const Sheet &sheet, const RowVisit &visit) const
{
    int64_t number = 0;
    uint64_t bytes = 0; // one long string may stand in every cell
    size_t width = 0;
    size_t rows = 0;
    m_file.visit(sheet.part, {"row"}, [&](const XmlNode &row) {
        number = std::clamp<int64_t>(numberIn(row, "r", number + 1), 1, INT32_MAX);
        std::vector<std::string> cells;
        size_t column = 0;
        for (const XmlNode &cell : row.children()) {
            if (cell.name() != "c")
                continue;
            column = std::max(column + 1, columnOf(cell.attribute("r").value_or("")));
            std::string text = textOf(cell, sheet);
            if (text.empty())
                continue;
            bytes += text.size();
            width = std::max(width, column);
            if (bytes + rows * width > maxSheetTextBytes || column > maxSheetColumns)
                throw badInput(tr("This sheet has more than %1 MiB of text, or more than %2 columns.",
                                  maxSheetTextBytes / mebibyte, maxSheetColumns),
                               m_path, tr("Split it into smaller files."));
            cells.resize(column);
            cells.back() = std::move(text);
        }
        rows += cells.empty() ? 0 : 1;
        if (!cells.empty())
            visit(number, cells);
    });
}

} // namespace luthier
