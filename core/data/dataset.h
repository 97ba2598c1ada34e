#pragma once

#include "core/data/encoder.h"
#include "core/data/rowimages.h"
#include "core/data/rows/joinedrows.h"

#include <mutex>
#include <unordered_set>

namespace luthier {

struct DatasetOptions {
    RowShape shape = RowShape::Replies;
    Columns columns; ///< as far as the user gave them
    /// In a mix, the given columns are meant for some of its datasets; the others' are guessed.
    bool columnsAreOptional = false;
    Columns likelyColumns;            ///< for a file whose own cannot be told
    std::vector<std::string> ignored; ///< columns, and fields of messages
    LengthLimits limits;
    bool skipInvalid = false;
    /// Refuses a right answer that replies could not be judged by.
    std::function<void(const std::string &)> checkAnswer;
    RowOptions reading;
};

/// The rows of some files as examples, numbered straight through. Each is read and encoded when it is asked for,
/// so there is no token cache to go stale. Safe to use from several threads.
class Dataset
{
public:
    Dataset(const DataFiles &files, std::shared_ptr<const ChatFormat> format, DatasetOptions options);
    Dataset(std::unique_ptr<RowSource> rows, std::shared_ptr<const ChatFormat> format, DatasetOptions options);

    size_t size() const { return m_rows.size(); }
    /// False if only the start of the data was read.
    bool isWhole() const { return m_rows.isWhole(); }
    const RowSource &rows() const { return m_rows; }

    /// A row's first sequence, or with the nextReply of one the sequence after it. A malformed row is an Error that
    /// names its file and line, or with skipInvalid an example marked Invalid.
    Example example(size_t row, size_t firstReply = 0) const;
    /// All of a row's sequences.
    std::vector<Example> examples(size_t row) const;
    /// Whether the rows are prompts with replies, and not plain text.
    bool hasQuestions() const;
    /// A row up to its last reply, which is the right answer. Errors have no place.
    std::pair<Sample, Question> question(size_t row) const;
    const LengthLimits &limits() const { return m_options.limits; }
    Message place(size_t row) const { return m_rows.place(row); }
    /// Those of the first file.
    const Columns &columns() const { return m_columns.front(); }
    /// Whether every file is read with these.
    bool hasOnlyColumns(const Columns &columns) const
    {
        return std::cmp_equal(std::ranges::count(m_columns, columns), m_columns.size());
    }

private:
    Columns columnsOf(const RowSource &rows) const;
    Example encode(size_t row, size_t firstReply) const;
    /// With paths of images that no longer depend on the file.
    Sample located(Sample sample, size_t file) const;
    /// Decodes each image the first time that it is seen, so that damage shows before training.
    void requireIntact(const ImageRuns &images) const;

    std::shared_ptr<const ChatFormat> m_format;
    DatasetOptions m_options;
    JoinedRows m_rows;
    std::vector<Columns> m_columns;      ///< of each file
    std::vector<ImageRoot> m_imageRoots; ///< the same
    mutable std::mutex m_mutex;
    mutable std::unordered_set<std::string> m_intactImages; ///< their digests
};

/// Options that find a table's header by the columns that `given` names, or by well-known ones.
RowOptions withColumnHints(RowOptions options, const Columns &given);

} // namespace luthier
