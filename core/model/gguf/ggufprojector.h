#pragma once

#include "core/model/gguf/gguflayout.h"

namespace luthier {

/// The second file that llama.cpp needs to show a model images, which it calls mmproj.
struct GgufProjector {
    GgufMetadata metadata;
    std::vector<GgufTensor> layout;

    /// `processor` has the settings of the model's image processor.
    static GgufProjector of(const ModelConfig &config, const Json &processor);
};

} // namespace luthier
