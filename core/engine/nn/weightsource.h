#pragma once

#include "core/base/random.h"
#include "core/engine/nn/parameterloader.h"
#include "core/model/modelfiles.h"

namespace luthier {

/// Reads from `files`, which must outlive it.
WeightSource weightsFrom(const ModelFiles &files, StopCheck stopRequested = {});
/// Starts a model as Transformers does. A tensor's values depend only on `random` and its name.
WeightSource randomWeights(const ModelConfig &config, Random random, StopCheck stopRequested = {});
/// What is not quantised stays in 16 bits if the files have it so, wherever that costs little time.
Storage storageFor(const ModelFiles &files, Quantization quantization, const Compute &compute);

} // namespace luthier
