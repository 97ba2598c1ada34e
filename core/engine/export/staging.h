#pragma once

#include "core/base/file.h"

#include <optional>
#include <vector>

namespace luthier {

/// Refuses all but a new name or an empty folder, which may be a mount point or lie behind a link.
void requireVacant(const fs::path &out);

/// The hidden folder in which an export is written: inside the destination if that exists, and else beside it, so on
/// the same disk. What a killed export left there is cleared by the next.
class Staging
{
public:
    explicit Staging(const fs::path &out);
    Staging(const Staging &) = delete;
    Staging &operator=(const Staging &) = delete;
    ~Staging() { clear(); }

    static fs::path pathFor(const fs::path &out);
    const fs::path &path() const { return m_path; }
    void requireRoom(uint64_t bytes) const;

    /// Makes all of it the destination.
    void publishFolder() const;
    /// Moves the file of the destination's name there, and beside it the Modelfile and any companion. Returns where all
    /// went.
    std::vector<fs::path> publishFile(const std::optional<std::string> &companion) const;

private:
    void clear() const;

    fs::path m_out;
    fs::path m_path;
    File m_lock;
};

} // namespace luthier
