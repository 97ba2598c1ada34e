#pragma once

#include "core/tasks/score/results.h"

namespace luthier {

struct TextTable {
    std::vector<std::string> headings;
    std::vector<std::vector<std::string>> rows;
};

/// One result of an evaluation, in words.
struct Figure {
    std::string label;
    std::string value;
    std::string interval; ///< empty for one row

    /// The value, and the interval in brackets.
    std::string describe() const { return interval.empty() ? value : tr("%1 (%2)", value, interval); }
};

std::vector<Figure> figuresOf(const EvalSummary &summary);
/// How many rows it is of: "200 of 3,080", or "40" if that was all.
std::string rowCountOf(const EvalSummary &summary);

/// Each label's figures, the worst first.
TextTable classesOf(const ClassReport &report);
TextTable confusionsOf(const ClassReport &report, size_t most = SIZE_MAX);

} // namespace luthier
