#pragma once

#include "core/engine/load/mergedweights.h"
#include "core/engine/nn/parameterloader.h"
#include "core/model/gguf/gguflayout.h"

namespace luthier {

/// A LoRA adapter in the form that llama.cpp's --lora takes.
class GgufAdapter
{
public:
    /// Refuses what llama.cpp would leave out or compute differently. `weights` must outlive it.
    GgufAdapter(const ModelLocation &location, const MergedWeights &weights);

    uint64_t bytes(const std::string &type) const;
    void write(const fs::path &path, const std::string &type) const;
    /// The base model's weights, with what that file adds to them. This object must outlive it.
    WeightSource weightsWith(const fs::path &path) const;

private:
    struct Adapted {
        GgufTensor matrix;
        size_t factors; ///< where its A is in m_factors, before its B
    };

    void add(const GgufTensor &matrix, const LoraPair &pair);

    const MergedWeights &m_weights;
    AdapterFile m_file;
    GgufMetadata m_metadata;
    std::vector<GgufTensor> m_factors;
    std::multimap<std::string, Adapted> m_adapted; ///< by the name of the weight
};

} // namespace luthier
