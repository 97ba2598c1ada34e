#pragma once

#include "core/data/rows/indexedrows.h"

namespace luthier {

/// Where a JSON array lies in a file, brackets included.
struct ArrayBytes {
    uint64_t begin = 0;
    uint64_t end = UINT64_MAX;
};

/// Finds the rows of a file that is one object such as {"data": [rows]}. Nothing if the object is a row itself.
std::optional<ArrayBytes> findWrappedRows(const TextFile &text, const RowOptions &options);

} // namespace luthier
