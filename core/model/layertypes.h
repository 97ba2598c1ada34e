#pragma once

#include <string>
#include <vector>

namespace luthier {

class ConfigKeys;

/// One for each layer, however config.json says it, and by the names that Transformers has for them now:
/// full_attention, sliding_attention, linear_attention, conv, and for a layer without a mixer, mlp or moe.
std::vector<std::string> readLayerTypes(const ConfigKeys &keys);

} // namespace luthier
