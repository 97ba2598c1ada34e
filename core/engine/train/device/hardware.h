#pragma once

#include "core/engine/nn/compute.h"
#include "core/engine/optim/adamw.h"
#include "core/model/modelconfig.h"
#include "core/tasks/plan/computeplan.h"

namespace luthier {

/// The recipe's plan on the hardware that LibTorch finds here, as one of `workers`. It writes the choices into the
/// recipe, and applies the thread count. A run that asks for a GPU never falls back to the CPU.
ComputePlan settleCompute(Recipe &recipe, int64_t workers);

/// The same for train.micro_batch_tokens. Call it once the weights and the optimizer are in memory.
void settleMicroBatch(Recipe &recipe, const ModelConfig &model, bool hasImages, const ComputePlan &plan);

Compute computeOf(const ComputePlan &plan);
AdamW::Options optimizerOptionsOf(const Recipe &recipe, const ComputePlan &plan);

/// FLOPs a second in a large matrix product. It takes a few hundredths of a second.
double measureMatrixRate(const Compute &compute);

/// Returns when a GPU has done all that it was given.
void awaitDevice(at::Device device);

/// Peak resident memory on a CPU, peak reserved on a GPU.
std::optional<uint64_t> peakMemoryBytes(at::Device device);

const char *torchVersion();

} // namespace luthier
