#pragma once

#include "core/data/rows/rowsource.h"

// A sample of rows that is the same for every model and seed, and for every order of the rows in their files.
namespace luthier {

/// Of a row's cells, whatever their order and whichever format they were saved in.
uint64_t contentKey(const Json &row);
/// The positions of `count` of these keys, rising. Equal keys are drawn independently.
std::vector<uint32_t> sampleKeys(const std::vector<uint64_t> &keys, size_t count);
/// In file order. A malformed row is an Error that names its line.
std::vector<uint32_t> sampleRows(const RowSource &rows, size_t count);

} // namespace luthier
