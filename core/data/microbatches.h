#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace luthier {

/// Groups items of these lengths so that no group passes `limit`, apart from an item that does so alone.
std::vector<std::vector<size_t>> packByLength(const std::vector<int64_t> &lengths, int64_t limit);

} // namespace luthier
