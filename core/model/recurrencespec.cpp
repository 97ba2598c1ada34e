#include "core/model/recurrencespec.h"

#include "core/base/strings.h"
#include "core/model/configkeys.h"

#include <cmath>

namespace luthier {
namespace {

/// The tokens that ops::recur() takes at a time.
constexpr int64_t recurrenceChunk = 48;

void requireSilu(const ConfigKeys &keys, const char *key)
{
    if (const auto name = keys.get<std::string>(key, "silu"); name != "silu" && name != "swish")
        throw unsupportedModel(filled("%1 = %2", key, inQuotes(name)));
}

/// What follows from the spec's sizes, in either kind.
void readSharedParts(RecurrenceSpec &spec, const LayerPlace &layer, const char *tapsKey, bool convolutionBias)
{
    if (spec.heads % spec.keyHeads != 0)
        throw unsupportedModel(tr("%1 heads for %2 key-value heads", spec.heads, spec.keyHeads));
    spec.convolution =
        ConvolutionSpec::read(layer, "ssm_conv1d", 2 * spec.keyWidth() + spec.valueWidth(), tapsKey, convolutionBias);
    spec.logRates = layer.modules.tensor("ssm_a", {spec.heads});
    spec.stepBias = layer.modules.tensor("ssm_dt.bias", {spec.heads});
    // As in both papers. With the bias of 1 that Transformers gives most families, a state forgets within a token.
    spec.stepBias.startAt = [least = layer.keys.positive("time_step_min", 0.001),
                             most = layer.keys.positive("time_step_max", 0.1)](double draw, int64_t) {
        const double step = least * std::pow(most / least, draw);
        return step + std::log(-std::expm1(-step)); // the inverse of softplus
    };
}

MixerPointer readDeltaNet(const LayerPlace &layer)
{
    const ConfigKeys &keys = layer.keys;
    requireSilu(keys, "hidden_act");
    requireSilu(keys, "output_gate_type");
    DeltaNetSpec spec;
    spec.heads = keys.size("linear_num_value_heads", 0, ConfigKeys::maxCount);
    spec.keyHeads = keys.size("linear_num_key_heads", 0, ConfigKeys::maxCount);
    spec.keySize = keys.size("linear_key_head_dim", 0, ConfigKeys::maxCount);
    spec.valueSize = keys.size("linear_value_head_dim", 0, ConfigKeys::maxCount);
    readSharedParts(spec, layer, "linear_conv_kernel_dim", false);
    spec.input = layer.modules.projection(keys.hiddenSize(),
                                          {{"ssm_qkv", spec.convolution.channels},
                                           {"attn_gate", spec.valueWidth()},
                                           {"ssm_beta", spec.heads},
                                           {"ssm_alpha", spec.heads}},
                                          false);
    spec.logRates.startAt = [](double draw, int64_t) { return std::log(std::lerp(0.01, 16, draw)); };
    spec.norm = layer.modules.norm("ssm_norm", spec.valueSize);
    spec.norm.plusOne = false; // whatever the family's other norms do
    spec.output = layer.modules.toResidual("ssm_out", spec.valueWidth(), false);
    return std::make_shared<DeltaNetSpec>(std::move(spec));
}

int64_t mambaHeadSize(const ConfigKeys &keys, int64_t heads)
{
    if (!keys.reads("mamba_expand"))
        return keys.size("mamba_head_dim", 0, ConfigKeys::maxCount);
    const int64_t width = keys.size("mamba_expand", 0, ConfigKeys::maxCount) * keys.hiddenSize();
    const Json stated = keys.get("mamba_head_dim", Json("auto"));
    if (width % heads != 0 || width / heads > ConfigKeys::maxCount || (stated != "auto" && stated != width / heads))
        throw unsupportedModel(tr("%1 Mamba heads of size %2 for a width of %3", heads, jsonLine(stated), width));
    return width / heads;
}

MixerPointer readMamba(const LayerPlace &layer)
{
    const ConfigKeys &keys = layer.keys;
    requireSilu(keys, keys.reads("mamba_hidden_act") ? "mamba_hidden_act" : "hidden_act");
    const bool bias = keys.get("use_bias", false);
    MambaSpec spec;
    spec.heads = keys.size("mamba_num_heads", 0, ConfigKeys::maxCount);
    spec.keyHeads = keys.size("n_groups", 0, ConfigKeys::maxCount);
    spec.keySize = keys.size("ssm_state_size", 0, ConfigKeys::maxCount);
    spec.valueSize = mambaHeadSize(keys, spec.heads);
    readSharedParts(spec, layer, "conv_kernel", keys.get("use_conv_bias", false));
    spec.input = layer.modules.projection(
        keys.hiddenSize(), {{"ssm_in", spec.valueWidth() + spec.convolution.channels + spec.heads}}, bias);
    spec.logRates.startAt = [](double, int64_t head) { return std::log(head + 1); };
    spec.skips = layer.modules.tensor("ssm_d", {spec.heads}, 1);
    spec.norm = layer.modules.norm("ssm_norm", spec.valueWidth());
    spec.output = layer.modules.toResidual("ssm_out", spec.valueWidth(), bias);
    spec.output.modules[0].peftAdapts = keys.get("peft_adapts_mamba_output", true);
    if (keys.get("rescale_prenorm_residual", false))
        spec.output.startDivisor = std::sqrt(keys.layerCount());

    const auto limits = keys.get("time_step_limit", std::vector{spec.leastStep, spec.largestStep});
    if (limits.size() != 2 || !(limits[0] <= limits[1] && limits[0] < 1e30 && limits[1] > 0))
        throw unsupportedModel(filled("time_step_limit = %1", jsonLine(limits)));
    spec.leastStep = limits[0];
    spec.largestStep = limits[1];
    return std::make_shared<MambaSpec>(std::move(spec));
}

} // namespace

MixerPointer RecurrenceSpec::read(const LayerPlace &layer)
{
    if (!layer.modules.has("ssm_out"))
        throw unsupportedModel(tr("the layer type %1", inQuotes(layer.type)));
    return layer.modules.has("ssm_beta") ? readDeltaNet(layer) : readMamba(layer);
}

std::vector<WeightSpec> RecurrenceSpec::otherWeights() const
{
    std::vector<WeightSpec> all = convolution.weights();
    all.insert(all.end(), {stepBias, logRates, norm.weights().at(0)});
    return all;
}

MixerCost RecurrenceSpec::costWith(int64_t flopsPerHead) const
{
    return {.keptValues = input.outputs() + convolution.channels + 2 * valueWidth(),
            .flopsPerKey = heads * flopsPerHead + 2 * convolution.taps * convolution.channels,
            .window = 1};
}

MixerCost DeltaNetSpec::cost() const
{
    return costWith(6 * keySize * valueSize + 4 * recurrenceChunk * (keySize + valueSize));
}

std::vector<WeightSpec> MambaSpec::otherWeights() const
{
    std::vector<WeightSpec> all = RecurrenceSpec::otherWeights();
    all.push_back(skips);
    return all;
}

MixerCost MambaSpec::cost() const
{
    return costWith(4 * keySize * valueSize + 2 * recurrenceChunk * valueSize);
}

} // namespace luthier
