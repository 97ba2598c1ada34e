#include "core/base/mappedfile.h"

#include <cerrno>
#include <sys/mman.h>
#include <unistd.h>

namespace luthier {

MappedFile::MappedFile(const File &file)
    : m_size(file.size())
{
    if (m_size == 0)
        return;
    void *address = ::mmap(nullptr, m_size, PROT_READ, MAP_PRIVATE, file.descriptor(), 0);
    if (address == MAP_FAILED)
        throw fileError(errno, file.path());
    m_start.reset(static_cast<const char *>(address),
                  [size = m_size](const char *start) { ::munmap(const_cast<char *>(start), size); });
}

void MappedFile::release(std::string_view part)
{
    const auto page = static_cast<size_t>(::sysconf(_SC_PAGESIZE));
    const size_t lead = reinterpret_cast<uintptr_t>(part.data()) % page;
    ::madvise(const_cast<char *>(part.data() - lead), part.size() + lead, MADV_DONTNEED);
}

} // namespace luthier
