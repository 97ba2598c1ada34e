#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/data/rows/csvdialect.h"
#include "core/data/rows/indexedrows.h"

#include <set>

namespace luthier {
namespace {

class TableRows : public IndexedRows
{
public:
    TableRows(TextFile file, const RowOptions &options)
        : IndexedRows(std::move(file))
        , m_dialect(detectCsvDialect(withUnixLines(text().file.readAt(0, 262144)), options,
                                     text().linesAreRows ? "," : usualSeparators))
    {
        const CsvDialect &dialect = m_dialect;
        indexRecords(options);
        if (size() <= dialect.headerRecord) {
            spans().clear();
            return;
        }
        readHeader(dialect.headerRecord);
        const bool onlySeparatorLine = dialect.headerRecord == 1 && contains(asciiLower(textOf(0)), "sep=");
        if (dialect.headerRecord > 0 && !onlySeparatorLine && options.notice)
            options.notice(
                tr("%1: this is taken as the header, and the lines above it as a title.", place(dialect.headerRecord)));
        spans().erase(spans().begin(), spans().begin() + static_cast<ptrdiff_t>(dialect.headerRecord) + 1);
    }

    Json row(size_t index) const override
    {
        const CsvRecord cells = cellsOf(index);
        const auto miscounted = [&] {
            return badInput(tr("This row has %1 cells, and the header has %2.", cells.size(), m_namedColumns), {},
                            tr("Put quotation marks around a cell that holds %1 or a line break.",
                               isTabbed() ? tr("a tab") : Message(inQuotes({&m_dialect.separator, 1}))));
        };
        Json row = Json::object();
        for (size_t i = 0; i < cells.size(); ++i) {
            if (i >= m_namedColumns && !trimmed(cells[i]).empty())
                throw miscounted();
            if (i < m_namedColumns) // the names differ, and row[name] would search them all
                row.get_ref<Json::object_t &>().emplace_back(m_header[i], cells[i]);
        }
        if (cells.size() < m_namedColumns)
            throw miscounted();
        return row;
    }

private:
    bool isTabbed() const { return m_dialect.separator == '\t'; }
    CsvRecord cellsOf(size_t index) const { return readCsvRecord(withUnixLines(textOf(index)), m_dialect).cells; }

    void indexRecords(const RowOptions &options)
    {
        const uint64_t fileBytes = text().file.size();
        std::string buffer;
        std::string_view rest;
        bool holdsEnd = false;
        bool hasBareQuotes = false;
        uint32_t line = 1;
        for (uint64_t offset = 0; offset < fileBytes;) {
            const CsvRead read = readCsvRecord(rest, m_dialect);
            const bool mayGoOn = read.reachedEnd || read.length + 1 == rest.size(); // a CR may have an LF after it
            if (mayGoOn && !holdsEnd && rest.size() <= maxRowBytes) {
                throwIfStopped(options.stopRequested);
                const size_t wanted = std::max<size_t>(mebibyte, 2 * rest.size());
                rest = buffer = text().file.readAt(offset, wanted);
                holdsEnd = buffer.size() < wanted;
                continue;
            }
            if (rest.empty() || (read.reachedEnd && text().isCut))
                break;
            if (read.isUnclosed && !isTabbed())
                throw badInput(tr("A quotation mark in this row is never closed."), placeOfLine(line),
                               tr("Close it, and double any mark that is part of the text."));
            hasBareQuotes |= read.hasBareQuote;
            if (filledCells(read.cells) > 0)
                addRow(offset, offset + read.length, line);
            const std::string_view whole =
                rest.substr(0, read.length + (rest.substr(read.length, 2) == "\r\n" ? 2 : 1));
            line += text().linesAreRows ? 1 : std::ranges::count(withUnixLines(whole), '\n');
            offset += whole.size();
            rest.remove_prefix(whole.size());
        }
        m_dialect.hasBareQuotes = hasBareQuotes && isTabbed();
    }

    void readHeader(size_t record)
    {
        std::set<std::string> seen;
        for (const std::string &cell : cellsOf(record)) {
            m_header.emplace_back(trimmed(cell));
            if (m_header.back().empty()) {
                m_header.back() = filled("%1 %2", unnamedColumn, m_header.size() - 1);
                continue;
            }
            m_namedColumns = m_header.size();
            if (!seen.insert(columnKey(cell)).second || m_header.size() > maxJsonKeys)
                throw badInput(tr("The header has the column %1 twice, or has too many columns.", inQuotes(cell)),
                               place(record), tr("Give each column its own name in the first row."));
        }
    }

    CsvDialect m_dialect;
    CsvRecord m_header;
    size_t m_namedColumns = 0; ///< up to the last that has a name
};

} // namespace

std::unique_ptr<RowSource> openTableRows(TextFile text, const RowOptions &options)
{
    return std::make_unique<TableRows>(std::move(text), options);
}

} // namespace luthier
