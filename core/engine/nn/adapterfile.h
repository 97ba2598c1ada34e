#pragma once

#include "core/engine/nn/lorapair.h"
#include "core/model/adapterconfig.h"

namespace luthier {

/// A PEFT folder, checked against its model and read into the engine's layout, on the CPU.
class AdapterFile
{
public:
    AdapterFile(const fs::path &folder, ModelConfig model);

    const AdapterConfig &config() const { return m_config; }
    const std::vector<LinearModule> &modules() const { return m_modules; }
    /// Nothing if the module or stack of this name is not adapted.
    std::optional<LoraPair> pair(const std::string &module) const;
    /// The embeddings or the head, by the name of their weight, with all that the adapter does to them. It may change
    /// and return `base`, which is fp32.
    at::Tensor table(const std::string &name, const at::Tensor &base) const;
    /// Its own rows of that table, for some tokens. Undefined if it has none.
    at::Tensor tokenRows(const std::string &name) const;

private:
    at::Tensor tensor(const std::string &name) const;

    AdapterConfig m_config;
    ModelConfig m_model;
    std::vector<LinearModule> m_modules;
    SafetensorsFile m_file;
};

/// Between PEFT's B of a stack, [outputs, rank · experts] with expert e's column j at j · experts + e, and LoraPair's.
at::Tensor stackedFromPeft(const at::Tensor &b, const LinearModule &stack, const ModelConfig &model);
at::Tensor stackedForPeft(const at::Tensor &b, const LinearModule &stack, const ModelConfig &model);

} // namespace luthier
