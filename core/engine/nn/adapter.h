#pragma once

#include "core/base/random.h"
#include "core/engine/nn/lorapair.h"
#include "core/engine/nn/parameter.h"
#include "core/engine/nn/tokenrows.h"
#include "core/engine/ops/weight.h"
#include "core/model/adapterconfig.h"

#include <unordered_map>

namespace luthier {

class Decoder;

/// LoRA matrices (Hu et al., 2021), held in fp32 and apart from the model, so that many can share one base.
class Adapter
{
public:
    /// One that changes nothing yet, started as PEFT starts it. A module's values depend only on `random` and its name.
    /// `base` must outlive it.
    Adapter(AdapterConfig config, const Decoder &base, std::vector<LinearModule> modules, Random random);
    /// From a PEFT folder.
    static Adapter load(const fs::path &folder, const Decoder &base);

    const AdapterConfig &config() const { return m_config; }
    /// Null if the module or stack is not adapted.
    const LoraPair *find(const std::string &module) const;
    bool adaptsEncoder() const { return std::ranges::any_of(m_modules, isOfEncoder); }

    /// Undefined and null unless it has its own.
    const at::Tensor &embedding() const { return m_embedding; }
    const ops::WeightPointer &head() const { return m_head; }
    /// The embeddings of `ids`, with the rows that it has of its own.
    at::Tensor withOwnRows(const at::Tensor &embedded, const at::Tensor &ids) const;
    const std::vector<Parameter> &parameters() const { return m_parameters; }

    void makeTrainable();
    /// Must follow every change to the parameters.
    void refresh();
    void loadWeights(const fs::path &folder);
    /// As a PEFT folder.
    void save(const fs::path &folder) const;

private:
    void addPair(const LinearModule &module, Random random);
    void addTokenRows();
    /// Undefined if there is none.
    at::Tensor parameterNamed(const std::string &name) const;
    at::Tensor add(const TensorSpec &spec, const at::Tensor &value);

    AdapterConfig m_config;
    const Decoder *m_base;
    std::vector<LinearModule> m_modules;
    std::unordered_map<std::string, LoraPair> m_pairs;
    at::Tensor m_embedding;
    std::optional<ReplacedRows> m_embeddingRows;
    ops::WeightPointer m_head;
    std::vector<Parameter> m_parameters;
};

} // namespace luthier
