#pragma once

#include "core/model/modelconfig.h"

namespace luthier {

inline constexpr std::string_view headModule = "lm_head";
inline constexpr const char *headName = "lm_head.weight";
std::string embeddingName(const ModelConfig &config);
/// A module's name in the object that Transformers builds, which is the one PEFT uses.
std::string nameInMemory(const ModelConfig &model, const std::string &name);
/// The embeddings, and then the learned positions if the model has them.
std::vector<WeightSpec> inputTables(const ModelConfig &config);

/// Every tensor that the model's files must hold.
std::vector<WeightSpec> weightsOf(const ModelConfig &config);
std::vector<TensorSpec> expectedTensors(const ModelConfig &config);
int64_t parameterCount(const ModelConfig &config);

/// The modules that model.quantize applies to: every linear one but the head and the routers.
std::vector<LinearModule> quantizableModules(const ModelConfig &config);

} // namespace luthier
