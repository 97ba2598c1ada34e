#pragma once

#include "core/model/modelconfig.h"

#include <optional>

namespace luthier {

using Shape = std::vector<int64_t>;
int64_t elementCount(const Shape &shape);

/// A linear layer under its name in Transformers.
struct LinearModule {
    std::string name;
    int64_t inputs;
    int64_t outputs;
};

/// Modules that read the same input, computed as one matrix product.
struct ProjectionLayout {
    std::vector<LinearModule> modules;
    bool bias = false;
};

struct NormLayout {
    std::string name; ///< empty if the family has no norm here
    int64_t size = 0;
};

struct MlpLayout {
    ProjectionLayout input;
    ProjectionLayout output;
};

struct LayerLayout {
    NormLayout attentionInputNorm;
    NormLayout attentionOutputNorm;
    NormLayout mlpInputNorm;
    NormLayout mlpOutputNorm;
    NormLayout queryNorm;
    NormLayout keyNorm;
    ProjectionLayout attentionInput;
    ProjectionLayout attentionOutput;
    std::optional<ProjectionLayout> router;
    std::vector<MlpLayout> mlps; ///< one, or one per expert
};

LayerLayout layerLayout(const ModelConfig &config, size_t index);

inline constexpr std::string_view headModule = "lm_head";
inline constexpr const char *headName = "lm_head.weight";
std::string embeddingName(const ModelConfig &config);

struct TensorSpec {
    std::string name;
    Shape shape;              ///< as stored
    std::string type = "F32"; ///< for writing
};

/// Every tensor that the model's files must hold.
std::vector<TensorSpec> expectedTensors(const ModelConfig &config);
int64_t parameterCount(const ModelConfig &config);

/// The modules that model.quantize applies to: every linear one within a layer, but for routers.
std::vector<LinearModule> quantizableModules(const ModelConfig &config);

/// The modules that LoRA can adapt. In a mixture of experts those are the attention's: PEFT has no module to
/// load an expert's adapter into.
std::vector<LinearModule> adaptableModules(const ModelConfig &config);

} // namespace luthier
