#pragma once

#include "core/base/disk.h"

#include <algorithm>
#include <array>

namespace luthier {

/// The settings with which Transformers prepares a multimodal model's images and sound.
inline constexpr std::array processorFiles{"processor_config.json", "preprocessor_config.json",
                                           "video_preprocessor_config.json"};

/// Whether a folder has the settings or the tokenizer of a model or an adapter. It may still be incomplete.
inline bool mayHoldModel(const fs::path &folder)
{
    constexpr std::array signs{"config.json", "adapter_config.json", "tokenizer.json", "tokenizer_config.json",
                               "tokenizer.model"};
    return std::ranges::any_of(signs, [&](const char *name) { return isThere(folder / name); });
}

} // namespace luthier
