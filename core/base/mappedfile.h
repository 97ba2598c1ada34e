#pragma once

#include "core/base/file.h"

#include <memory>

namespace luthier {

/// A file's bytes as read-only memory, which stays in place until the last copy of this object is gone. The file may be
/// deleted or replaced meanwhile, but what is written into it shows.
class MappedFile
{
public:
    MappedFile() = default;
    explicit MappedFile(const File &file);

    std::string_view bytes() const { return {m_start.get(), m_size}; }
    bool holds(std::string_view part) const;
    /// Reads a part of bytes() from the file. Reading the mapping would take memory, also for the part's neighbours.
    void copy(std::string_view part, char *target) const;
    /// Refuses a file that has been written into since it was mapped.
    void requireUnchanged() const;

    /// Gives back the memory that reading a part of some MappedFile took; it can still be read again.
    static void release(std::string_view part);

private:
    std::shared_ptr<const File> m_file;
    std::string m_version;
    std::shared_ptr<const char> m_start;
    size_t m_size = 0;
};

} // namespace luthier
