#include "core/data/rows/csvdialect.h"

#include "core/base/strings.h"

#include <algorithm>
#include <map>

namespace luthier {
namespace {

/// The records of some text whose line breaks are LF. Records of only blank cells are left out.
std::vector<CsvRecord> parseCsv(std::string_view text, char separator)
{
    std::vector<CsvRecord> records;
    while (!text.empty()) {
        CsvRead read = readCsvRecord(text, {separator});
        text.remove_prefix(std::min(text.size(), read.length + 1));
        if (filledCells(read.cells) > 0)
            records.push_back(std::move(read.cells));
    }
    return records;
}

size_t knownCells(const CsvRecord &record, const RowOptions &options)
{
    return options.isKnownColumn ? std::ranges::count_if(record, options.isKnownColumn) : 0;
}

/// The first quotation mark from `position` on that is not doubled.
size_t closingQuote(std::string_view text, size_t position)
{
    while ((position = text.find('"', position)) != text.npos && text.substr(position, 2) == "\"\"")
        position += 2;
    return position;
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

CsvRead readCsvRecord(std::string_view text, const CsvDialect &dialect)
{
    const std::string enders{dialect.separator, '\n', '\r'};
    // People type spaces around a quoted cell, but between tabs a space is always text.
    const auto pastSpaces = [&](size_t position) {
        return dialect.separator == '\t' ? position : std::min(text.size(), text.find_first_not_of(' ', position));
    };
    const auto cellEnd = [&](size_t position) { return std::min(text.size(), text.find_first_of(enders, position)); };
    CsvRead read;
    for (size_t begin = 0;; begin = read.length + 1) {
        const size_t open = pastSpaces(begin);
        std::optional<std::string_view> quoted;
        if (text.substr(open).starts_with('"')) {
            const size_t close = closingQuote(text, open + 1);
            const size_t after = close == text.npos ? text.size() : pastSpaces(close + 1);
            const std::string_view inside = text.substr(open + 1, close - open - 1);
            read.reachedEnd |= after == text.size();
            if (close == text.npos || (after < text.size() && enders.find(text[after]) == enders.npos)) {
                read.hasBareQuote = true;
                read.isUnclosed |= close == text.npos || inside.find_first_of("\r\n") != inside.npos;
            } else if (!dialect.hasBareQuotes || inside.find_first_of(enders + '"') != inside.npos) {
                quoted = inside;
                read.length = after;
            }
        }
        if (quoted) {
            read.cells.push_back(replaceAll(*quoted, "\"\"", "\""));
        } else {
            const size_t start = dialect.padsCells && begin > 0 ? open : begin;
            read.length = cellEnd(start);
            read.cells.emplace_back(text.substr(start, read.length - start));
        }
        read.reachedEnd |= read.length == text.size();
        if (read.length == text.size() || text[read.length] != dialect.separator)
            return read;
    }
}

size_t filledCells(const CsvRecord &record)
{
    return std::ranges::count_if(record, [](const std::string &cell) { return !trimmed(cell).empty(); });
}

CsvDialect detectCsvDialect(std::string_view start, const RowOptions &options, std::string_view separators)
{
    constexpr size_t maxTitleRecords = 20;
    const std::string_view content = start.substr(std::min(start.size(), start.find_first_not_of("\n\"")));
    // One byte of a longer character would part other characters in the middle.
    const bool isDeclared = asciiLower(content.substr(0, 4)) == "sep=" && content.size() > 4
                            && static_cast<unsigned char>(content[4]) < 0x80;

    // The right separator gives a header with known names, and the same number of cells in most records.
    CsvDialect best{isDeclared ? content[4] : ',', isDeclared ? size_t{1} : 0};
    std::pair<size_t, size_t> bestScore{0, 0};
    for (const char separator : isDeclared ? content.substr(4, 1) : separators) {
        const std::vector<CsvRecord> records = parseCsv(start, separator);
        const auto [width, regularRecords] = commonWidth(records);
        bool sawHeader = false;
        for (size_t index = isDeclared ? 1 : 0; index < std::min(records.size(), maxTitleRecords); ++index) {
            const CsvRecord &record = records[index];
            const size_t known = knownCells(record, options);
            const bool couldBeHeader = record.size() == width && filledCells(record) * 2 > width;
            const std::pair<size_t, size_t> score{known, couldBeHeader && width > 1 ? regularRecords : 0};
            // Below a likely header, one cell that holds a word like "text" is data, not a better header.
            const bool isCandidate = known > 1 || (!sawHeader && (couldBeHeader || known == filledCells(record)));
            sawHeader = sawHeader || (couldBeHeader && width > 1);
            if (isCandidate && score > bestScore) {
                bestScore = score;
                const auto isPadded = [](const std::string &cell) { return cell.starts_with(' '); };
                best = {separator, index, record.size() > 1 && std::all_of(record.begin() + 1, record.end(), isPadded)};
            }
        }
    }
    return best;
}

bool startsLikeTable(std::string_view start, const RowOptions &options)
{
    const CsvDialect dialect = detectCsvDialect(start, options);
    const std::vector<CsvRecord> records = parseCsv(start, dialect.separator);
    if (records.size() < dialect.headerRecord + 2)
        return false;
    const CsvRecord &header = records[dialect.headerRecord];
    const size_t known = knownCells(header, options);
    const bool isTabbed = dialect.separator == '\t';
    if (known > 1 && (isTabbed || (dialect.headerRecord == 0 && known == header.size())))
        return true;
    // Without two known names it takes tabs in every line; the last may be cut. Pre-training takes such text as it is.
    const auto isRegular = [&](const CsvRecord &record) { return record.size() == header.size(); };
    return isTabbed && header.size() > 1 && filledCells(header) == header.size() && (known > 0 || !options.asOneText)
           && isRegular(records[1]) && std::all_of(records.begin(), records.end() - 1, isRegular);
}

} // namespace luthier
