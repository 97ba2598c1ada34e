#include "core/model/gguf/gguflayout.h"

#include "core/model/gguf/ggufblock.h"

#include <algorithm>

namespace luthier {
namespace {

using Care = GgufTensor::Care;

GgufTensor exactCopyOf(const WeightSpec &weight)
{
    return {.name = weight.role,
            .shape = weight.shape,
            .sources = {weight.name},
            .sourceShape = weight.shape,
            .offset = static_cast<float>(weight.offset)};
}

std::string nameInFile(const std::string &role, const GgufTraits &traits)
{
    const std::string stem = role.substr(0, role.find('.'));
    const auto other = traits.renamed.find(stem);
    return other == traits.renamed.end() ? role : std::string(other->second) + role.substr(stem.size());
}

/// Q4_K_M spends more bits on the first and last eighth of the layers, and on every third between.
Care careOfLayer(size_t index, size_t count)
{
    return index < count / 8 || index >= 7 * count / 8 || (index - count / 8) % 3 == 2 ? Care::Sensitive
                                                                                       : Care::Ordinary;
}

/// Only the matrices of projections are ever rounded. Each expert's follows the one before.
GgufBlock blockOf(const LayerSpec &layer, Care ofLayer)
{
    GgufBlock block;
    for (const WeightSpec &weight : layer.weights()) {
        if (const auto [place, isNew] = block.try_emplace(weight.role, exactCopyOf(weight)); !isNew)
            place->second.sources.push_back(weight.name);
    }
    std::vector<ProjectionSpec> projections = layer.denseProjections();
    if (layer.experts)
        projections.insert(projections.end(), {layer.experts->each.input, layer.experts->each.output});
    for (const ProjectionSpec &projection : projections) {
        for (const LinearModule &module : projection.modules) {
            const std::string &role = module.role;
            const bool isSensitive = role == "attn_v" || role.ends_with("_qkv") || role.starts_with("ffn_down");
            GgufTensor &matrix = block.at(role + ".weight");
            matrix.care = isSensitive ? ofLayer : Care::Ordinary;
            matrix.transposed = module.transposed;
            matrix.shape = {module.outputs, module.inputs};
            if (!role.ends_with("_exps"))
                continue;
            matrix.shape.insert(matrix.shape.begin(), layer.experts->count());
            if (projection.bias)
                block.at(role + ".bias").shape = {layer.experts->count(), module.outputs};
        }
    }
    return block;
}

} // namespace

std::vector<GgufTensor> ggufLayout(const ModelConfig &config, const GgufArchitecture &architecture)
{
    const GgufTraits &traits = architecture.traits;
    std::vector<GgufTensor> all;
    const auto add = [&](const std::vector<WeightSpec> &weights, Care ofFirst) {
        const size_t first = all.size();
        for (const WeightSpec &weight : weights) {
            all.push_back(exactCopyOf(weight));
            all.back().name = nameInFile(weight.role, traits);
        }
        all.at(first).care = ofFirst;
    };

    const bool hasHead = !config.tiedHead || traits.head == GgufTraits::Head::NeverTied;
    const Care ofEmbeddings = hasHead ? Care::Ordinary : Care::Sensitive;
    add(inputTables(config), ofEmbeddings);
    if (config.layerInputs)
        add(config.layerInputs->weights(), ofEmbeddings);
    for (const auto &[name, values] : architecture.ropeFactors)
        all.push_back({.name = name, .shape = {std::ssize(values)}, .values = values});
    for (size_t index = 0; index < config.layers.size(); ++index) {
        const LayerSpec &layer = config.layers[index];
        GgufBlock block = blockOf(layer, careOfLayer(index, config.layers.size()));
        if (layer.mixer)
            adaptMixer(block, *layer.mixer, config, architecture);
        adaptFeedForward(block, layer, traits);
        for (auto &[role, tensor] : block) {
            tensor.name = filled("blk.%1.%2", index, nameInFile(role, traits));
            all.push_back(std::move(tensor));
        }
    }
    add(config.finalNorm.weights(), Care::Exact);
    if (hasHead)
        add({{{config.tiedHead ? embeddingName(config) : headName, {config.vocabularySize, config.hiddenSize}},
              "output.weight"}},
            Care::Sensitive);
    return all;
}

} // namespace luthier
