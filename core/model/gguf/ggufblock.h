#pragma once

#include "core/model/gguf/gguflayout.h"

namespace luthier {

/// A layer's tensors by their roles, such as "attn_q.weight".
using GgufBlock = std::map<std::string, GgufTensor>;

/// From the tensors as Transformers has them to those that llama.cpp computes the same with.
void adaptMixer(GgufBlock &block, const MixerSpec &mixer, const ModelConfig &config,
                const GgufArchitecture &architecture);
void adaptFeedForward(GgufBlock &block, const LayerSpec &layer, const GgufTraits &traits);

} // namespace luthier
