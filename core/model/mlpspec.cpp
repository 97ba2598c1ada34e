#include "core/model/mlpspec.h"

#include "core/base/strings.h"
#include "core/model/configkeys.h"

namespace luthier {

Activation activationOf(const ConfigKeys &keys)
{
    const auto name =
        keys.get("mlp_hidden_act", keys.get("hidden_activation", keys.get<std::string>("hidden_act", {})));
    if (name == "silu" || name == "swish")
        return Activation::Silu;
    if (name == "gelu")
        return keys.family().geluMeansTanh ? Activation::GeluTanh : Activation::Gelu;
    if (name == "gelu_new" || name == "gelu_pytorch_tanh" || name == "gelu_fast")
        return Activation::GeluTanh;
    if (name == "relu2")
        return Activation::ReluSquared;
    throw unsupportedModel(tr("the activation %1", inQuotes(name)));
}

MlpSpec MlpSpec::read(const LayerPlace &layer, const std::string &suffix, int64_t size)
{
    return read(layer, suffix, size, layer.keys.hiddenSize(), layer.keys.get("mlp_bias", false));
}

MlpSpec MlpSpec::read(const LayerPlace &layer, const std::string &suffix, int64_t size, int64_t width, bool bias)
{
    const ConfigKeys &keys = layer.keys;
    MlpSpec spec;
    spec.gated = !keys.family().ungatedMlp;
    std::vector<ModuleMaker::Output> parts{{"ffn_gate" + suffix, size}, {"ffn_up" + suffix, size}};
    if (!spec.gated || !layer.modules.has(parts[0].role))
        parts = {{"ffn_up" + suffix, spec.gated ? 2 * size : size}};
    spec.input = layer.modules.projection(width, parts, bias);
    spec.output = layer.modules.toResidual("ffn_down" + suffix, size, bias);
    spec.output.modules[0].outputs = width;
    spec.activation = activationOf(keys);
    if (keys.values().contains("swiglu_limit"))
        spec.clamp = {static_cast<float>(keys.positive("swiglu_limit", 0)),
                      static_cast<float>(keys.positive("swiglu_alpha", 0))};
    return spec;
}

} // namespace luthier
