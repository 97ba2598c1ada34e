#include "core/data/rows/csvdialect.h"

#include "core/base/strings.h"

#include <algorithm>
#include <map>

namespace luthier {
namespace {

size_t filledCells(const CsvRecord &record)
{
    return std::ranges::count_if(record, [](const std::string &cell) { return !trimmed(cell).empty(); });
}

/// The commonest number of cells in a record, and how many records have it.
std::pair<size_t, size_t> commonWidth(const std::vector<CsvRecord> &records)
{
    std::map<size_t, size_t> counts;
    std::pair<size_t, size_t> best{1, 0};
    for (const CsvRecord &record : records) {
        if (const size_t count = ++counts[record.size()]; count >= best.second)
            best = {record.size(), count};
    }
    return best;
}

} // namespace

CsvScanner::CsvScanner(char separator)
    : m_separator(separator)
{
}

CsvScanner::Meaning CsvScanner::next(char byte)
{
    if (m_state == State::Quoted) {
        m_state = byte == '"' ? State::AfterQuote : State::Quoted;
        return byte == '"' ? Meaning::Quoting : Meaning::Text;
    }
    if (byte == m_separator || byte == '\n' || byte == '\r') {
        m_state = State::CellStart;
        return byte == m_separator ? Meaning::CellEnd : Meaning::RecordEnd;
    }
    if (byte == '"' && m_state != State::Unquoted) // opens the cell, or is the second of a doubled mark
        return std::exchange(m_state, State::Quoted) == State::CellStart ? Meaning::Quoting : Meaning::Text;
    if (byte == ' ' && m_state != State::Unquoted) // typed after a separator or a closing mark
        return Meaning::Quoting;
    m_state = State::Unquoted;
    return Meaning::Text;
}

std::vector<CsvRecord> parseCsv(std::string_view text, char separator)
{
    std::vector<CsvRecord> records{{""}};
    CsvScanner scanner(separator);
    for (const char byte : text) {
        const CsvScanner::Meaning meaning = scanner.next(byte);
        if (meaning == CsvScanner::Meaning::Text)
            records.back().back() += byte;
        else if (meaning == CsvScanner::Meaning::CellEnd)
            records.back().emplace_back();
        else if (meaning == CsvScanner::Meaning::RecordEnd)
            records.push_back({""});
    }
    std::erase_if(records, [](const CsvRecord &record) { return filledCells(record) == 0; });
    return records;
}

CsvDialect detectCsvDialect(std::string_view start, const RowOptions &options)
{
    constexpr size_t maxTitleRecords = 20;
    const std::string_view content = start.substr(std::min(start.size(), start.find_first_not_of("\n\"")));
    const bool isDeclared = asciiLower(content.substr(0, 4)) == "sep=" && content.size() > 4;

    // The right separator gives a header with known names, and the same number of cells in most records.
    CsvDialect best{isDeclared ? content[4] : ',', isDeclared ? size_t{1} : 0};
    std::pair<size_t, size_t> bestScore{0, 0};
    for (const char separator : isDeclared ? content.substr(4, 1) : std::string_view("\t,;|")) {
        const std::vector<CsvRecord> records = parseCsv(start, separator);
        const auto [width, regularRecords] = commonWidth(records);
        bool sawHeader = false;
        for (size_t index = isDeclared ? 1 : 0; index < std::min(records.size(), maxTitleRecords); ++index) {
            const CsvRecord &record = records[index];
            const size_t known = options.isKnownColumn ? std::ranges::count_if(record, options.isKnownColumn) : 0;
            const bool couldBeHeader = record.size() == width && filledCells(record) * 2 > width;
            const std::pair<size_t, size_t> score{known, couldBeHeader && width > 1 ? regularRecords : 0};
            // Below a likely header, one cell that holds a word like "text" is data, not a better header.
            const bool isCandidate = known > 1 || (!sawHeader && (couldBeHeader || known == filledCells(record)));
            sawHeader = sawHeader || (couldBeHeader && width > 1);
            if (isCandidate && score > bestScore) {
                bestScore = score;
                best = {separator, index};
            }
        }
    }
    return best;
}

} // namespace luthier
