#pragma once

#include "core/model/modelfiles.h"
#include "core/net/hub/modeldownload.h"

// Whether stored weights are still what they were. The checksum of a large file is remembered in the home for as long
// as the file is untouched, so gigabytes are read once and not at every load.
namespace luthier {

/// Changes if the config or the weights are swapped for others. It reads the ends of each tensor, not all of it.
std::string modelFingerprint(const ModelFiles &files);
std::string modelFingerprint(const ModelConfig &config);
std::string adapterFingerprint(const fs::path &folder);

/// Covers every byte of every tensor, however they are spread over files. `files` are those in `folder`.
std::string weightsChecksum(const ModelFiles &files, const fs::path &folder);

/// The same for the image encoder, with the names, types and config of its tensors.
std::string encoderChecksum(const ModelFiles &files);

/// Whether a folder has the manifest of one of Luthier's checkpoints.
bool hasManifest(const fs::path &folder);
/// Refuses such a checkpoint unless the files that `parts` takes in match it.
void requireIntact(const fs::path &checkpoint, ModelParts parts);

} // namespace luthier
