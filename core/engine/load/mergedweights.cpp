#include "core/engine/load/mergedweights.h"

#include "core/engine/nn/modeltensors.h"
#include "core/engine/nn/modelwriter.h"
#include "core/engine/nn/parameter.h"
#include "core/engine/ops/compactweight.h"
#include "core/model/loratargets.h"

#include <ATen/ops/empty.h>

namespace luthier {

namespace {

constexpr uint64_t maxShardBytes = 5'000'000'000;

at::Tensor valuesOf(const ModelTensor &stored, at::ScalarType type = at::kFloat)
{
    at::Tensor values = at::empty(stored.shape, type);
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
        m_matrices.emplace(module.name + ".weight", Matrix{module});
    for (const LinearModule &module : m_adapter->modules()) {
        if (!isStack(module))
            m_matrices.emplace(module.name + ".weight", Matrix{module, false});
    }
    for (const LayerSpec &layer : m_config.layers) {
        if (layer.experts)
            placeInStacks(*layer.experts);
    }
    m_config.tiedHead &= !m_adapter->config().untiesHead();
}

void MergedWeights::placeInStacks(const ExpertsSpec &experts)
{
    for (int64_t index = 0; index < experts.count(); ++index) {
        const auto place = [&](const ProjectionSpec &projection, const std::string &stack) {
            int64_t row = 0;
            for (const LinearModule &module : projection.modules) {
                m_matrices.at(module.name + ".weight") = {module, true, stack, index, experts.count(), row};
                row += module.outputs;
            }
        };
        const MlpSpec expert = experts.expert(index);
        place(expert.input, experts.inputStack);
        place(expert.output, experts.outputStack);
    }
}

const ModelTensor &MergedWeights::stored(const std::string &name) const
{
    return m_files.tensor(name == headName && m_files.config().tiedHead ? embeddingName(m_config) : name);
}

bool MergedWeights::isAsStored(const std::string &name) const
{
    return !stored(name).isQuantized() && !(m_adapter && (isTable(name) || m_matrices.contains(name)));
}

at::Tensor MergedWeights::storedRows(const std::string &name, int64_t first, int64_t count) const
{
    return valuesOf(stored(name).someRows(first, count));
}

at::Tensor MergedWeights::tensor(const std::string &name) const
{
    at::Tensor values = valuesOf(stored(name));
    if (m_adapter && isTable(name))
        return m_adapter->table(name, values);
    const auto found = m_matrices.find(name);
    if (found == m_matrices.end())
        return values;
    const Matrix &matrix = found->second;
    return matrix.module.transposed ? merge(matrix, values.t().contiguous()).t().contiguous() : merge(matrix, values);
}

std::optional<LoraPair> MergedWeights::pairOf(const Matrix &matrix) const
{
    if (matrix.stack.empty())
        return m_adapter->pair(matrix.module.name);
    if (!m_stackPairs.contains(matrix.stack)) {
        if (m_stackPairs.size() == 2)
            m_stackPairs.clear();
        m_stackPairs[matrix.stack] = m_adapter->pair(matrix.stack);
    }
    const std::optional<LoraPair> &ofAll = m_stackPairs.at(matrix.stack);
    if (!ofAll)
        return std::nullopt;
    LoraPair own = ofAll->ofExpert(matrix.expert, matrix.expertCount);
    own.b = own.b.narrow(0, matrix.firstRow, matrix.module.outputs);
    return own;
}

at::Tensor MergedWeights::merge(const Matrix &matrix, at::Tensor values) const
{
    const LinearModule &module = matrix.module;
    if (matrix.isQuantizable && !stored(module.name + ".weight").isQuantized())
        values = ops::compact(values, m_adapter->config().baseQuantization).expand(0, module.outputs, at::kFloat);
    const std::optional<LoraPair> pair = pairOf(matrix);
    return pair ? pair->mergedInto(values) : values;
}

FileLayout MergedWeights::layoutAs(const std::string &type) const
{
    ModelConfig config = m_config;
    config.source.erase(originalTypeKey);
    if (type != originalType())
        config.source[originalTypeKey] = originalType();
    return {config, &m_files, type, true};
}

void MergedWeights::save(const fs::path &folder, const std::string &type,
                         const std::function<void(double)> &beforeTensor) const
{
    const TensorSource source = [&](const std::string &name) {
        const bool skipsFp32 = isAsStored(name) && stored(name).stored.type == type;
        return skipsFp32 ? valuesOf(stored(name), scalarTypeOf(type)) : tensor(name);
    };
    saveModel(folder, layoutAs(type), source, maxShardBytes, beforeTensor);
}

} // namespace luthier
