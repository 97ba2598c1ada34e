#pragma once

#include "core/runs/runfolder.h"

namespace luthier {

/// Has `fill` write a checkpoint's files into a hidden folder, adds a manifest of their checksums, and renames it
/// into place. So a checkpoint is whole or absent. `fill` must sync what it writes.
void writeCheckpoint(const RunFolder &run, int64_t step, const std::function<void(const fs::path &)> &fill);

/// What is wrong with a checkpoint's files, or nothing.
std::optional<std::string> findDamage(const fs::path &checkpoint);

/// The newest step whose checkpoint is intact, or 0. A damaged one is renamed, not deleted, and reported.
int64_t findResumeStep(const RunFolder &run, const NoticeSink &notice);

} // namespace luthier
