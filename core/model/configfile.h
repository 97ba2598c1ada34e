#pragma once

#include "core/base/json.h"

// A config.json is JSON but for one thing: Python writes an unbounded limit as a bare Infinity.
namespace luthier {

/// That becomes {"__float__": "Infinity"}, which is how Transformers writes it now.
Json parseConfigText(std::string_view text);
Json readConfigFile(const fs::path &path);

/// The number that such an object stands for, or else `value` itself.
Json decodedInfinity(const Json &value);

} // namespace luthier
