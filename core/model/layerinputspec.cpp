#include "core/model/layerinputspec.h"

#include "core/model/configkeys.h"

#include <algorithm>

namespace luthier {
namespace {

/// 0 if the layers have no inputs of their own.
int64_t layerInputWidth(const ConfigKeys &keys)
{
    constexpr const char *key = "hidden_size_per_layer_input";
    return keys.get<int64_t>(key, 0) == 0 ? 0 : keys.size(key, 0, 4 * ConfigKeys::maxCount);
}

} // namespace

std::optional<LayerInputsSpec> LayerInputsSpec::read(const ConfigKeys &keys)
{
    const int64_t width = layerInputWidth(keys);
    if (width == 0)
        return std::nullopt;
    const int64_t tokens = keys.size("vocab_size_per_layer_input");
    if (tokens < keys.size("vocab_size"))
        throw unsupportedModel(tr("per-layer embeddings for only %1 of its tokens", tokens));
    const ModuleMaker modules(keys);
    const int64_t all = keys.layerCount() * width;
    LayerInputsSpec spec;
    spec.table = modules.tensor("per_layer_token_embd.weight", {tokens, all});
    spec.projection = modules.projection(keys.hiddenSize(), {{"per_layer_model_proj", all}}, false);
    spec.norm = modules.norm("per_layer_proj_norm", width);
    return spec;
}

std::vector<WeightSpec> LayerInputsSpec::weights() const
{
    std::vector all{table};
    std::ranges::move(projection.weights(), std::back_inserter(all));
    std::ranges::move(norm.weights(), std::back_inserter(all));
    return all;
}

std::optional<InputBranchSpec> InputBranchSpec::read(const LayerPlace &layer, Activation activation)
{
    const int64_t width = layerInputWidth(layer.keys);
    if (width == 0)
        return std::nullopt;
    InputBranchSpec spec;
    spec.gate = layer.modules.projection(layer.keys.hiddenSize(), {{"inp_gate", width}}, false);
    spec.activation = activation;
    spec.output = layer.modules.toResidual("proj", width, false);
    spec.norm = layer.modules.norm("post_norm", layer.keys.hiddenSize());
    return spec;
}

} // namespace luthier
