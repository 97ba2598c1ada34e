#include "core/data/rows/joinedrows.h"

#include <span>

#include <algorithm>

namespace luthier {

JoinedRows::JoinedRows(const DataFiles &files, RowOptions options)
{
    constexpr size_t maxOpenFiles = 3; // a recipe may list 256 locations
    options.startOnly = options.startOnly && files.slice.empty();
    std::shared_ptr<File> spool;
    const bool areImages = !files.imageFolder.empty();
    for (const fs::path &path : std::span(files.paths).last(areImages ? 1 : files.paths.size())) {
        std::unique_ptr<RowSource> rows = areImages ? openImageRows(files) : openRows(path, options);
        if (rows->size() == 0 && !rows->isWhole()) { // its first row is larger than a preview
            RowOptions whole = options;
            whole.startOnly = false;
            rows = openRows(path, whole);
        }
        if (rows->size() == 0) {
            if (m_files.empty() && &path == &files.paths.back())
                throw badInput(tr("This file has no rows."), path, tr("Choose a file with examples in it."));
            if (options.notice)
                options.notice(tr("%1 has no rows.", path));
            continue;
        }
        if (m_files.size() >= maxOpenFiles)
            rows->closeFile(spool);
        m_starts.push_back(std::exchange(m_size, m_size + rows->size()));
        m_isWhole = rows->isWhole() && (!options.startOnly || &path == &files.paths.back());
        m_files.push_back(std::move(rows));
        m_folders.push_back(fs::absolute(areImages ? files.imageFolder : fs::absolute(path).parent_path()));
        if (options.startOnly)
            break;
    }
    const auto [first, end] = rowsOfSlice(files.slice, m_size);
    if (first == end)
        throw badInput(tr("The slice %1 holds none of the %2 rows.", files.slice, m_size), files.paths.front(),
                       tr("Widen it."));
    m_first = first;
    m_size = end - first;
}

JoinedRows::JoinedRows(std::unique_ptr<RowSource> rows)
    : m_starts{0}
    , m_size(rows->size())
{
    m_files.push_back(std::move(rows));
}

JoinedRows::Position JoinedRows::locate(size_t index) const
{
    const size_t file = std::ranges::upper_bound(m_starts, m_first + index) - m_starts.begin() - 1;
    return {file, m_first + index - m_starts[file]};
}

Json JoinedRows::row(size_t index) const
{
    const Position at = locate(index);
    return m_files[at.file]->row(at.row);
}

Message JoinedRows::place(size_t index) const
{
    const Position at = locate(index);
    return m_files[at.file]->place(at.row);
}

} // namespace luthier
