#pragma once

#include "core/data/rows/rowsource.h"

namespace luthier {

/// The rows of several files, or a slice of them, numbered straight through. However many files there are, only a few
/// are held open.
class JoinedRows : public RowSource
{
public:
    struct Position {
        size_t file;
        size_t row; ///< within it
    };

    JoinedRows(const DataFiles &files, RowOptions options);
    explicit JoinedRows(std::unique_ptr<RowSource> rows);

    size_t size() const override { return m_size; }
    Json row(size_t index) const override;
    Message place(size_t index) const override;
    bool isWhole() const override { return m_isWhole; }

    size_t fileCount() const { return m_files.size(); }
    const RowSource &file(size_t index) const { return *m_files[index]; }
    /// Where the paths in a file's rows start.
    const fs::path &folderOf(size_t index) const { return m_folders.at(index); }
    Position locate(size_t index) const;

private:
    std::vector<std::unique_ptr<RowSource>> m_files;
    std::vector<fs::path> m_folders;
    std::vector<size_t> m_starts; ///< of each file, before the slice
    size_t m_first = 0;
    size_t m_size = 0;
    bool m_isWhole = true;
};

} // namespace luthier
