#include "core/engine/load/mergedweights.h"

#include "core/engine/nn/parameter.h"
#include "core/engine/ops/compactweight.h"

#include <ATen/ops/empty.h>
#include <format>

namespace luthier {

namespace {

constexpr uint64_t maxShardBytes = 5'000'000'000;

at::Tensor inFp32(const StoredTensor &stored)
{
    at::Tensor values = at::empty(stored.shape, at::kFloat);
    copyStored(stored, values);
    return values;
}

uint64_t sizeOf(const TensorSpec &spec)
{
    return elementCount(spec.shape) * bytesPerElement(spec.type);
}

std::vector<std::vector<TensorSpec>> inShards(const ModelConfig &config, const std::string &type)
{
    std::vector<std::vector<TensorSpec>> shards;
    uint64_t bytes = 0;
    for (TensorSpec spec : expectedTensors(config)) {
        spec.type = type;
        if (shards.empty() || bytes + sizeOf(spec) > maxShardBytes) {
            shards.emplace_back();
            bytes = 0;
        }
        bytes += sizeOf(spec);
        shards.back().push_back(spec);
    }
    return shards;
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
    matrix = ops::compact(matrix, m_adapter->config().baseQuantization).expand(0, module.outputs, at::kFloat);
    const std::optional<LoraPair> pair = m_adapter->pair(module.name);
    return pair ? pair->mergedInto(matrix) : matrix;
}

void MergedWeights::save(const fs::path &folder, const std::string &type,
                         const std::function<void(double)> &beforeTensor) const
{
    Json config = configFileOf(m_config, type);
    config.erase(originalTypeKey);
    if (type != originalType())
        config[originalTypeKey] = originalType();
    writeJsonFile(folder / "config.json", config);

    const auto shards = inShards(m_config, type);
    const uint64_t total = parameterCount(m_config) * bytesPerElement(type);
    uint64_t done = 0;
    JsonTable places;
    for (size_t shard = 0; shard < shards.size(); ++shard) {
        const std::string file = shards.size() == 1
                                     ? singleWeightFile
                                     : std::format("model-{:05}-of-{:05}.safetensors", shard + 1, shards.size());
        at::Tensor current;
        writeSafetensors(folder / file, shards[shard], [&](size_t index) {
            const TensorSpec &spec = shards[shard][index];
            beforeTensor(static_cast<double>(done) / static_cast<double>(total));
            done += sizeOf(spec);
            places[spec.name] = file;
            current = tensor(spec.name).to(scalarTypeOf(type)).contiguous();
            return bytesOf(current);
        });
    }
    if (shards.size() > 1)
        writeFileAtomically(folder / weightIndexFile,
                            JsonTable{{"metadata", {{"total_size", total}}}, {"weight_map", places}}.dump(2));
}

} // namespace luthier
