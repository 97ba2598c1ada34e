#pragma once

#include "core/data/example.h"

#include <span>

namespace luthier {

/// How many tokens they all start with, as far as a StartTree would share it and before any second document.
int64_t commonStart(std::span<const Example> examples);

/// Groups items of these lengths so that no group passes `limit`, apart from an item that does so alone.
/// It aims at a number of groups that `workers` can share evenly. A start of `common` tokens that all items have counts
/// once in a group, and takes at most half of the limit.
std::vector<std::vector<size_t>> packByLength(std::vector<int64_t> lengths, int64_t limit, int64_t workers = 1,
                                              int64_t common = 0);

} // namespace luthier
