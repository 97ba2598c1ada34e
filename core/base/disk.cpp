#include "core/base/disk.h"

#include <cstdlib>
#include <ctime>
#include <optional>
#include <sys/stat.h>
#include <unistd.h>

namespace luthier {
namespace {

std::string versionOf(const struct stat &status)
{
    return filled("%1.%2-%3", status.st_mtim.tv_sec, status.st_mtim.tv_nsec, status.st_size);
}

std::optional<dev_t> deviceOf(const fs::path &path)
{
    struct stat status{};
    return ::stat(path.c_str(), &status) == 0 ? std::optional(status.st_dev) : std::nullopt;
}

} // namespace

fs::path mountPointOf(const fs::path &path)
{
    std::error_code unreadable;
    fs::path top = fs::absolute(path, unreadable);
    while (!deviceOf(top) && top.has_relative_path())
        top = top.parent_path();
    if (fs::path real = fs::canonical(top, unreadable); !unreadable) // a link may lead to another disk
        top = std::move(real);
    while (top.has_relative_path() && deviceOf(top.parent_path()) == deviceOf(top))
        top = top.parent_path();
    return top;
}

bool isThere(const fs::path &path)
{
    return deviceOf(path).has_value();
}

bool canWrite(const fs::path &path)
{
    return ::access(path.c_str(), W_OK) == 0;
}

bool canExecute(const fs::path &path)
{
    return ::access(path.c_str(), X_OK) == 0;
}

std::string settledFileVersion(const fs::path &path)
{
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0 || std::abs(std::time(nullptr) - status.st_ctim.tv_sec) < 2)
        return {};
    return filled("%1-%2-%3.%4", fileVersion(path), status.st_ino, status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

std::string fileVersion(const fs::path &path)
{
    struct stat status{};
    return ::stat(path.c_str(), &status) == 0 ? versionOf(status) : std::string();
}

std::string fileVersion(const File &file)
{
    struct stat status{};
    return ::fstat(file.descriptor(), &status) == 0 ? versionOf(status) : std::string();
}

} // namespace luthier
