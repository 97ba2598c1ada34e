#pragma once

#include "core/model/safetensors.h"

namespace luthier {

inline constexpr const char *adapterConfigFile = "adapter_config.json";
inline constexpr const char *adapterWeightFile = "adapter_model.safetensors";

/// What PEFT's adapter_config.json says about a LoRA adapter.
struct AdapterConfig {
    std::string baseModel; ///< a Hub id or a folder
    std::string baseRevision;
    int64_t rank = 0;
    double alpha = 0;
    double dropout = 0;

    double scale() const { return alpha / static_cast<double>(rank); }
};

/// Refuses every PEFT option that would change the result if it were ignored.
AdapterConfig readAdapterConfig(const fs::path &folder);
void writeAdapterConfig(const fs::path &folder, const AdapterConfig &adapter, const ModelConfig &model,
                        const std::vector<LinearModule> &modules);

/// The modules that "all-linear" or a list of names such as q_proj selects. Every name must select something.
std::vector<LinearModule> selectModules(const ModelConfig &model, const std::vector<std::string> &targets);

/// The modules that an adapter's file covers. Every tensor in it must belong to one, in the right shape.
std::vector<LinearModule> adaptedModules(const fs::path &folder, const ModelConfig &model, int64_t rank);

/// PEFT's names and shapes for a module's two matrices.
struct LoraSpecs {
    TensorSpec a; ///< [rank, inputs]
    TensorSpec b; ///< [outputs, rank]
};
LoraSpecs loraSpecs(const ModelConfig &model, const LinearModule &module, int64_t rank);

} // namespace luthier
