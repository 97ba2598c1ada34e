#pragma once

#include "core/data/encoder.h"
#include "core/data/rows/rowsource.h"

namespace luthier {

struct DatasetOptions {
    Task task = Task::Imitate;
    Columns columns; ///< as far as the user gave them
    /// In a mix, the given columns are meant for some of its datasets; the others' are guessed.
    bool columnsAreOptional = false;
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
    Dataset(const std::vector<fs::path> &files, std::shared_ptr<const ChatFormat> format, DatasetOptions options);
    Dataset(std::unique_ptr<RowSource> rows, std::shared_ptr<const ChatFormat> format, DatasetOptions options);

    size_t size() const { return m_size; }
    /// False if only the start of the data was read.
    bool isWhole() const { return m_isWhole; }

    /// A malformed row is an Error that names its file and line, or with skipInvalid an example marked Invalid.
    Example example(size_t row) const;
    std::string place(size_t row) const;
    /// Those of the first file.
    const Columns &columns() const { return m_parts.front().columns; }
    /// Whether every file is read with these.
    bool hasOnlyColumns(const Columns &columns) const
    {
        return std::ranges::all_of(m_parts, [&](const Part &part) { return part.columns == columns; });
    }

private:
    struct Part {
        std::unique_ptr<RowSource> rows;
        size_t firstRow;
        Columns columns;
    };

    Columns columnsOf(const RowSource &rows) const;
    const Part &partOf(size_t row) const;
    Example encode(const Part &part, size_t index) const;

    std::shared_ptr<const ChatFormat> m_format;
    DatasetOptions m_options;
    std::vector<Part> m_parts;
    size_t m_size = 0;
    bool m_isWhole = true;
};

/// Options that find a table's header by the columns that `given` names, or by well-known ones.
RowOptions withColumnHints(RowOptions options, const Columns &given);

} // namespace luthier
