#pragma once

#include "core/base/file.h"

namespace luthier {

/// Moves a file or folder into the desktop's trash on the same disk, as freedesktop.org lays that out.
void moveToTrash(const fs::path &path);

} // namespace luthier
