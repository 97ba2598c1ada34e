#pragma once

#include "core/tasks/compare/comparison.h"

namespace luthier {

/// One row of the data, with what each model made of it.
struct AnswerRow {
    int64_t row = 0;
    std::string prompt; ///< or the whole text, where no question was asked
    std::string answer;
    std::vector<std::optional<EvaluatedRow>> results; ///< by model; one may have had to leave the row out
};

/// In the order of the data.
std::vector<AnswerRow> answerRowsOf(const Comparison &comparison);

/// Whether the reply was right, or was preferred by the judge. Nothing if it was not judged, or tied.
std::optional<bool> isFavoured(const EvaluatedRow &result);

/// With each model's answer, verdict and loss as columns.
std::string answersCsv(const Comparison &comparison);

/// A JSON line for each model and row, which is that of "eval --out" with the model's label and place.
std::string answerLines(const Comparison &comparison);
/// Gives one such line back to its model. One without a place is the first model's.
void takeAnswerLine(Comparison &comparison, const Json &line);

} // namespace luthier
