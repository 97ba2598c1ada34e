#pragma once

#include "core/base/random.h"
#include "core/model/layout.h"

namespace luthier {

/// The stream that a run with this seed draws its adapter from.
Random adapterRandom(uint64_t seed);

/// A module's A before training, as [rank, inputs], distributed as PEFT's. It depends only on `random` and the module.
std::vector<float> startingLoraA(const LinearModule &module, int64_t rank, Random random);

} // namespace luthier
