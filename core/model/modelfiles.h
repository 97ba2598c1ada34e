#pragma once

#include "core/model/safetensors.h"

namespace luthier {

inline constexpr const char *singleWeightFile = "model.safetensors";
inline constexpr const char *weightIndexFile = "model.safetensors.index.json";

/// The files that a shard index names, each a plain name within the index's folder.
std::vector<std::string> readShardNames(const fs::path &index);

/// A model folder's config and weights. Opening it reads only headers, and proves that every tensor the decoder
/// needs is there in the right shape and that none would be left unused.
class ModelFiles
{
public:
    explicit ModelFiles(const fs::path &folder);

    const ModelConfig &config() const { return m_config; }
    /// By its name in expectedTensors().
    const StoredTensor &tensor(const std::string &name) const { return m_tensors.at(name); }

private:
    void openWeights(const fs::path &folder);
    void resolveTiedHead();
    void checkAgainstConfig(const fs::path &folder) const;
    std::string canonicalName(std::string name) const;

    ModelConfig m_config;
    std::vector<SafetensorsFile> m_files;
    std::map<std::string, StoredTensor> m_tensors;
};

/// Refuses a tensor that is missing (null), or is not real numbers in the shape that `spec` gives.
void checkTensor(const StoredTensor *tensor, const TensorSpec &spec, const fs::path &where);

} // namespace luthier
