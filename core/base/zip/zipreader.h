#pragma once

#include "core/base/file.h"

#include <memory>
#include <optional>

struct zip;

namespace luthier {

constexpr uint64_t maxZipPartBytes = uint64_t{256} << 20;

/// Its errors name the archive.
class ZipReader
{
public:
    explicit ZipReader(fs::path path);

    std::vector<std::string> names(size_t most) const;
    /// Nothing if there is no such file in it. One past the limit is refused without unpacking it.
    std::optional<std::string> read(const std::string &name) const;

private:
    Error damaged(const char *reason) const;

    fs::path m_path;
    std::unique_ptr<zip, void (*)(zip *)> m_archive;
};

} // namespace luthier
