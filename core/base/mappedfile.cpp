#include "core/base/mappedfile.h"

#include "core/base/disk.h"

#include <cerrno>
#include <sys/mman.h>
#include <unistd.h>

namespace luthier {
namespace {

Error writtenTo(const fs::path &path)
{
    return badInput(tr("This file was written to while it was in use."), path,
                    tr("Put it back as it was, and try again."));
}

} // namespace

MappedFile::MappedFile(const File &file)
    : m_file(std::make_shared<const File>(file.duplicate()))
    , m_version(fileVersion(file))
    , m_size(file.size())
{
    if (m_size == 0)
        return;
    void *address = ::mmap(nullptr, m_size, PROT_READ, MAP_PRIVATE, file.descriptor(), 0);
    if (address == MAP_FAILED)
        throw fileError(errno, file.path());
    m_start.reset(static_cast<const char *>(address),
                  [size = m_size](const char *start) { ::munmap(const_cast<char *>(start), size); });
}

bool MappedFile::holds(std::string_view part) const
{
    return reinterpret_cast<uintptr_t>(part.data()) - reinterpret_cast<uintptr_t>(m_start.get()) < m_size;
}

void MappedFile::copy(std::string_view part, char *target) const
{
    if (m_file->readAt(part.data() - m_start.get(), {target, part.size()}) < part.size())
        throw writtenTo(m_file->path());
}

void MappedFile::requireUnchanged() const
{
    if (fileVersion(*m_file) != m_version)
        throw writtenTo(m_file->path());
}

void MappedFile::release(std::string_view part)
{
    const auto page = static_cast<size_t>(::sysconf(_SC_PAGESIZE));
    const size_t lead = reinterpret_cast<uintptr_t>(part.data()) % page;
    ::madvise(const_cast<char *>(part.data() - lead), part.size() + lead, MADV_DONTNEED);
}

} // namespace luthier
