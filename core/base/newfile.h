#pragma once

#include "core/base/file.h"

#include <vector>

// For what a command writes among the user's own files. None of these replaces anything.
namespace luthier {

/// Whether the name is taken, even by a link that leads nowhere.
bool isTaken(const fs::path &path);

/// Refuses a name that is taken, or whose folder is missing or cannot be written. Call it before the work starts.
void requireNewFile(const fs::path &path);

/// As commitRename(), but it refuses a name that is taken.
void renameToNew(const fs::path &from, const fs::path &to);

/// Whole or not at all. If the name was taken meanwhile, the bytes go beside it, and the Error says where.
void writeNewFile(const fs::path &path, std::string_view bytes);

/// Whether it is a folder with nothing of the user's in it. A new disk has a lost+found.
bool isEmptyFolder(const fs::path &path, const std::vector<fs::path> &ignoredNames = {});

/// Moves what `from` holds into the folder `to`, on the same disk, or nothing of it. The files by which a model's
/// folder is recognised go last.
void moveContents(const fs::path &from, const fs::path &to);

} // namespace luthier
