#pragma once

#include "core/base/file.h"
#include "core/tasks/compare/comparison.h"

namespace luthier {

/// An evaluation or a comparison that the window made. Its rows are in a file of JSON lines, with this record beside
/// it.
struct StoredResult {
    fs::path rowsFile;
    std::vector<std::string> references; ///< of its models, as far as they were recorded
    std::string task;                    ///< as the window words it in English
    std::string data;                    ///< a file's name, unless the task or the run has its own rows
    std::string thinking;                ///< on or off, if that was chosen
    Comparison comparison;               ///< of one model for an evaluation; without its rows
};

/// A name that is not taken, in a folder that exists.
fs::path newRowsFile();
void storeResult(const StoredResult &result);
void deleteResult(const StoredResult &result);
/// Its comparison, with each model's rows.
Comparison readWithRows(const StoredResult &result);
/// Newest first.
std::vector<StoredResult> listResults();

} // namespace luthier
