#pragma once

#include "core/base/file.h"

namespace luthier {

/// Gives a text file as UTF-8 without a byte-order mark, however it was saved: UTF-8, UTF-16 or UTF-32 of either
/// byte order, or Windows-1252. Anything but plain UTF-8 is converted into a scratch file. A file that mixes UTF-8
/// with other bytes is refused with its line, because either reading would garble some of it.
/// `path` is the name that errors use. With `isCut`, the file may end inside a character.
File asUtf8(File file, const fs::path &path, bool isCut = false);

/// The whole of a small text file, read the same way.
std::string readTextFile(const fs::path &path, uint64_t maxBytes);

} // namespace luthier
