#pragma once

#include "core/tasks/compare/comparison.h"
#include "core/tasks/score/figures.h"

namespace luthier {

// A comparison, put into words once for the terminal, the window and the report.

/// Each model's scores, and how they differ from the first model's. No rows without an evaluation.
TextTable scoresOf(const Comparison &comparison);
/// The settings in which the models' runs differ.
TextTable settingsOf(const Comparison &comparison);

/// A row of the data on which a model did better or worse than the first.
struct ChangedRow {
    std::string model;
    std::string verdict;
    int64_t row;
    std::string text;
    std::vector<std::pair<std::string, std::string>> sections; ///< headings with their texts; both answers among them
};
std::vector<ChangedRow> changedRowsOf(const Comparison &comparison);

std::vector<Movement> movementsOf(const Comparison &comparison);
std::string formatMovement(double share);

} // namespace luthier
