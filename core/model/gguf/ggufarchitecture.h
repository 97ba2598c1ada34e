#pragma once

#include "core/model/gguf/ggufmetadata.h"
#include "core/model/gguf/gguftraits.h"

namespace luthier {

/// A model as llama.cpp knows it.
struct GgufArchitecture {
    GgufTraits traits;
    GgufMetadata metadata;
    std::map<std::string, std::vector<float>> ropeFactors; ///< by tensor name
    double attentionScale = 1;                             ///< what llama.cpp will use in every layer
};

/// Refuses a model that llama.cpp would load but compute differently.
GgufArchitecture describeArchitecture(const ModelConfig &config, const NoticeSink &notice);
/// The towers are left out, but llama.cpp can take them from a second file. This adds what the text model then needs.
void describeTowers(GgufArchitecture &architecture, const Json &wrapperConfig);

} // namespace luthier
