#pragma once

#include "core/hub/hubclient.h"

namespace luthier {

/// A file's contents in the cache, named after their checksum.
struct Blob {
    Repository repository;
    std::string url;
    fs::path path;
    uint64_t size;
};

/// Fetches the blob, going on from what an earlier attempt left. It takes its name only once its checksum is right.
/// `report` gets the bytes held and the bytes just received.
void downloadBlob(HubClient &client, const Blob &blob, const std::function<void(uint64_t, uint64_t)> &report);

/// How much of a blob is there already, whole or in part.
uint64_t bytesOnDisk(const fs::path &blob);

/// The flock() that huggingface_hub also holds while it fetches a blob. Waits for whoever has it.
class BlobLock
{
public:
    BlobLock(const fs::path &path, const HubClient &client);

private:
    File m_file;
};

bool isBlobLocked(const fs::path &lockFile);

} // namespace luthier
