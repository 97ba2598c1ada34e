#pragma once

#include "core/model/loratargets.h"
#include "core/model/namepatterns.h"
#include "core/model/quantization.h"
#include "core/model/safetensors.h"
#include "core/model/tokenrows.h"

#include <cmath>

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
    bool rankStabilized = false; ///< rsLoRA (Kalajdzievski, 2023)
    bool decomposed = false;     ///< DoRA (Liu et al., 2024)
    /// It carries its own copy of these. A head that was tied to the embeddings then no longer is.
    bool ownsEmbedding = false;
    bool ownsHead = false;
    Quantization baseQuantization = Quantization::None; ///< what it was trained on; kept in a file of Luthier's own
    TokenRows tokenRows;                                ///< only if it owns neither table
    std::vector<std::string> targetParameters;          ///< the ends of the names of the stacks that it adapts

    // Only other people's adapters have these.
    NamePatterns rankPattern;
    NamePatterns alphaPattern;
    bool adaptsEmbedding = false; ///< with LoRA
    bool adaptsHead = false;
    bool namesTextModel = false; ///< as if no wrapper held it
    bool namesAsFiles = false;   ///< as the base's files do, and older versions of Transformers did in memory

    bool untiesHead() const { return ownsEmbedding || ownsHead || adaptsEmbedding || adaptsHead; }
    double scale() const { return alpha / (rankStabilized ? std::sqrt(rank) : static_cast<double>(rank)); }
};

Error unsupportedAdapter(const Message &what);

/// Refuses every PEFT option that would change the result if it were ignored.
AdapterConfig readAdapterConfig(const fs::path &folder);
void writeAdapterConfig(const fs::path &folder, const AdapterConfig &adapter, const ModelConfig &model,
                        const std::vector<LinearModule> &modules);

/// The model that an adapter's tensors are for. One that added tokens brings embeddings and a head of its own size.
ModelConfig configUnder(const std::optional<fs::path> &adapter, ModelConfig base);

/// The modules that an adapter's file covers. Every tensor in it must belong to one, in the right shape.
std::vector<LinearModule> adaptedModules(const fs::path &folder, const ModelConfig &model,
                                         const AdapterConfig &adapter);

/// The model, without its wrapper if the adapter was made without it. All names below follow from that.
ModelConfig asNamedIn(const AdapterConfig &adapter, ModelConfig model);
/// Whether its target_parameters select the parameter that PEFT knows by this name.
bool targetsParameter(const AdapterConfig &adapter, const std::string &name);

/// What the adapter calls a module.
std::string nameInPeft(const ModelConfig &model, const LinearModule &module, const AdapterConfig &adapter);

/// PEFT's names and shapes for a module's tensors.
struct LoraSpecs {
    TensorSpec a;         ///< [rank, inputs]; a stack has so much rank for each of its experts
    TensorSpec b;         ///< [outputs, rank]
    TensorSpec magnitude; ///< [outputs], with DoRA
    double scale;
};
LoraSpecs loraSpecs(const ModelConfig &model, const LinearModule &module, const AdapterConfig &adapter);

/// The same for an adapter's own copies.
TensorSpec ownEmbeddingSpec(const ModelConfig &model);
TensorSpec ownHeadSpec(const ModelConfig &model);
/// One of those two under the name that it has in `file`, which differs beside LoRA on the same table.
std::optional<TensorSpec> storedTable(const SafetensorsFile &file, TensorSpec table);

} // namespace luthier
