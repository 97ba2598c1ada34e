#pragma once

#include "core/base/json.h"
#include "core/data/rows/datafiles.h"

#include <memory>

namespace luthier {

constexpr uint64_t maxRowBytes = uint64_t{16} << 20;
constexpr size_t maxRowsInFile = 100'000'000; ///< their index is held in memory
/// With its number from 0, the name of a table's column whose header is blank. Pandas calls it the same.
constexpr std::string_view unnamedColumn = "Unnamed:";

/// The rows of one file, by number. Only an index of offsets is held in memory. Safe to use from several threads.
class RowSource
{
public:
    virtual ~RowSource() = default;

    virtual size_t size() const = 0;
    /// An object of column to value. A malformed row is an Error without a place.
    virtual Json row(size_t index) const = 0;
    /// "FILE, line N"
    virtual Message place(size_t index) const = 0;
    /// False if only the start of the file was read.
    virtual bool isWhole() const = 0;
    /// Whether the rows are stretches of one text.
    virtual bool runsOn() const { return false; }
    /// Gives up its file descriptor. A scratch copy moves to the end of `spool`, which is made if need be.
    virtual void closeFile(std::shared_ptr<File> & /*spool*/) {}
};

struct RowOptions {
    bool startOnly = false;         ///< read just the first few megabytes, for a preview
    bool asOneText = false;         ///< plain text is not parted into paragraphs
    std::string encoding = "UTF-8"; ///< of text without a byte-order mark
    /// Tells a column's name from a title above a table's header.
    std::function<bool(const std::string &)> isKnownColumn;
    NoticeSink notice;
    StopCheck stopRequested;
};

/// Opens JSONL, JSON, CSV, TSV, XLSX, Parquet or plain text, also compressed with gzip or zstd.
std::unique_ptr<RowSource> openRows(const fs::path &path, const RowOptions &options);

/// For DataFiles::imageFolder. A row has an "image", and the "caption" beside it or else its folder's name as "label".
std::unique_ptr<RowSource> openImageRows(const DataFiles &files);

/// Made-up words in the one column "text", the same every time.
std::unique_ptr<RowSource> syntheticRows(size_t rows, size_t wordsPerRow);

/// Column names are compared without regard to case or the spaces around them.
std::string columnKey(std::string_view name);

} // namespace luthier
