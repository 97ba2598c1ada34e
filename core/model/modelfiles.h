#pragma once

#include "core/model/safetensors.h"

namespace luthier {

inline constexpr const char *singleWeightFile = "model.safetensors";
inline constexpr const char *weightIndexFile = "model.safetensors.index.json";

/// A checkpoint of all weights is fp32. This key of its config.json has the type of the model that it came from.
inline constexpr const char *originalTypeKey = "luthier_original_type";

/// The files that a shard index names, each a plain name within the index's folder.
std::vector<std::string> readShardNames(const fs::path &index);

/// A model folder's config and weights. Opening it reads only headers, and proves that every tensor the decoder
/// needs is there in the right shape and that none would be left unused.
class ModelFiles
{
public:
    /// If `adapter` has another number of tokens, its embeddings and head stand in for the folder's.
    explicit ModelFiles(const fs::path &folder, const std::optional<fs::path> &adapter = {});

    const ModelConfig &config() const { return m_config; }
    /// By its name in expectedTensors().
    const StoredTensor &tensor(const std::string &name) const { return m_tensors.at(name); }
    /// The number type of the folder's embeddings, which stands for the model's.
    const std::string &type() const { return m_type; }
    /// Whether that type holds every matrix.
    bool isOfOneType() const;

private:
    void openWeights(const fs::path &folder);
    void resolveTiedHead();
    void takeTablesOf(const fs::path &adapter);
    void checkAgainstConfig(const fs::path &folder) const;
    std::string canonicalName(std::string name) const;

    ModelConfig m_config;
    std::string m_type;
    std::vector<SafetensorsFile> m_files;
    std::map<std::string, StoredTensor> m_tensors;
};

/// Text that changes whenever a file of the folder is written, added or removed; empty if there is no such folder.
std::string folderVersion(const fs::path &folder);

/// Refuses a tensor that is missing (null), or is not of the shape and kind of number that `spec` gives.
void checkTensor(const StoredTensor *tensor, const TensorSpec &spec, const fs::path &where);

/// The number type of the model that these files came from, which may be themselves.
std::string originalTypeOf(const ModelFiles &files);

} // namespace luthier
