#include "core/model/layerspec.h"

#include "core/base/strings.h"
#include "core/model/configkeys.h"

#include <algorithm>

namespace luthier {
namespace {

std::string layerTypeOf(const ConfigKeys &keys, int64_t index)
{
    if (const Json types = keys.get("layer_types", Json()); !types.is_null())
        return types.at(index);
    const bool slides = keys.values().contains("sliding_window_pattern")
                            ? (index + 1) % keys.size("sliding_window_pattern") != 0
                            : index >= keys.get<int64_t>("max_window_layers", 0);
    return slides ? "sliding_attention" : "full_attention";
}

std::vector<ProjectionSpec> mlpProjections(const LayerSpec &layer)
{
    std::vector<ProjectionSpec> all;
    const auto add = [&](const MlpSpec &mlp) { all.insert(all.end(), {mlp.input, mlp.output}); };
    if (layer.mlp)
        add(*layer.mlp);
    for (int64_t index = 0; layer.experts && index < layer.experts->count(); ++index)
        add(layer.experts->expert(index));
    return all;
}

} // namespace

LayerSpec LayerSpec::read(const ConfigKeys &keys, int64_t index)
{
    const ModuleMaker modules(keys, filled("%1.%2.", keys.family().nameOf("blk"), index));
    const LayerPlace place{keys, modules, index, layerTypeOf(keys, index)};
    LayerSpec layer;
    layer.beforeMixer = modules.norm("attn_norm", keys.hiddenSize());
    layer.mixer = readMixer(place);
    layer.afterMixer = modules.norm("post_attention_norm", keys.hiddenSize());
    layer.beforeFeedForward = modules.norm("ffn_norm", keys.hiddenSize());
    layer.experts = ExpertsSpec::read(place);
    if (!layer.experts)
        layer.mlp = MlpSpec::read(place, "", keys.mlpSize());
    layer.afterFeedForward = modules.norm("post_ffw_norm", keys.hiddenSize());
    layer.residualScale = keys.get("residual_multiplier", 1.0);
    return layer;
}

std::vector<ProjectionSpec> LayerSpec::projections() const
{
    std::vector<ProjectionSpec> all = mixer->projections();
    std::ranges::move(mlpProjections(*this), std::back_inserter(all));
    return all;
}

std::vector<WeightSpec> LayerSpec::weights() const
{
    std::vector all = weightsOf<NormSpec>({beforeMixer, afterMixer, beforeFeedForward, afterFeedForward});
    const auto add = [&](std::vector<WeightSpec> more) { std::ranges::move(more, std::back_inserter(all)); };
    add(mixer->otherWeights());
    add(weightsOf(mixer->projections()));
    if (experts)
        add(experts->router.weights());
    add(weightsOf(mlpProjections(*this)));
    return all;
}

} // namespace luthier
