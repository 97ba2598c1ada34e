#include "core/model/layerspec.h"

#include "core/base/strings.h"
#include "core/model/configkeys.h"

#include <algorithm>
#include <cmath>

namespace luthier {
namespace {

/// The last layers may use the keys and values of the last one of their type before them all.
std::optional<int64_t> lenderOf(const ConfigKeys &keys, int64_t index)
{
    const auto borrowers = keys.get<int64_t>("num_kv_shared_layers", 0);
    if (borrowers >= 0 && index < keys.layerCount() - borrowers)
        return std::nullopt;
    for (int64_t lender = borrowers < 0 ? -1 : keys.layerCount() - borrowers - 1; lender >= 0; --lender) {
        if (keys.layerType(lender) == keys.layerType(index))
            return lender;
    }
    throw unsupportedModel(filled("num_kv_shared_layers = %1", borrowers));
}

bool isSparse(const LayerPlace &layer)
{
    const ConfigKeys &keys = layer.keys;
    if (!keys.family().hasExperts() || !keys.get("enable_moe_block", true))
        return false;
    if (keys.get("layers_have_one_part", false))
        return layer.type == "moe";
    if (keys.get("mlp_beside_experts", false))
        return keys.get<int64_t>("num_experts", 1) != 0;
    if (const Json types = keys.get("mlp_layer_types", Json()); !types.is_null())
        return types.at(layer.index) == "sparse";
    return layer.index >= keys.get<int64_t>("first_k_dense_replace", 0)
           && (layer.index + 1) % keys.size("decoder_sparse_step", 1) == 0
           && !keys.lists("mlp_only_layers", layer.index);
}

int64_t denseWidthOf(const LayerPlace &layer)
{
    const ConfigKeys &keys = layer.keys;
    if (keys.reads("shared_intermediate_size"))
        return keys.size("shared_intermediate_size");
    if (!keys.get("block_auto_adjust_ff_dim", false))
        return keys.mlpSize() * (layer.lender && keys.get("use_double_wide_mlp", false) ? 2 : 1);
    // A gated MLP gets two thirds of the width that an ungated one would have.
    double width = std::floor(2 * static_cast<double>(keys.mlpSize()) / 3);
    if (const Json factor = keys.get("block_ffn_dim_multiplier", Json()); !factor.is_null()) {
        const auto step = static_cast<double>(keys.size("block_multiple_of"));
        width = step * std::ceil(std::floor(factor.get<double>() * width) / step);
    }
    if (width < 1 || width > ConfigKeys::maxSize)
        throw unsupportedModel(filled("intermediate_size = %1", width));
    return static_cast<int64_t>(width);
}

void readFeedForward(const LayerPlace &place, LayerSpec &layer)
{
    const auto norm = [&](const char *role) { return place.modules.norm(role, place.keys.hiddenSize()); };
    layer.beforeFeedForward = norm(layer.mixer ? "ffn_norm" : "attn_norm");
    if (isSparse(place))
        layer.experts = ExpertsSpec::read(place);
    if (!layer.experts || place.keys.get("mlp_beside_experts", false))
        layer.mlp = MlpSpec::read(place, "", denseWidthOf(place));
    if (layer.experts && layer.mlp) {
        layer.afterMlp = norm("post_ffw_norm_1");
        layer.beforeExperts = norm("pre_ffw_norm_2");
        layer.afterExperts = norm("post_ffw_norm_2");
    }
    layer.afterFeedForward = norm("post_ffw_norm");
    layer.inputBranch = InputBranchSpec::read(place, layer.anyMlp().activation);
}

} // namespace

LayerSpec LayerSpec::read(const ConfigKeys &modelKeys, std::vector<LayerSpec> &earlier)
{
    const int64_t index = std::ssize(earlier);
    const ConfigKeys keys = modelKeys.ofLayer(index);
    const ModuleMaker modules(keys, filled("%1.%2.", keys.family().nameOf("blk"), index));
    const LayerPlace place{keys, modules, index, keys.layerType(index), lenderOf(keys, index)};
    const bool hasOnePart = keys.get("layers_have_one_part", false);
    LayerSpec layer;
    if (!hasOnePart || (place.type != "mlp" && place.type != "moe")) {
        layer.beforeMixer = modules.norm("attn_norm", keys.hiddenSize());
        layer.mixer = readMixer(place);
        layer.afterMixer = modules.norm("post_attention_norm", keys.hiddenSize());
    }
    if (!hasOnePart || !layer.mixer)
        readFeedForward(place, layer);
    layer.residualScale = keys.get("residual_multiplier", 1.0);
    if (modules.has("layer_output_scale.weight")) {
        layer.outputScale = modules.tensor("layer_output_scale.weight", {1}, 1);
        layer.outputScale->isBuffer = true;
    }
    layer.lender = place.lender;
    if (place.lender) {
        const ConfigKeys lenders = modelKeys.ofLayer(*place.lender);
        if (lenders.values() != keys.values())
            throw unsupportedModel("per_layer_config");
        earlier[*place.lender].lends = true;
    }
    return layer;
}

std::vector<ProjectionSpec> LayerSpec::denseProjections() const
{
    std::vector<ProjectionSpec> all = mixer ? mixer->projections() : std::vector<ProjectionSpec>();
    if (mlp)
        all.insert(all.end(), {mlp->input, mlp->output});
    if (experts)
        std::ranges::move(experts->denseProjections(), std::back_inserter(all));
    if (inputBranch)
        all.insert(all.end(), {inputBranch->gate, inputBranch->output});
    return all;
}

std::vector<ProjectionSpec> LayerSpec::projections() const
{
    std::vector<ProjectionSpec> all = denseProjections();
    if (experts)
        std::ranges::move(experts->routedProjections(), std::back_inserter(all));
    return all;
}

std::vector<WeightSpec> LayerSpec::weights() const
{
    std::vector all = weightsOf<NormSpec>({beforeMixer, afterMixer, beforeFeedForward, afterFeedForward, afterMlp,
                                           beforeExperts, afterExperts, inputBranch ? inputBranch->norm : NormSpec()});
    const auto add = [&](std::vector<WeightSpec> more) { std::ranges::move(more, std::back_inserter(all)); };
    if (mixer)
        add(mixer->otherWeights());
    add(weightsOf(denseProjections()));
    if (experts)
        add(experts->otherWeights());
    if (outputScale)
        all.push_back(*outputScale);
    return all;
}

} // namespace luthier
