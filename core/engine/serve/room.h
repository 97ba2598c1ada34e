#pragma once

#include "core/engine/nn/compute.h"
#include "core/model/modelconfig.h"
#include "core/model/quantization.h"

namespace luthier {

/// Refuses a model that would take more memory than is free, once the active runs have all that they are predicted to
/// need. Returns how many tokens' keys and values fit beside it.
int64_t requireRoomFor(const ModelConfig &config, Quantization quantization, const Compute &compute);

} // namespace luthier
