#pragma once

#include "core/data/packing.h"
#include "core/data/sampler.h"
#include "core/model/modelconfig.h"
#include "core/tasks/plan/datasource.h"

namespace luthier {

/// How much of the data to look at, and for what.
struct DataExtent {
    /// Of a larger dataset only the start is read, and one on the Hub is not downloaded.
    uint64_t wholeUpToBytes = UINT64_MAX;
    size_t maxRows = SIZE_MAX;
    int64_t longestThatFits = INT64_MAX; ///< in the memory; it bounds data.max_length: auto
    const char *split = "train";         ///< what data.train takes of a folder or a Hub dataset
    bool onlyShows = false;              ///< too many long rows are then DataPlan::lengthProblem, not a refusal
};

/// Its examples are numbered like its rows. After those come the sequences of rows that are split into several.
struct PlannedDataset : Survey {
    std::string location;
    DataFiles files;
    std::unique_ptr<const Dataset> dataset;
    /// In pre-training. The examples are then its blocks, and so are the rows of usableRows() and sample().
    std::optional<Packing> packing;

    std::vector<uint32_t> usableRows() const;
    /// What tells a row in a sample: see rowsample.h.
    uint64_t sampleKey(uint32_t row) const;
    /// Some of the usable rows, in file order. They are `among` those, in rising order, if any are given.
    std::vector<uint32_t> sample(size_t count, const std::vector<uint32_t> &among = {}) const;

    /// The examples that a usable row gives.
    std::vector<uint32_t> indicesOf(uint32_t row) const;
    /// Null unless the example is one of several of its row.
    const SequenceSummary *sequenceAt(uint32_t index) const;
    uint32_t rowOf(uint32_t index) const { return sequenceAt(index) ? sequenceAt(index)->row : index; }
    uint64_t hash(uint32_t index) const;
};

/// The data of a run, with every row checked. A RowRef names an example.
struct DataPlan {
    std::shared_ptr<const ChatFormat> format;     ///< with the recipe's options, as the rows are read with it
    std::vector<PlannedDataset> datasets;         ///< those of data.train, then those of data.eval
    std::vector<std::vector<uint32_t>> trainRows; ///< for each of the first, the examples to train on
    std::vector<RowRef> evalRows;
    size_t evalRowsAvailable = 0; ///< the rows that those are a sample of
    bool isWhole = true;
    std::optional<Error> lengthProblem;

    /// Refuses a row that has changed since it was checked.
    Example example(RowRef row) const;
    /// All that one row gives.
    std::vector<Example> examplesOf(RowRef row) const;
    /// In tokens, before any cut.
    size_t length(RowRef row) const;
    Message place(RowRef row) const;
    /// The first row that is in use and has any.
    std::optional<RowRef> firstWithImages() const;
    bool hasImages() const { return firstWithImages().has_value(); }
    size_t trainRowCount() const;
    /// The rows that evalRows come from.
    std::vector<RowRef> rowsEvaluated() const;
    size_t evalRowCount() const { return rowsEvaluated().size(); }
    std::vector<fs::path> files() const;
    /// Covers the tokens and masks of all rows in use, and so also the tokenizer and the template.
    std::string fingerprint() const;
    /// The fingerprint that these rows have in a run of format 1, which evaluated the first rows of data.eval and
    /// trained on rows that are among them too.
    std::string formerFingerprint() const;
    /// One line for each issue that some rows have, with the first of them, and for all that is skipped or ignored.
    std::vector<Message> describeHealth() const;
};

/// Writes what it settles into `recipe`. Refuses data that leaves nothing to train or evaluate on, and a length that
/// nobody chose if it cuts or loses over 2% of the rows.
DataPlan planData(Recipe &recipe, const std::shared_ptr<const ChatFormat> &format, const ModelConfig &model,
                  const DataExtent &extent, HubClient &hub);

} // namespace luthier
