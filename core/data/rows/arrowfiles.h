#pragma once

#include "core/data/rows/indexedrows.h"

// Training reads rows in random order, which neither a compressed stream nor Parquet's row groups allow. Both are
// therefore unpacked into a scratch file once, a block at a time.
namespace luthier {

/// By the first bytes of a file: gzip or zstd.
bool isCompressed(std::string_view magic);
/// Stops soon after `enoughBytes`.
File decompressed(const File &file, uint64_t enoughBytes, const StopCheck &stopRequested);

/// Decodes within a fixed amount of memory, and refuses a file that needs more.
TextFile parquetAsJsonLines(const fs::path &path, const RowOptions &options);

} // namespace luthier
