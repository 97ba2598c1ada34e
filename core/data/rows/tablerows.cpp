#include "core/base/strings.h"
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
    {
        const CsvDialect dialect = detectCsvDialect(withUnixLines(text().file.readAt(0, 262144)), options);
        m_separator = dialect.separator;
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
                               m_separator == '\t' ? tr("a tab") : inQuotes({&m_separator, 1})));
        };
        Json row = Json::object();
        for (size_t i = 0; i < cells.size(); ++i) {
            if (i >= m_namedColumns && !trimmed(cells[i]).empty())
                throw miscounted();
            if (i < m_namedColumns && !m_header[i].empty()) // the names differ, and row[name] would search them all
                row.get_ref<Json::object_t &>().emplace_back(m_header[i], cells[i]);
        }
        if (cells.size() < m_namedColumns)
            throw miscounted();
        return row;
    }

private:
    CsvRecord cellsOf(size_t index) const
    {
        const auto records = parseCsv(withUnixLines(textOf(index)), m_separator);
        return records.empty() ? CsvRecord() : records[0];
    }

    void indexRecords(const RowOptions &options)
    {
        CsvScanner scanner(m_separator);
        uint64_t begin = 0;
        uint32_t firstLine = 1;
        bool hasText = false;
        scan(options.stopRequested, [&](char byte, uint64_t offset, uint32_t line) {
            firstLine = offset == begin ? line : firstLine;
            const CsvScanner::Meaning meaning = scanner.next(byte);
            hasText = hasText || (meaning == CsvScanner::Meaning::Text && !isBlank(byte));
            if (meaning != CsvScanner::Meaning::RecordEnd)
                return;
            if (std::exchange(hasText, false))
                addRow(begin, offset, firstLine);
            begin = offset + 1;
        });
        if (text().isCut)
            return;
        if (scanner.isInQuotes())
            throw badInput(tr("A quotation mark in this row is never closed."), placeOfLine(firstLine),
                           tr("Close it, and double any mark that is part of the text."));
        if (hasText)
            addRow(begin, text().file.size(), firstLine);
    }

    void readHeader(size_t record)
    {
        std::set<std::string> seen;
        for (const std::string &cell : cellsOf(record)) {
            m_header.emplace_back(trimmed(cell));
            if (m_header.back().empty())
                continue;
            m_namedColumns = m_header.size();
            if (!seen.insert(columnKey(cell)).second || m_header.size() > maxJsonKeys)
                throw badInput(tr("The header has the column %1 twice, or has too many columns.", inQuotes(cell)),
                               place(record), tr("Give each column its own name in the first row."));
        }
    }

    char m_separator = ',';
    CsvRecord m_header;
    size_t m_namedColumns = 0; ///< up to the last that has a name
};

} // namespace

std::unique_ptr<RowSource> openTableRows(TextFile text, const RowOptions &options)
{
    return std::make_unique<TableRows>(std::move(text), options);
}

} // namespace luthier
