#pragma once

#include "core/model/modelconfig.h"

// What LoRA can adapt in a model. Besides its linear modules, those are stacks: one matrix of all a layer's experts,
// which Transformers holds as a single parameter. A stack is a LinearModule with the sizes of one expert's matrix.
namespace luthier {

bool isStack(const LinearModule &module);

/// The modules that "all-linear" stands for: neither routers, nor experts, nor any that PEFT would refuse.
std::vector<LinearModule> allLinearModules(const ModelConfig &model);
/// Two for each layer with experts.
std::vector<LinearModule> expertStacks(const ModelConfig &model);
/// Those of its image encoder, if it has one.
std::vector<LinearModule> encoderModules(const ModelConfig &model);
bool isOfEncoder(const LinearModule &module);

/// All that other people's adapters may cover, the embeddings and the head among them.
std::vector<LinearModule> loadableModules(const ModelConfig &model);

/// The modules that "all-linear" or a list of names such as q_proj selects. Every name must select something.
std::vector<LinearModule> selectModules(const ModelConfig &model, const std::vector<std::string> &targets);
/// Whether `target` is this name, or its last words.
bool endsWithWords(const std::string &name, const std::string &target);

} // namespace luthier
