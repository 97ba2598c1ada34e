#pragma once

#include "core/engine/nn/weightsource.h"
#include "core/model/gguf/ggufmetadata.h"
#include "core/tasks/models/modellocation.h"
#include "core/text/chatformat.h"

// A GGUF file's own metadata loses details of the tokenizer and of the model, so Luthier adds the files that have them,
// and runs only GGUF files that it wrote.
namespace luthier {

void addModelFiles(GgufMetadata &metadata, const ModelConfig &config, const ChatFormat &format, const Json &generation,
                   const fs::path &workFolder);

/// As locateModel(), but it also takes a .gguf file. For all that only runs a model.
ModelLocation locateRunnable(const std::string &reference, const std::string &revision, ModelParts parts,
                             HubClient &hub);
ModelLocation locateGguf(const fs::path &path);

/// What a frozen Decoder is made from, be it in a folder or in a GGUF file. It must outlive a streamed one.
class FrozenWeights
{
public:
    explicit FrozenWeights(const ModelLocation &location);

    const ModelConfig &config() const { return m_files ? m_files->config() : m_config; }
    /// Null for a GGUF file.
    const ModelFiles *files() const { return m_files ? &*m_files : nullptr; }
    WeightSource source(const StopCheck &stopRequested) const;
    Storage storage(Quantization quantization, const Compute &compute) const;

private:
    std::optional<ModelFiles> m_files;
    fs::path m_gguf;
    ModelConfig m_config;
};

} // namespace luthier
