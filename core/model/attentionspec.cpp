#include "core/model/attentionspec.h"

#include "core/model/computerules.h"
#include "core/model/configkeys.h"
#include "core/model/rope.h"

#include <array>
#include <cmath>

namespace luthier {
namespace {

double attentionScaleOf(const LayerPlace &layer, int64_t headSize)
{
    const ConfigKeys &keys = layer.keys;
    const double size = keys.positive("query_pre_attn_scalar", static_cast<double>(headSize));
    const double scale =
        keys.get("attention_multiplier", keys.get("scale_attn_weights", true) ? 1 / std::sqrt(size) : 1);
    return keys.get("scale_attn_by_inverse_layer_idx", false) ? scale / static_cast<double>(layer.index + 1) : scale;
}

std::vector<ModuleMaker::Output> inputModulesOf(const AttentionSpec &spec, const ModuleMaker &modules)
{
    if (modules.has("attn_qkv"))
        return {{"attn_qkv", spec.queryWidth() + 2 * spec.keyWidth()}};
    constexpr std::array roles{"attn_q", "attn_k", "attn_v"};
    std::vector<ModuleMaker::Output> parts;
    for (const int64_t width : spec.inputWidths())
        parts.push_back({roles.at(parts.size()), width});
    return parts;
}

} // namespace

MixerPointer AttentionSpec::read(const LayerPlace &layer)
{
    const ConfigKeys &keys = layer.keys;
    const ModuleMaker &modules = layer.modules;
    const Family &family = keys.family();
    AttentionSpec spec;
    spec.heads = keys.heads();
    spec.keyValueHeads = keys.size("num_key_value_heads", spec.heads, ConfigKeys::maxCount);
    spec.headSize = keys.headSize();
    if (spec.heads % spec.keyValueHeads != 0)
        throw unsupportedModel(tr("%1 heads for %2 key-value heads", spec.heads, spec.keyValueHeads));

    const bool slides = layer.type == "sliding_attention";
    if (slides && keys.get("use_sliding_window", true) && !keys.get("sliding_window", Json()).is_null())
        spec.window = keys.size("sliding_window", 0, INT32_MAX);
    if (usesRope(keys, layer.index))
        spec.rope = slides && family.scaleOnlyFullLayers ? 1 : 0;
    spec.scale = attentionScaleOf(layer, spec.headSize);
    spec.softCap = keys.get("attn_logit_softcapping", 0.0);
    spec.gated = keys.get("attn_output_gate", false);
    spec.valuesAreKeys = !slides && keys.get("attention_k_eq_v", false);
    spec.borrowsKeys = layer.lender.has_value();
    spec.seesAhead =
        keys.get("sees_all", false) || (slides && keys.get("use_bidirectional_attention", Json()) == "vision");
    spec.rotatesHalvesApart = keys.get("rotates_halves_apart", false);
    if (keys.get("scales_queries_by_position", false)) {
        const Json parameters = readRope(keys, spec.headSize, false).parameters;
        spec.queryGrowth = {parameters.at("llama_4_scaling_beta"), parameters.at("original_max_position_embeddings")};
    }

    const bool bias = keys.get("attention_bias", false);
    spec.input = modules.projection(keys.hiddenSize(), inputModulesOf(spec, modules), bias || family.qkvBias);
    spec.queryNorm = modules.norm("attn_q_norm", family.qkNormAcrossHeads ? spec.queryWidth() : spec.headSize);
    if (!spec.borrowsKeys)
        spec.keyNorm = modules.norm("attn_k_norm", family.qkNormAcrossHeads ? spec.keyWidth() : spec.headSize);
    if (!spec.borrowsKeys && keys.get("normalises_values", false))
        spec.valueNorm = modules.plainNorm(spec.headSize);
    spec.output = modules.toResidual("attn_output", spec.queryWidth(), bias);
    if (modules.has("attn_sinks.weight"))
        spec.sinks = modules.tensor("attn_sinks.weight", {spec.heads}, 0);
    return std::make_shared<AttentionSpec>(std::move(spec));
}

std::vector<int64_t> AttentionSpec::inputWidths() const
{
    std::vector widths{(gated ? 2 : 1) * queryWidth()};
    widths.resize(borrowsKeys ? 1 : valuesAreKeys ? 2 : 3, keyWidth());
    return widths;
}

std::vector<WeightSpec> AttentionSpec::otherWeights() const
{
    std::vector all = weightsOf<NormSpec>({queryNorm, keyNorm});
    if (sinks)
        all.push_back(*sinks);
    return all;
}

std::vector<StateSpec> AttentionSpec::state() const
{
    if (borrowsKeys)
        return {};
    return {{{2, keyValueHeads, headSize}, true}};
}

MixerCost AttentionSpec::cost() const
{
    // A gate keeps its sigmoids, what they multiply, and a copy of the queries without it.
    return {.keptValues = (gated ? 5 : 2) * queryWidth() + (borrowsKeys ? 0 : 2 * keyWidth())
                          + (queryNorm.exists() ? input.outputs() : 0),
            .flopsPerKey = 4 * queryWidth(),
            .window = window > 0 ? window : INT32_MAX,
            .scoresPerKey = heads,
            .holdsScores = softCap > 0 || !suitsFlashAttention(headSize)};
}

} // namespace luthier
