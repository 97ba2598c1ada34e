#pragma once

#include "core/base/file.h"
#include "core/runs/runfolder.h"

#include <functional>
#include <string>
#include <vector>

namespace luthier {

inline constexpr const char *manifestFile = "manifest.json";
inline constexpr const char *optimizerFile = "optimizer.safetensors";

/// The names in a manifest. Refuses one that would lead out of the checkpoint.
std::vector<std::string> filesInManifest(const std::string &manifest);

/// Puts a checkpoint from elsewhere in place, once the files that `bring` has made match their manifest.
void adoptCheckpoint(const RunFolder &run, int64_t step, const std::string &manifest,
                     const std::function<void(const std::string &name, const fs::path &target)> &bring);

/// Has `fill` write a checkpoint's files into a hidden folder, adds a manifest of their checksums, and renames it
/// into place. So a checkpoint is whole or absent. `fill` must sync what it writes.
void writeCheckpoint(const RunFolder &run, int64_t step, const std::function<void(const fs::path &)> &fill);

void refuseNewerCheckpoint(const fs::path &checkpoint);

/// What is wrong with a checkpoint's files, or nothing. A newer format is no damage, and is refused.
std::optional<std::string> findDamage(const fs::path &checkpoint);
/// The same with another judge of whether a file is as its manifest has it.
std::optional<std::string>
findDamage(const fs::path &checkpoint,
           const std::function<bool(const std::string &name, const std::string &sha256)> &isIntact);

/// Keeps a checkpoint from being pruned for as long as the file is open. Nothing if it is gone.
std::optional<File> holdCheckpoint(const fs::path &checkpoint);
/// False if someone holds it.
bool moveUnlessHeld(const fs::path &checkpoint, const fs::path &target);

/// The newest step whose checkpoint is intact, or 0. A damaged one is renamed, not deleted, and reported.
int64_t findResumeStep(const RunFolder &run, const NoticeSink &notice);

} // namespace luthier
