#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace luthier {

/// Groups items of these lengths so that no group passes `limit`, apart from an item that does so alone.
/// It aims at a number of groups that `workers` can share evenly.
std::vector<std::vector<size_t>> packByLength(const std::vector<int64_t> &lengths, int64_t limit, int64_t workers = 1);

} // namespace luthier
