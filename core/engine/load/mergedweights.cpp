#include "core/engine/load/mergedweights.h"

#include "core/engine/nn/modeltensors.h"
#include "core/engine/nn/modelwriter.h"
#include "core/engine/ops/compactweight.h"

#include <ATen/ops/empty.h>

namespace luthier {

namespace {

constexpr uint64_t maxShardBytes = 5'000'000'000;

at::Tensor inFp32(const ModelTensor &stored)
{
    at::Tensor values = at::empty(stored.shape, at::kFloat);
    copyStored(stored, values);
    return values;
}

} // namespace

MergedWeights::MergedWeights(const ModelLocation &location)
    : m_files(location.base, location.adapter)
    , m_config(m_files.config())
{
    if (!location.adapter)
        return;
    m_adapter.emplace(*location.adapter, m_config);
    for (const LinearModule &module : quantizableModules(m_config))
        m_linear.emplace(module.name + ".weight", module);
    m_config.tiedHead &= !m_adapter->config().untiesHead();
}

at::Tensor MergedWeights::tensor(const std::string &name) const
{
    const ModelConfig &base = m_files.config();
    at::Tensor values = inFp32(m_files.tensor(name == headName && base.tiedHead ? embeddingName(base) : name));
    if (m_adapter && (name == headName || name == embeddingName(base)))
        return m_adapter->table(name, values);
    const auto linear = m_linear.find(name);
    if (linear == m_linear.end())
        return values;
    return linear->second.transposed ? merge(linear->second, values.t().contiguous()).t().contiguous()
                                     : merge(linear->second, values);
}

at::Tensor MergedWeights::merge(const LinearModule &module, at::Tensor matrix) const
{
    if (!m_files.tensor(module.name + ".weight").isQuantized())
        matrix = ops::compact(matrix, m_adapter->config().baseQuantization).expand(0, module.outputs, at::kFloat);
    const std::optional<LoraPair> pair = m_adapter->pair(module.name);
    return pair ? pair->mergedInto(matrix) : matrix;
}

void MergedWeights::save(const fs::path &folder, const std::string &type,
                         const std::function<void(double)> &beforeTensor) const
{
    ModelConfig config = m_config;
    config.source.erase(originalTypeKey);
    if (type != originalType())
        config.source[originalTypeKey] = originalType();
    saveModel(
        folder, FileLayout(config, &m_files, type), [this](const std::string &name) { return tensor(name); },
        maxShardBytes, beforeTensor);
}

} // namespace luthier
