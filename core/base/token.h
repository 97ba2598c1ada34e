#pragma once

#include <cstdint>
#include <vector>

namespace luthier {

using TokenId = int32_t;
using TokenIds = std::vector<TokenId>;

} // namespace luthier
