#pragma once

#include "core/base/file.h"

namespace luthier {

/// The top folder of the disk that holds `path`, or that would hold it if it were made.
fs::path mountPointOf(const fs::path &path);

/// Unlike fs::exists(), false too for a path that cannot be looked up, such as one that is too long.
bool isThere(const fs::path &path);

/// For this user, whatever the reason: permissions, or how the disk is mounted.
bool canWrite(const fs::path &path);
bool canExecute(const fs::path &path);

/// Text that changes whenever the file is written; empty if there is no such file.
std::string fileVersion(const fs::path &path);
std::string fileVersion(const File &file);
/// The same, but no program can set it back, and it is empty while the file is so fresh that a write may not change it.
std::string settledFileVersion(const fs::path &path);

} // namespace luthier
