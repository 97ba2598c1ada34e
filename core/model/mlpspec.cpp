#include "core/model/mlpspec.h"

#include "core/base/strings.h"
#include "core/model/configkeys.h"

namespace luthier {
namespace {

Activation activationOf(const ConfigKeys &keys)
{
    const auto name = keys.get("hidden_activation", keys.get<std::string>("hidden_act", {}));
    if (name == "silu" || name == "swish")
        return Activation::Silu;
    if (name == "gelu")
        return keys.family().geluMeansTanh ? Activation::GeluTanh : Activation::Gelu;
    if (name == "gelu_new" || name == "gelu_pytorch_tanh" || name == "gelu_fast")
        return Activation::GeluTanh;
    throw unsupportedModel(tr("the activation %1", inQuotes(name)));
}

} // namespace

MlpSpec MlpSpec::read(const LayerPlace &layer, const std::string &suffix, int64_t size)
{
    const ConfigKeys &keys = layer.keys;
    const bool bias = keys.get("mlp_bias", false);
    std::vector<ModuleMaker::Output> parts{{"ffn_gate" + suffix, size}, {"ffn_up" + suffix, size}};
    if (!layer.modules.has(parts[0].role))
        parts = {{"ffn_up" + suffix, keys.family().ungatedMlp ? size : 2 * size}};
    return {layer.modules.projection(keys.hiddenSize(), parts, bias),
            layer.modules.toResidual("ffn_down" + suffix, size, bias), activationOf(keys), !keys.family().ungatedMlp};
}

} // namespace luthier
