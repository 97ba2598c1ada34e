#pragma once

#include "core/data/sampler.h"
#include "core/data/survey.h"
#include "core/hub/hubclient.h"
#include "core/recipe/recipe.h"

namespace luthier {

/// How much of the data to look at.
struct DataExtent {
    /// Of a larger dataset only the start is read, and one on the Hub is not downloaded.
    uint64_t wholeUpToBytes = UINT64_MAX;
    size_t maxRows = SIZE_MAX;
};

struct PlannedDataset {
    std::string location;
    std::unique_ptr<const Dataset> dataset;
    std::vector<RowSummary> rows; ///< of the rows that were looked at
};

/// The data of a run, with every row checked.
struct DataPlan {
    std::vector<PlannedDataset> datasets;         ///< those of data.train, then those of data.eval
    std::vector<std::vector<uint32_t>> trainRows; ///< for each of the first, the rows to train on
    std::vector<RowRef> evalRows;
    bool isWhole = true;

    Example example(RowRef row) const { return datasets[row.dataset].dataset->example(row.row); }
    std::string place(RowRef row) const { return datasets[row.dataset].dataset->place(row.row); }
    size_t trainRowCount() const;
    /// Covers the tokens and masks of all rows in use, and so also the tokenizer and the template.
    std::string fingerprint() const;
    /// One line for each issue that some rows have, with the first of them.
    std::vector<std::string> describeHealth() const;
};

/// Writes what it settles into `recipe`. Refuses data that leaves nothing to train or evaluate on.
DataPlan planData(Recipe &recipe, const std::shared_ptr<const ChatFormat> &format, int64_t vocabularySize,
                  const DataExtent &extent, HubClient &hub);

/// The columns that a recipe names.
Columns columnsOf(const Recipe &recipe);

} // namespace luthier
