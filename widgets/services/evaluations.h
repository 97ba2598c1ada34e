#pragma once

#include "core/tasks/score/results.h"

namespace luthier {

/// An evaluation that the window made. Its rows are in a file of JSON lines, with this record beside it.
struct StoredEvaluation {
    fs::path rowsFile;
    std::string model; ///< these two as the window words them in English
    std::string task;
    EvalSummary summary;
    std::string data;     ///< a file's name, unless the task has its own rows
    std::string thinking; ///< on or off, if that was chosen
};

/// A name that is not taken, in a folder that exists.
fs::path newRowsFile();
void storeEvaluation(const StoredEvaluation &evaluation);
void deleteEvaluation(const StoredEvaluation &evaluation);
std::vector<EvaluatedRow> readEvaluatedRows(const fs::path &rowsFile);
/// Newest first.
std::vector<StoredEvaluation> listEvaluations();

} // namespace luthier
