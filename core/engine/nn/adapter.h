#pragma once

#include "core/base/random.h"
#include "core/engine/nn/parameter.h"
#include "core/model/adapterconfig.h"

#include <unordered_map>

namespace luthier {

/// LoRA matrices (Hu et al., 2021), held in fp32 and apart from the model, so that many can share one base.
class Adapter
{
public:
    struct Pair {
        at::Tensor a;
        at::Tensor b;
    };

    /// One that changes nothing yet, started as PEFT starts it. A module's values depend only on `random` and its name.
    Adapter(AdapterConfig config, const ModelConfig &model, std::vector<LinearModule> modules, at::Device device,
            Random random);
    /// From a PEFT folder.
    static Adapter load(const fs::path &folder, const ModelConfig &model, at::Device device);

    const AdapterConfig &config() const { return m_config; }
    /// Null if the module is not adapted.
    const Pair *find(const std::string &module) const;
    const std::vector<Parameter> &parameters() const { return m_parameters; }

    void makeTrainable();
    void loadWeights(const fs::path &folder);
    /// As a PEFT folder.
    void save(const fs::path &folder, const ModelConfig &model) const;

private:
    AdapterConfig m_config;
    std::vector<LinearModule> m_modules;
    std::unordered_map<std::string, Pair> m_pairs;
    std::vector<Parameter> m_parameters;
};

} // namespace luthier
