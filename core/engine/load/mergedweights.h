#pragma once

#include "core/engine/nn/adapterfile.h"
#include "core/model/modelfiles.h"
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
    /// The number type of the model that it all started from.
    std::string originalType() const { return originalTypeOf(m_files); }
    /// One of expectedTensors(), in fp32.
    at::Tensor tensor(const std::string &name) const;

    /// As a Transformers folder without the tokenizer, rounded once to `type`. `beforeTensor` gets the share done.
    void save(const fs::path &folder, const std::string &type, const std::function<void(double)> &beforeTensor) const;

private:
    at::Tensor merge(const LinearModule &module, at::Tensor matrix) const;

    ModelFiles m_files;
    ModelConfig m_config;
    std::optional<AdapterFile> m_adapter;
    std::map<std::string, LinearModule> m_linear; ///< by the name of its weight
};

} // namespace luthier
