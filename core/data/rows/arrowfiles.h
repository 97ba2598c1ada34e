#pragma once

#include "core/data/rows/indexedrows.h"

// Training reads rows in random order, which neither a compressed stream nor Parquet's row groups allow. Both are
// therefore unpacked into a scratch file once, a block at a time.
namespace luthier {

/// By the first bytes of a file: gzip or zstd.
bool isCompressed(std::string_view magic);
/// Stops soon after `enoughBytes`.
File decompressed(const File &file, uint64_t enoughBytes, const StopCheck &stopRequested);

/// Within a struct, a null field is left out: Parquet fills in nulls for the fields that a row never had.
TextFile parquetAsJsonLines(const fs::path &path, const RowOptions &options);

} // namespace luthier
