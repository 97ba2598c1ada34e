#include "core/engine/nn/decoder.h"

#include <ATen/ops/embedding.h>
#include <c10/util/BFloat16.h>

namespace luthier {

Decoder::Decoder(ModelConfig config, const WeightSource &source, const Compute &compute, Weights weights)
    : m_config(std::move(config))
    , m_compute(compute)
{
    ParameterLoader loader(source, compute, weights == Weights::Trainable);
    const ModuleNames &names = m_config.family->names;
    const auto table = [&](std::string_view module, int64_t rows) {
        return loader.matrix({{tr("%1.weight", module), rows}}, m_config.hiddenSize);
    };
    const auto norm = [&](const NormLayout &layout) { return Norm(layout, m_config, loader); };

    m_embedding = table(names.embedding, m_config.vocabularySize);
    if (!names.learnedPositions.empty())
        m_learnedPositions = table(names.learnedPositions, m_config.maxPositions);
    for (size_t index = 0; index < m_config.layers.size(); ++index) {
        const LayerLayout layout = layerLayout(m_config, index);
        m_layers.push_back({norm(layout.attentionInputNorm), SelfAttention(layout, m_config, index, loader),
                            norm(layout.attentionOutputNorm), norm(layout.mlpInputNorm),
                            FeedForward(layout, m_config, loader), norm(layout.mlpOutputNorm)});
    }
    m_finalNorm = norm({std::string(names.finalNorm), m_config.hiddenSize});
    m_head = loader.weightOf(m_config.tiedHead ? m_embedding : table(headModule, m_config.vocabularySize));
    m_parameters = loader.takeParameters();

    // Under about a hundred tokens a chunk, reading the head costs more than multiplying by it.
    const int64_t chunkLogits = int64_t{1} << (compute.device.is_cpu() ? 24 : 27);
    m_headOptions = {m_config.logitScale, m_config.logitSoftCap,
                     std::max<int64_t>(128, chunkLogits / m_config.vocabularySize)};
}

at::Tensor Decoder::embed(const Batch &batch) const
{
    at::Tensor x = at::embedding(m_embedding, batch.ids()).to(m_compute.type);
    if (m_learnedPositions.defined())
        x = x.add(at::embedding(m_learnedPositions, batch.positions()).to(m_compute.type));
    // Gemma was trained with the factor itself rounded to bf16.
    const auto scale = static_cast<float>(m_config.embeddingScale);
    return scale == 1 ? x : x.mul(m_compute.type == at::kBFloat16 ? static_cast<float>(c10::BFloat16(scale)) : scale);
}

at::Tensor Decoder::forward(const Batch &batch, std::vector<Routing> *routings) const
{
    std::vector<ops::Rotation> rotations;
    rotations.reserve(m_config.ropes.size());
    for (const Rope &rope : m_config.ropes)
        rotations.push_back(rotationOf(rope, batch, m_compute.type));

    at::Tensor x = embed(batch);
    for (const Layer &layer : m_layers) {
        const at::Tensor attended = layer.attention.forward(layer.attentionInputNorm.forward(x), batch, rotations);
        x = x.add(layer.attentionOutputNorm.forward(attended), m_config.residualScale);
        const at::Tensor mixed = layer.feedForward.forward(layer.mlpInputNorm.forward(x), batch, routings);
        x = x.add(layer.mlpOutputNorm.forward(mixed), m_config.residualScale);
    }
    return x;
}

at::Tensor Decoder::logits(const at::Tensor &rows) const
{
    return ops::logits(m_finalNorm->forward(rows), *m_head, m_headOptions);
}

at::Tensor Decoder::logProbabilities(const at::Tensor &rows, const at::Tensor &targets) const
{
    return ops::targetLogProbabilities(m_finalNorm->forward(rows), m_head, targets, m_headOptions);
}

void Decoder::save(const fs::path &folder) const
{
    Json config = m_config.source;
    config["architectures"] = Json::array({m_config.family->architecture});
    config["dtype"] = config["torch_dtype"] = "float32";
    config.erase("auto_map"); // it names Python files that are not copied
    writeJsonFile(folder / "config.json", config);
    saveTensors(folder / singleWeightFile, storedForm(m_parameters));
}

WeightSource weightsFrom(const ModelFiles &files, StopCheck stopRequested)
{
    return [&files, stopRequested = std::move(stopRequested)](const std::string &name, const at::Tensor &target) {
        throwIfStopped(stopRequested);
        copyStored(files.tensor(name), target);
    };
}

} // namespace luthier
