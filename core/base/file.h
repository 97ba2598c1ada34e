#pragma once

#include "core/base/error.h"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace luthier {

namespace fs = std::filesystem;

/// An open file. Every failure is an Error that names the path.
class File
{
public:
    enum class Mode {
        Read,
        Replace, ///< creates or empties it
        Private, ///< creates it for its owner alone, and refuses one that exists
        Append,  ///< creates or continues it
    };

    File(fs::path path, Mode mode);
    /// Takes over an open descriptor.
    File(fs::path path, int descriptor);
    /// A nameless scratch file in TMPDIR or /var/tmp that vanishes with the process.
    static File temporary();

    File(File &&other) noexcept;
    File &operator=(File &&other) noexcept;
    ~File();
    /// Another descriptor for the same open file, which shares its lock.
    File duplicate() const;

    const fs::path &path() const { return m_path; }
    int descriptor() const { return m_descriptor; }
    uint64_t size() const;
    /// Whether the path now leads to another file, or to none.
    bool wasReplaced() const;

    /// Up to `length` bytes; fewer only at the end of the file. Safe from several threads.
    std::string readAt(uint64_t offset, size_t length) const;
    /// The same into `target`. Returns how many there were.
    size_t readAt(uint64_t offset, std::span<char> target) const;
    /// Passes the whole file to `consume`, a block at a time.
    void readBlocks(const std::function<void(std::string_view)> &consume) const;

    void write(std::string_view bytes);
    void truncate(uint64_t size);
    /// Lets the disk start on what is written so far, and the system reuse the memory of what the disk has. A large
    /// file then neither pushes others out of the cache nor leaves sync() much to wait for.
    void release() const;
    /// Returns once the contents are on the disk.
    void sync();

    /// Takes the file's exclusive lock, if nobody holds it. It lasts until every copy of the descriptor is closed,
    /// so it dies with its process and can be handed to a child.
    bool tryLock();
    /// Waits for it.
    void lock(const StopCheck &stopRequested = {});
    /// Looks without taking, so that an onlooker never makes tryLock() fail.
    bool isLockedElsewhere() const;

    /// The separate lock of flock(), for files shared with programs that use it. False only if another holds it, so a
    /// file system without locks gives true.
    enum class Sharing { Exclusive, Shared };
    bool tryFlock(Sharing sharing) const;

private:
    fs::path m_path;
    int m_descriptor = -1;
};

/// The file's bytes. Refuses a file over `maxBytes` without reading it.
std::string readFile(const fs::path &path, uint64_t maxBytes);

/// Readers see the old contents or the new, whenever the process or the machine dies.
void writeFileAtomically(const fs::path &path, std::string_view bytes, File::Mode mode = File::Mode::Replace);

/// Clears what killed writers left of the files whose paths start so. Only for the one who may now write those.
void removeDraftsOf(const fs::path &path);

/// Renames a finished file or folder into place and makes that durable.
void commitRename(const fs::path &from, const fs::path &to);

} // namespace luthier
