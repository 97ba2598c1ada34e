#pragma once

#include "core/data/packing.h"
#include "core/data/sampler.h"
#include "core/hub/hubclient.h"
#include "core/model/modelconfig.h"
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
    /// In pre-training. A RowRef into this dataset then counts its blocks.
    std::optional<Packing> packing;

    size_t exampleCount() const { return packing ? packing->size() : rows.size(); }
    uint64_t hash(size_t index) const { return packing ? packing->hash(index) : rows[index].hash; }
};

/// The data of a run, with every row checked.
struct DataPlan {
    std::vector<PlannedDataset> datasets;         ///< those of data.train, then those of data.eval
    std::vector<std::vector<uint32_t>> trainRows; ///< for each of the first, the rows to train on
    std::vector<RowRef> evalRows;
    bool isWhole = true;

    /// Refuses a row that has changed since it was checked.
    Example example(RowRef row) const;
    std::string place(RowRef row) const;
    size_t trainRowCount() const;
    /// Covers the tokens and masks of all rows in use, and so also the tokenizer and the template.
    std::string fingerprint() const;
    /// One line for each issue that some rows have, with the first of them.
    std::vector<std::string> describeHealth() const;
};

/// Writes what it settles into `recipe`. Refuses data that leaves nothing to train or evaluate on.
DataPlan planData(Recipe &recipe, const std::shared_ptr<const ChatFormat> &format, const ModelConfig &model,
                  const DataExtent &extent, HubClient &hub);

/// Each part that a column can play, and its setting.
inline const std::array columnSettings{
    std::pair{&settings::promptColumn, &Columns::prompt},     std::pair{&settings::responseColumn, &Columns::response},
    std::pair{&settings::inputColumn, &Columns::input},       std::pair{&settings::systemColumn, &Columns::system},
    std::pair{&settings::messagesColumn, &Columns::messages}, std::pair{&settings::textColumn, &Columns::text},
    std::pair{&settings::chosenColumn, &Columns::chosen},     std::pair{&settings::rejectedColumn, &Columns::rejected}};

/// The columns that a recipe names.
Columns columnsOf(const Recipe &recipe);

/// How a recipe has its rows read. `watcher` is not kept.
DatasetOptions datasetOptionsOf(const Recipe &recipe, const Watcher &watcher);
/// Before the absolute path of data that lies on the host of a run already.
inline constexpr std::string_view hostScheme = "host://";

/// The files of a local, Hub or bucket location, downloaded if need be. Pins a Hub address in `location`.
std::vector<fs::path> fetchDataFiles(std::string &location, const char *defaultSplit, HubClient &hub);

} // namespace luthier
