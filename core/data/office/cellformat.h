#pragma once

#include <string>

namespace luthier {

/// What a spreadsheet's number format says that a number is.
struct CellFormat {
    bool hasDate = false;
    bool hasTime = false;
    bool isDuration = false;
    bool isPercent = false;
    size_t leastDigits = 0; ///< as of a postcode that starts with 0

    static CellFormat ofCode(std::string_view code);
    static CellFormat ofBuiltIn(int64_t id);

    /// Dates and times as ISO 8601 has them, and numbers to the 15 digits that a spreadsheet shows.
    std::string textOf(double value, bool countsFrom1904) const;
};

} // namespace luthier
