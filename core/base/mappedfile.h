#pragma once

#include "core/base/file.h"

#include <memory>

namespace luthier {

/// A file's bytes as read-only memory, which stays in place until the last copy of this object is gone.
class MappedFile
{
public:
    MappedFile() = default;
    explicit MappedFile(const File &file);

    std::string_view bytes() const { return {m_start.get(), m_size}; }

    /// Gives back the memory that reading a part of some MappedFile took; it can still be read again.
    static void release(std::string_view part);

private:
    std::shared_ptr<const char> m_start;
    size_t m_size = 0;
};

} // namespace luthier
