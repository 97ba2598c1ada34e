#include "core/model/layout.h"

#include <numeric>

namespace luthier {
namespace {

/// `outputs` has one size per part (query, key, value); a family with one name stores the parts fused.
ProjectionLayout projection(const std::string &prefix, const ModuleNames::Names &names, int64_t inputs,
                            std::vector<int64_t> outputs, bool bias)
{
    if (names.size() == 1)
        outputs = {std::reduce(outputs.begin(), outputs.end())};
    ProjectionLayout layout{.bias = bias};
    for (size_t i = 0; i < names.size(); ++i)
        layout.modules.push_back({prefix + std::string(names[i]), inputs, outputs[i]});
    return layout;
}

MlpLayout mlp(const ModelConfig &config, const std::string &prefix, const ModuleNames::Names &input,
              std::string_view output, int64_t size)
{
    return {projection(prefix, input, config.hiddenSize, std::vector(config.family->ungatedMlp ? 1 : 2, size),
                       config.mlpBias),
            projection(prefix, {output}, size, {config.hiddenSize}, config.mlpBias)};
}

std::vector<LinearModule> linearModules(const ModelConfig &config, bool withMlps)
{
    std::vector<LinearModule> modules;
    for (size_t index = 0; index < config.layers.size(); ++index) {
        const LayerLayout layer = layerLayout(config, index);
        std::vector projections{layer.attentionInput, layer.attentionOutput};
        for (size_t i = 0; withMlps && i < layer.mlps.size(); ++i)
            projections.insert(projections.end(), {layer.mlps[i].input, layer.mlps[i].output});
        for (const ProjectionLayout &layout : projections)
            modules.insert(modules.end(), layout.modules.begin(), layout.modules.end());
    }
    return modules;
}

} // namespace

int64_t elementCount(const Shape &shape)
{
    return std::reduce(shape.begin(), shape.end(), int64_t{1}, std::multiplies());
}

LayerLayout layerLayout(const ModelConfig &config, size_t index)
{
    const Family &family = *config.family;
    const ModuleNames &names = family.names;
    const std::string prefix = filled("%1.%2.", names.layers, index);
    const int64_t hidden = config.hiddenSize;
    const int64_t queries = config.heads * config.headSize;
    const int64_t keys = config.keyValueHeads * config.headSize;
    const auto norm = [&](std::string_view name, int64_t size) {
        return name.empty() ? NormLayout{} : NormLayout{prefix + std::string(name), size};
    };

    LayerLayout layout{
        .attentionInputNorm = norm(names.attentionInputNorm, hidden),
        .attentionOutputNorm = norm(names.attentionOutputNorm, hidden),
        .mlpInputNorm = norm(names.mlpInputNorm, hidden),
        .mlpOutputNorm = norm(names.mlpOutputNorm, hidden),
        .queryNorm = norm(names.queryNorm, family.qkNormAcrossHeads ? queries : config.headSize),
        .keyNorm = norm(names.keyNorm, family.qkNormAcrossHeads ? keys : config.headSize),
        .attentionInput = projection(prefix, names.attentionInput, hidden, {queries, keys, keys},
                                     config.attentionBias || family.qkvBias),
        .attentionOutput = projection(prefix, {names.attentionOutput}, queries, {hidden}, config.attentionBias),
    };
    if (!config.layers[index].usesExperts) {
        layout.mlps.push_back(mlp(config, prefix, names.mlpInput, names.mlpOutput, config.mlpSize));
        return layout;
    }
    layout.router = projection(prefix, {names.router}, hidden, {config.experts.count}, false);
    for (int64_t expert = 0; expert < config.experts.count; ++expert) {
        layout.mlps.push_back(mlp(config, filled("%1%2.%3.", prefix, names.experts, expert), names.expertInput,
                                  names.expertOutput, config.experts.mlpSize));
    }
    return layout;
}

std::vector<TensorSpec> expectedTensors(const ModelConfig &config)
{
    const Family &family = *config.family;
    std::vector<TensorSpec> tensors;
    const auto add = [&](std::string_view module, Shape shape, bool bias, int64_t biasSize = 0) {
        tensors.push_back({filled("%1.weight", module), std::move(shape)});
        if (bias)
            tensors.push_back({filled("%1.bias", module), {biasSize}});
    };
    const auto addProjection = [&](const ProjectionLayout &layout) {
        for (const auto &[name, inputs, outputs] : layout.modules)
            add(name, family.transposedWeights ? Shape{inputs, outputs} : Shape{outputs, inputs}, layout.bias, outputs);
    };

    add(family.names.embedding, {config.vocabularySize, config.hiddenSize}, false);
    if (!family.names.learnedPositions.empty())
        add(family.names.learnedPositions, {config.maxPositions, config.hiddenSize}, false);
    for (size_t index = 0; index < config.layers.size(); ++index) {
        const LayerLayout layer = layerLayout(config, index);
        for (const NormLayout &norm : {layer.attentionInputNorm, layer.attentionOutputNorm, layer.mlpInputNorm,
                                       layer.mlpOutputNorm, layer.queryNorm, layer.keyNorm}) {
            if (!norm.name.empty())
                add(norm.name, {norm.size}, family.layerNorm, norm.size);
        }
        addProjection(layer.attentionInput);
        addProjection(layer.attentionOutput);
        if (layer.router)
            addProjection(*layer.router);
        for (const MlpLayout &part : layer.mlps) {
            addProjection(part.input);
            addProjection(part.output);
        }
    }
    add(family.names.finalNorm, {config.hiddenSize}, family.layerNorm, config.hiddenSize);
    if (!config.tiedHead)
        add(headModule, {config.vocabularySize, config.hiddenSize}, false);
    return tensors;
}

int64_t parameterCount(const ModelConfig &config)
{
    int64_t count = 0;
    for (const TensorSpec &tensor : expectedTensors(config))
        count += elementCount(tensor.shape);
    return count;
}

std::string embeddingName(const ModelConfig &config)
{
    return filled("%1.weight", config.family->names.embedding);
}

std::vector<LinearModule> quantizableModules(const ModelConfig &config)
{
    return linearModules(config, true);
}

std::vector<LinearModule> adaptableModules(const ModelConfig &config)
{
    return linearModules(config, config.experts.count == 0);
}

} // namespace luthier
