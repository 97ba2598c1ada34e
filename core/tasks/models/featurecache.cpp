#include "core/tasks/models/featurecache.h"

#include "core/base/checksum/checksum.h"
#include "core/base/disk.h"
#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/base/units.h"

#include <fstream>
#include <map>

namespace luthier {
namespace {

/// It follows the values, so that a file which is damaged or has another's name is never believed.
std::string sealOf(std::string_view key, std::string_view values)
{
    return Checksum().add(key).add(values).finish();
}

} // namespace

FeatureCache::FeatureCache(fs::path folder, uint64_t maxBytes)
    : m_folder(std::move(folder))
    , m_maxBytes(maxBytes)
    , m_start(fs::file_time_type::clock::now() - std::chrono::milliseconds(20)) // files are stamped by a coarser clock
{
}

std::optional<FeatureCache> FeatureCache::inHome()
{
    constexpr const char *variable = "LUTHIER_IMAGE_CACHE_MIB";
    const std::string text = environment(variable).value_or("8192");
    const int64_t size = parseInteger(text).value_or(-1);
    if (size < 0 || size > INT32_MAX)
        throw badInput(tr("%1 is not accepted.", inQuotes(text)), variable,
                       tr("Use %1.", tr("a whole number from 0 up")));
    return size > 0 ? std::optional(FeatureCache(dataHome() / "image-features", size * mebibyte)) : std::nullopt;
}

fs::path FeatureCache::pathOf(std::string_view key) const
{
    return m_folder / Checksum().add(key).finish();
}

bool FeatureCache::has(std::string_view key) const
{
    return isThere(pathOf(key));
}

bool FeatureCache::read(std::string_view key, std::span<char> values) const
{
    const fs::path path = pathOf(key);
    std::ifstream file(path, std::ios::binary);
    std::string seal;
    if (!(file.read(values.data(), std::ssize(values)) >> seal) || seal != sealOf(key, {values.data(), values.size()}))
        return false;
    std::error_code readOnly;
    fs::last_write_time(path, fs::file_time_type::clock::now(), readOnly);
    return true;
}

void FeatureCache::makeRoom(uint64_t bytes)
{
    std::error_code unusable;
    if (fs::create_directories(m_folder, unusable))
        fs::permissions(m_folder, fs::perms::owner_all, unusable);
    std::multimap<fs::file_time_type, std::pair<fs::path, uint64_t>> byUse;
    uint64_t used = 0;
    for (const fs::directory_entry &entry : fs::directory_iterator(m_folder, unusable)) {
        if (const uint64_t size = entry.file_size(unusable); !unusable) {
            byUse.emplace(entry.last_write_time(unusable), std::pair(entry.path(), size));
            used += size;
        }
    }
    // Checkpoints have the first claim on the disk.
    const uint64_t free = fs::space(m_folder, unusable).available;
    const uint64_t limit = unusable ? 0 : std::min(m_maxBytes, (free + used) / 10);
    const uint64_t wanted = std::max(bytes, limit / 32);
    for (auto each = byUse.begin(); each != byUse.end() && each->first < m_start && used + wanted > limit; ++each)
        used -= fs::remove(each->second.first, unusable) ? each->second.second : 0;
    m_room = std::min(wanted, limit - std::min(limit, used));
    m_isFull = m_room < bytes;
}

void FeatureCache::write(std::string_view key, std::string_view values)
{
    const std::string seal = sealOf(key, values);
    const uint64_t bytes = values.size() + seal.size();
    if (!m_isFull && bytes > m_room)
        makeRoom(bytes);
    if (m_isFull)
        return;
    m_room -= bytes;
    const fs::path draft = m_folder / randomId();
    std::error_code failed;
    if ((std::ofstream(draft, std::ios::binary) << values << seal).flush())
        fs::rename(draft, pathOf(key), failed);
    fs::remove(draft, failed);
}

} // namespace luthier
