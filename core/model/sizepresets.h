#pragma once

#include "core/model/modelconfig.h"

#include <optional>

namespace luthier {

/// The Llama shape of this name in model.from_scratch, for a tokenizer of `vocabularySize` tokens.
std::optional<ModelConfig> presetConfig(std::string_view name, int64_t vocabularySize);

} // namespace luthier
