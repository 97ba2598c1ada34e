#pragma once

#include "core/model/attentionspec.h"
#include "core/model/family.h"
#include "core/model/layerspec.h"
#include "core/model/rope.h"
#include "core/model/storedquantization.h"
#include "core/model/visionspec.h"

#include <algorithm>

namespace luthier {

/// A config.json with every default and old spelling resolved.
struct ModelConfig {
    const Family *family = nullptr;
    const Wrapper *wrapper = nullptr; ///< if the files hold more than the text model
    Json source;                      ///< the config.json of the text model alone
    StoredQuantization quantized;

    int64_t vocabularySize = 0;
    int64_t hiddenSize = 0;
    int64_t mlpSize = 0; ///< as config.json states it, even if all layers have experts
    int64_t maxPositions = 0;
    std::optional<LayerInputsSpec> layerInputs;
    std::vector<LayerSpec> layers;
    NormSpec finalNorm;
    std::vector<Rope> ropes; ///< empty with learned positions

    std::shared_ptr<const VisionSpec> vision; ///< null if it has no image encoder that Luthier can run
    Message visionProblem;                    ///< why not, if it has one of a known kind

    double embeddingScale = 1;
    double logitScale = 1;
    double logitSoftCap = 0; ///< 0 for none
    bool tiedHead = false;
    bool asksForDropout = false; ///< which Luthier does not apply inside the base model

    /// Those of the first layer that has any, or null.
    const ExpertsSpec *experts() const;
    /// Whether a text's start is computed alike whatever follows it. Under LongRoPE, it depends on the whole length.
    bool startsAreShareable() const
    {
        return std::ranges::all_of(ropes, [](const Rope &rope) { return rope.longFrequencies.empty(); });
    }
    /// The layers' mixers of this kind, for describing the model to programs that know it by its attention.
    std::vector<const AttentionSpec *> attentions() const;
};

/// Refuses a model that cannot be given images. The error has no place.
const VisionSpec &requireVision(const ModelConfig &config);

/// The config.json of a folder that holds this model with weights of `type`: F32, F16 or BF16.
Json configFileOf(const ModelConfig &config, const std::string &type);

/// Refuses, by name, an architecture or setting that the decoder would get wrong.
ModelConfig parseModelConfig(const Json &file);
ModelConfig readModelConfig(const fs::path &folder);
/// In the text of a config, under whichever key the family reads.
void setTiedHead(Json &source, const Family &family, bool isTied);

} // namespace luthier
