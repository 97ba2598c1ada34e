#include "core/engine/nn/adapter.h"

#include <ATen/ops/empty.h>
#include <ATen/ops/zeros.h>

namespace luthier {
namespace {

/// Kaiming-uniform with a = √5 comes to ±1/√inputs.
at::Tensor startingA(const Shape &shape, Random random)
{
    const at::Tensor a = at::empty(shape, at::kFloat);
    const double bound = 1 / std::sqrt(shape[1]);
    for (float &value : std::span(a.data_ptr<float>(), a.numel()))
        value = static_cast<float>((2 * random.uniform() - 1) * bound);
    return a;
}

} // namespace

Adapter::Adapter(AdapterConfig config, const ModelConfig &model, std::vector<LinearModule> modules, at::Device device,
                 Random random)
    : m_config(std::move(config))
    , m_modules(std::move(modules))
{
    for (const LinearModule &module : m_modules) {
        const auto [a, b] = loraSpecs(model, module, m_config.rank);
        const Pair pair{startingA(a.shape, random.derive(module.name)).to(device),
                        at::zeros(b.shape, at::TensorOptions(device))};
        m_pairs.emplace(module.name, pair);
        m_parameters.push_back({pair.a, {{a.name, a.shape[0]}}});
        m_parameters.push_back({pair.b, {{b.name, b.shape[0]}}});
    }
}

Adapter Adapter::load(const fs::path &folder, const ModelConfig &model, at::Device device)
{
    const AdapterConfig config = readAdapterConfig(folder);
    Adapter adapter(config, model, adaptedModules(folder, model, config.rank), device, Random(0));
    adapter.loadWeights(folder);
    return adapter;
}

const Adapter::Pair *Adapter::find(const std::string &module) const
{
    const auto found = m_pairs.find(module);
    return found == m_pairs.end() ? nullptr : &found->second;
}

void Adapter::makeTrainable()
{
    for (const Parameter &parameter : m_parameters)
        parameter.value.requires_grad_();
}

void Adapter::loadWeights(const fs::path &folder)
{
    loadTensors(folder / adapterWeightFile, storedForm(m_parameters));
}

void Adapter::save(const fs::path &folder, const ModelConfig &model) const
{
    writeAdapterConfig(folder, m_config, model, m_modules);
    saveTensors(folder / adapterWeightFile, storedForm(m_parameters));
}

} // namespace luthier
