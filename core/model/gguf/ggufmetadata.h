#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <variant>
#include <vector>

namespace luthier {

using GgufValue = std::variant<bool, int32_t, uint32_t, float, std::string, std::vector<bool>, std::vector<uint8_t>,
                               std::vector<int32_t>, std::vector<float>, std::vector<std::string>>;
using GgufMetadata = std::map<std::string, GgufValue>;

} // namespace luthier
