#pragma once

#include "core/data/rows/rowsource.h"

namespace luthier {

/// Follows RFC 4180's quoting a byte at a time. A quotation mark inside an unquoted cell is ordinary text.
class CsvScanner
{
public:
    enum class Meaning { Text, Quoting, CellEnd, RecordEnd };

    explicit CsvScanner(char separator);

    Meaning next(char byte);
    bool isInQuotes() const { return m_state == State::Quoted; }

private:
    enum class State { CellStart, Unquoted, Quoted, AfterQuote };

    char m_separator;
    State m_state = State::CellStart;
};

using CsvRecord = std::vector<std::string>;

/// The records of some text whose line breaks are LF. Records of only blank cells are left out.
std::vector<CsvRecord> parseCsv(std::string_view text, char separator);

struct CsvDialect {
    char separator;
    size_t headerRecord; ///< how many records come before the header: a title, or Excel's "sep=" line
};

/// Worked out from the first records of a file.
CsvDialect detectCsvDialect(std::string_view start, const RowOptions &options);

} // namespace luthier
