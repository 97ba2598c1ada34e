#pragma once

#include "core/base/file.h"

#include <optional>
#include <string>

namespace luthier {

const char *version();

/// An environment variable; an empty one counts as unset.
std::optional<std::string> environment(const char *name);

/// For this process and those it starts; nothing unsets it. Call it only while there is one thread.
void setVariable(const std::string &name, const std::optional<std::string> &value);

/// With a leading "~/" replaced by the user's home folder.
fs::path expandHome(std::string_view path);
/// Absolute, with "~" expanded and no "." or trailing slash. A relative path starts at `base`.
fs::path absolutePath(std::string_view path, const fs::path &base = fs::current_path());

/// Where runs are kept: LUTHIER_HOME, else the XDG data folder.
fs::path dataHome();
/// Where settings are kept: LUTHIER_HOME, else the XDG configuration folder.
fs::path configHome();

/// Both are found from the running program, so an installation can be moved.
fs::path cliProgram();
fs::path resourceFolder();

/// A folder with a short path that only this user can enter, for sockets and locks.
fs::path privateFolder();

int64_t processId();

/// Sixteen hex digits that are new each time.
std::string randomId();

/// Seconds since 1970, with fractions.
double unixTime();
/// Seconds on a clock that never jumps, for measuring.
double steadySeconds();

std::optional<uint64_t> peakResidentBytes();

} // namespace luthier
