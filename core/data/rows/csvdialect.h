#pragma once

#include "core/data/rows/rowsource.h"

namespace luthier {

struct CsvDialect {
    char separator = ',';
    size_t headerRecord = 0; ///< how many records come before the header: a title, or Excel's "sep=" line
    bool padsCells = false;  ///< a space follows every separator, as in the header, and is no part of the cell
    /// Its writer left quotation marks in text as they were, so those that enclose nothing special are text too.
    bool hasBareQuotes = false;
};

using CsvRecord = std::vector<std::string>;

struct CsvRead {
    CsvRecord cells;
    size_t length = 0;         ///< without the line break
    bool reachedEnd = false;   ///< more text could change it
    bool hasBareQuote = false; ///< a cell starts with a quotation mark, but is not quoted
    bool isUnclosed = false;   ///< and that mark has no partner on its line
};

/// The first record of some text. A cell is quoted only if all of it is, as in RFC 4180. Any other stays as written.
CsvRead readCsvRecord(std::string_view text, const CsvDialect &dialect);
size_t filledCells(const CsvRecord &record);

constexpr std::string_view usualSeparators = "\t,;|";

/// Worked out from the first records of a file, whose line breaks are LF.
CsvDialect detectCsvDialect(std::string_view start, const RowOptions &options,
                            std::string_view separators = usualSeparators);
/// Whether a file that is named as plain text starts like a table, as Excel's "Unicode Text" does.
bool startsLikeTable(std::string_view start, const RowOptions &options);

} // namespace luthier
