#pragma once

#include "core/model/modeltensor.h"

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

    const fs::path &folder() const { return m_folder; }
    const ModelConfig &config() const { return m_config; }
    /// By its name in expectedTensors() or in VisionSpec::weights().
    const ModelTensor &tensor(const std::string &name) const;
    /// The one that has its values.
    const MappedFile &fileOf(const ModelTensor &tensor) const;
    /// See MappedFile::requireUnchanged().
    void requireUnchanged() const;
    /// Those that lie beside the decoder, such as a vision tower's, by their names in the files.
    const std::map<std::string, ModelTensor> &otherTensors() const { return m_others; }
    /// The number type of the folder's embeddings, which stands for the model's.
    const std::string &type() const { return m_type; }

    /// If the config has a wrapper: the whole config.json, and a tensor's name as these files spell it.
    const Json &wrapperConfig() const { return m_wrapperConfig; }
    std::string withTextPrefix(const std::string &name) const;

private:
    std::map<std::string, StoredTensor> openWeights();
    /// Returns the stored name of each.
    std::map<std::string, std::string> nameTensors();
    void cutStacks();
    void resolveTiedHead();
    void checkAgainstConfig(const std::map<std::string, std::string> &storedNames);
    void findEncoder();
    void takeTablesOf(const fs::path &adapter);

    fs::path m_folder;
    ModelConfig m_config;
    Json m_wrapperConfig;
    std::string m_textPrefix; ///< in place of "model."
    std::string m_type;
    std::vector<SafetensorsFile> m_files;
    std::map<std::string, ModelTensor> m_tensors;
    std::map<std::string, ModelTensor> m_others;
    std::map<std::string, std::string> m_encoderNames; ///< to those in m_others
};

/// Text that changes whenever a file of the folder is written, added or removed; empty if there is no such folder.
std::string folderVersion(const fs::path &folder);

/// Refuses a tensor that is missing (null), or is not of the shape and kind of number that `spec` gives.
void checkTensor(const StoredTensor *tensor, const TensorSpec &spec, const fs::path &where);

/// The number type of the model that these files came from, which may be themselves.
std::string originalTypeOf(const ModelFiles &files);

} // namespace luthier
