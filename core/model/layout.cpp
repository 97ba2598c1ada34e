#include "core/model/layout.h"

#include <algorithm>

namespace luthier {

std::string embeddingName(const ModelConfig &config)
{
    return filled("%1.weight", config.family->nameOf("token_embd"));
}

std::string nameInMemory(const ModelConfig &model, const std::string &name)
{
    if (!model.wrapper || name.starts_with(headModule) || namesImageEncoder(name))
        return name;
    return std::string(model.wrapper->nameInMemory) + name.substr(name.find('.'));
}

std::vector<WeightSpec> inputTables(const ModelConfig &config)
{
    std::vector<WeightSpec> tables;
    for (const auto &[role, rows] :
         {std::pair{"token_embd", config.vocabularySize}, {"position_embd", config.maxPositions}}) {
        if (const std::string_view name = config.family->nameOf(role); !name.empty())
            tables.push_back({{filled("%1.weight", name), {rows, config.hiddenSize}}, filled("%1.weight", role)});
    }
    return tables;
}

std::vector<WeightSpec> weightsOf(const ModelConfig &config)
{
    std::vector<WeightSpec> all = inputTables(config);
    if (config.layerInputs)
        std::ranges::move(config.layerInputs->weights(), std::back_inserter(all));
    std::ranges::move(weightsOf(config.layers), std::back_inserter(all));
    std::ranges::move(config.finalNorm.weights(), std::back_inserter(all));
    if (!config.tiedHead)
        all.push_back({{headName, {config.vocabularySize, config.hiddenSize}}, "output.weight"});
    return all;
}

std::vector<TensorSpec> expectedTensors(const ModelConfig &config)
{
    const std::vector<WeightSpec> weights = weightsOf(config);
    return {weights.begin(), weights.end()};
}

int64_t parameterCount(const ModelConfig &config)
{
    int64_t count = 0;
    for (const WeightSpec &weight : weightsOf(config))
        count += weight.isBuffer ? 0 : elementCount(weight.shape);
    return count;
}

std::vector<LinearModule> quantizableModules(const ModelConfig &config)
{
    std::vector<LinearModule> modules;
    for (const LayerSpec &layer : config.layers) {
        for (const ProjectionSpec &projection : layer.projections())
            modules.insert(modules.end(), projection.modules.begin(), projection.modules.end());
    }
    if (config.layerInputs)
        modules.push_back(config.layerInputs->projection.modules[0]);
    return modules;
}

} // namespace luthier
