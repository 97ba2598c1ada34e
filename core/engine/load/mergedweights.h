#pragma once

#include "core/engine/nn/adapterfile.h"
#include "core/model/filelayout.h"
#include "core/tasks/models/modellocation.h"

#include <ATen/core/Tensor.h>

#include <map>

namespace luthier {

/// A model or checkpoint as plain weights, read a tensor at a time. An adapter is merged in fp32 into the base
/// that it was trained on, which for QLoRA is the dequantised one.
class MergedWeights
{
public:
    explicit MergedWeights(const ModelLocation &location);

    /// Untied, if the adapter has its own embeddings or head.
    const ModelConfig &config() const { return m_config; }
    /// The whole config.json of a multimodal model, or else null.
    const Json &wrapperConfig() const { return m_files.wrapperConfig(); }
    /// The number type of the model that it all started from.
    std::string originalType() const { return originalTypeOf(m_files); }
    /// One of expectedTensors() or of the image encoder's, in fp32.
    at::Tensor tensor(const std::string &name) const;
    /// Whether that tensor is just what the files hold. Rows of such a matrix can be read on their own.
    bool isAsStored(const std::string &name) const;
    at::Tensor storedRows(const std::string &name, int64_t first, int64_t count) const;

    uint64_t savedBytes(const std::string &type) const { return layoutAs(type).bytes(); }
    /// As a Transformers folder without the tokenizer, rounded once to `type`. `beforeTensor` gets the share done.
    void save(const fs::path &folder, const std::string &type, const std::function<void(double)> &beforeTensor) const;

private:
    struct Matrix {
        LinearModule module;
        bool isQuantizable = true;
        /// Of an expert's: the stack that holds it, and where.
        std::string stack;
        int64_t expert = 0;
        int64_t expertCount = 0;
        int64_t firstRow = 0;
    };

    void placeInStacks(const ExpertsSpec &experts);
    const ModelTensor &stored(const std::string &name) const;
    bool isTable(const std::string &name) const { return name == headName || name == embeddingName(m_config); }
    std::optional<LoraPair> pairOf(const Matrix &matrix) const;
    at::Tensor merge(const Matrix &matrix, at::Tensor values) const;
    FileLayout layoutAs(const std::string &type) const;

    ModelFiles m_files;
    ModelConfig m_config;
    std::optional<AdapterFile> m_adapter;
    std::map<std::string, Matrix> m_matrices; ///< that an adapter may change, by the name of their weight
    mutable std::map<std::string, std::optional<LoraPair>> m_stackPairs; ///< of the layer that was last asked for
};

} // namespace luthier
