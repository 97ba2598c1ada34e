#pragma once

#include "core/base/file.h"

#include <optional>
#include <span>

namespace luthier {

/// What frozen image encoders have computed, in a folder that all runs share. When it is full, the entries that were
/// used longest ago go, but never one that was used since this was made: rows that come round again would otherwise
/// push out one another. An entry that cannot be read or written is just computed again.
class FeatureCache
{
public:
    FeatureCache(fs::path folder, uint64_t maxBytes);
    /// The one in the home, with the size in LUTHIER_IMAGE_CACHE_MIB. Nothing if that is 0.
    static std::optional<FeatureCache> inHome();

    /// A key covers all that the values depend on.
    bool has(std::string_view key) const;
    bool read(std::string_view key, std::span<char> values) const;
    void write(std::string_view key, std::string_view values);

private:
    fs::path pathOf(std::string_view key) const;
    /// Sets how much can be written before the next look at the folder, which other runs write to as well.
    void makeRoom(uint64_t bytes);

    fs::path m_folder;
    uint64_t m_maxBytes;
    fs::file_time_type m_start;
    uint64_t m_room = 0;
    bool m_isFull = false;
};

} // namespace luthier
