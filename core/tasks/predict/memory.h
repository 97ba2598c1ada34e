#pragma once

#include "core/model/memoryaccount.h"
#include "core/tasks/predict/workload.h"

namespace luthier {

/// The usual size of a CUDA context with cuBLAS.
constexpr double cudaContextBytes = 7e8;

int64_t trainedParameterCount(const ModelPlan &model);
/// train.micro_batch_tokens, or what auto makes of it. `spareBytes` are free once the weights and optimizer are loaded.
int64_t microBatchOf(const Recipe &recipe, const ModelConfig &config, bool hasImages, const ComputePlan &compute,
                     double spareBytes);

/// `recipe` may differ from the plan's in how it computes, but not in its data.
MemoryEstimate estimateMemory(const Plan &plan, const Recipe &recipe, const Workload &workload, const Target &target);

} // namespace luthier
