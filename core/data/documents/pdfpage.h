#pragma once

#include "core/base/json.h"

// What luthier-pdf prints: a JSON line for each page. It is a program of its own so that a damaged file can neither
// crash nor hang the one that asks, and so that no other command waits for Poppler to load.
namespace luthier {

/// In points, from the top left.
struct PdfLine {
    std::string text;
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;
    double size = 0;
    bool isBold = false;
};

struct PdfPage {
    double height = 0;
    std::vector<PdfLine> lines; ///< in reading order
    std::string fault;          ///< Poppler's first complaint
};

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PdfLine, text, left, top, right, bottom, size, isBold)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PdfPage, height, lines, fault)

constexpr int maxPdfPages = 10'000;

enum class PdfOutcome { Read = 0, Damaged = 3, Encrypted = 4, TooLong = 5 };

} // namespace luthier
