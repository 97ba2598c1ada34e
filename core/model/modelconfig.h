#pragma once

#include "core/model/activation.h"
#include "core/model/family.h"
#include "core/model/rope.h"

namespace luthier {

struct LayerConfig {
    int64_t window = 0; ///< how many tokens each token sees, itself included; 0 for all
    size_t rope = 0;    ///< index into ModelConfig::ropes
    double attentionScale = 1;
    bool usesExperts = false;
};

struct ExpertConfig {
    int64_t count = 0;
    int64_t perToken = 0;
    int64_t mlpSize = 0;
    bool renormalize = false; ///< the chosen experts' weights sum to one
};

/// A config.json with every default and old spelling resolved.
struct ModelConfig {
    const Family *family = nullptr;
    Json source;                    ///< the config.json of the text model alone
    bool insideVisionModel = false; ///< the files also hold an image encoder, which is not used

    int64_t vocabularySize = 0;
    int64_t hiddenSize = 0;
    int64_t mlpSize = 0;
    int64_t heads = 0;
    int64_t keyValueHeads = 0;
    int64_t headSize = 0;
    int64_t maxPositions = 0;
    std::vector<LayerConfig> layers;
    std::vector<Rope> ropes; ///< empty with learned positions
    ExpertConfig experts;

    Activation activation = Activation::Silu;
    double normEpsilon = 0;
    double embeddingScale = 1;
    double residualScale = 1;
    double logitScale = 1;
    double attentionSoftCap = 0; ///< 0 for none
    double logitSoftCap = 0;
    bool tiedHead = false;
    bool attentionBias = false;
    bool mlpBias = false;
    bool asksForDropout = false; ///< which Luthier does not apply inside the base model
};

/// The config.json of a folder that holds this model with weights of `type`: F32, F16 or BF16.
Json configFileOf(const ModelConfig &config, const std::string &type);

/// Refuses, by name, an architecture or setting that the decoder would get wrong.
ModelConfig parseModelConfig(const Json &file);
ModelConfig readModelConfig(const fs::path &folder);

} // namespace luthier
