#include "core/base/file.h"

#include "core/base/error.h"
#include "core/base/system.h"
#include "core/base/units.h"

#include <cerrno>
#include <chrono>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <thread>
#include <unistd.h>
#include <utility>

namespace luthier {
namespace {

int openDescriptor(const fs::path &path, int flags)
{
    const int descriptor = ::open(path.c_str(), flags | O_CLOEXEC, flags & O_EXCL ? 0600 : 0666);
    if (descriptor < 0)
        throw fileError(errno, path);
    return descriptor;
}

int openFlags(File::Mode mode)
{
    // O_NONBLOCK does nothing to a regular file, and keeps a pipe from hanging open() before it is refused.
    if (mode == File::Mode::Read)
        return O_RDONLY | O_NONBLOCK;
    return O_RDWR | O_CREAT | (mode == File::Mode::Append ? O_APPEND : mode == File::Mode::Private ? O_EXCL : O_TRUNC);
}

struct flock wholeFileLock()
{
    struct flock lock{};
    lock.l_type = F_WRLCK;
    lock.l_whence = SEEK_SET;
    return lock;
}

struct stat statusOf(const File &file)
{
    struct stat status{};
    if (::fstat(file.descriptor(), &status) != 0)
        throw fileError(errno, file.path());
    return status;
}

} // namespace

File::File(fs::path path, Mode mode)
    : File(std::move(path), -1)
{
    m_descriptor = openDescriptor(m_path, openFlags(mode));
    const mode_t type = statusOf(*this).st_mode;
    if (S_ISDIR(type))
        throw fileError(EISDIR, m_path);
    if (!S_ISREG(type))
        throw badInput(tr("This is a pipe or a device, not a file."), m_path, tr("Save it as a file first."));
}

File::File(fs::path path, int descriptor)
    : m_path(std::move(path))
    , m_descriptor(descriptor)
{
}

File File::temporary()
{
    // Not /tmp, which is often held in memory: a scratch file can be as large as a dataset.
    std::string path = environment("TMPDIR").value_or("/var/tmp") + "/luthier-XXXXXX";
    const int descriptor = ::mkostemp(path.data(), O_CLOEXEC);
    if (descriptor < 0)
        throw fileError(errno, path);
    ::unlink(path.c_str());
    return {path, descriptor};
}

File::File(File &&other) noexcept
    : m_path(std::move(other.m_path))
    , m_descriptor(std::exchange(other.m_descriptor, -1))
{
}

File &File::operator=(File &&other) noexcept
{
    std::swap(m_path, other.m_path);
    std::swap(m_descriptor, other.m_descriptor);
    return *this;
}

File::~File()
{
    if (m_descriptor >= 0)
        ::close(m_descriptor);
}

File File::duplicate() const
{
    const int copy = ::fcntl(m_descriptor, F_DUPFD_CLOEXEC, 0);
    if (copy < 0)
        throw fileError(errno, m_path);
    return {m_path, copy};
}

uint64_t File::size() const
{
    return statusOf(*this).st_size;
}

bool File::wasReplaced() const
{
    struct stat current{};
    const struct stat own = statusOf(*this);
    return ::stat(m_path.c_str(), &current) != 0 || current.st_ino != own.st_ino || current.st_dev != own.st_dev;
}

std::string File::readAt(uint64_t offset, size_t length) const
{
    std::string bytes(length, '\0');
    bytes.resize(readAt(offset, bytes));
    return bytes;
}

size_t File::readAt(uint64_t offset, std::span<char> target) const
{
    size_t filled = 0;
    while (filled < target.size()) {
        const ssize_t count =
            ::pread(m_descriptor, &target[filled], target.size() - filled, static_cast<off_t>(offset + filled));
        if (count == 0)
            break;
        if (count > 0)
            filled += count;
        else if (errno != EINTR)
            throw fileError(errno, m_path);
    }
    return filled;
}

void File::readBlocks(const std::function<void(std::string_view)> &consume) const
{
    for (uint64_t offset = 0;;) {
        const std::string block = readAt(offset, mebibyte);
        if (block.empty())
            return;
        consume(block);
        offset += block.size();
    }
}

void File::write(std::string_view bytes)
{
    while (!bytes.empty()) {
        const ssize_t count = ::write(m_descriptor, bytes.data(), bytes.size());
        if (count >= 0)
            bytes.remove_prefix(count);
        else if (errno != EINTR)
            throw fileError(errno, m_path);
    }
}

void File::truncate(uint64_t size)
{
    if (::ftruncate(m_descriptor, static_cast<off_t>(size)) != 0)
        throw fileError(errno, m_path);
}

void File::release() const
{
    ::posix_fadvise(m_descriptor, 0, 0, POSIX_FADV_DONTNEED); // sync() reports any failure
}

void File::sync()
{
    // Some network file systems cannot sync a folder, and say EINVAL.
    if (::fsync(m_descriptor) != 0 && errno != EINVAL)
        throw fileError(errno, m_path);
}

bool File::tryLock()
{
    auto lock = wholeFileLock();
    if (::fcntl(m_descriptor, F_OFD_SETLK, &lock) == 0)
        return true;
    if (errno == EAGAIN || errno == EACCES)
        return false;
    throw fileError(errno, m_path);
}

void File::lock(const StopCheck &stopRequested)
{
    for (; !tryLock(); std::this_thread::sleep_for(std::chrono::milliseconds(10)))
        throwIfStopped(stopRequested);
}

bool File::isLockedElsewhere() const
{
    auto lock = wholeFileLock();
    return ::fcntl(m_descriptor, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

bool File::tryFlock(Sharing sharing) const
{
    return ::flock(m_descriptor, (sharing == Sharing::Shared ? LOCK_SH : LOCK_EX) | LOCK_NB) == 0
           || errno != EWOULDBLOCK;
}

std::string readFile(const fs::path &path, uint64_t maxBytes)
{
    const File file(path, File::Mode::Read);
    const uint64_t size = file.size();
    if (size > maxBytes) {
        throw badInput(
            tr("This file holds %1, and the limit for its kind is %2.", formatBytes(size), formatBytes(maxBytes)), path,
            tr("Check that it is the right file."));
    }
    return file.readAt(0, size);
}

void writeFileAtomically(const fs::path &path, std::string_view bytes, File::Mode mode)
{
    // A process number would not do: containers and machines that share a folder have the same ones.
    const fs::path draft = path.parent_path() / filled(".%1.%2.tmp", path.filename(), randomId());
    try {
        File file(draft, mode);
        file.write(bytes);
        file.sync();
        commitRename(draft, path);
    } catch (const Error &error) {
        ::unlink(draft.c_str());
        throw error.at(path);
    }
}

void removeDraftsOf(const fs::path &path)
{
    std::error_code harmless;
    for (const fs::directory_entry &entry : fs::directory_iterator(path.parent_path(), harmless)) {
        if (const std::string name = entry.path().filename();
            name.starts_with(filled(".%1", path.filename())) && name.ends_with(".tmp"))
            fs::remove(entry, harmless);
    }
}

void commitRename(const fs::path &from, const fs::path &to)
{
    const auto syncFolder = [](const fs::path &folder) {
        File(folder, openDescriptor(folder, O_RDONLY | O_DIRECTORY)).sync();
    };
    if (fs::is_directory(from))
        syncFolder(from);
    if (::rename(from.c_str(), to.c_str()) != 0)
        throw fileError(errno, to);
    syncFolder(fs::absolute(to).parent_path());
}

} // namespace luthier
