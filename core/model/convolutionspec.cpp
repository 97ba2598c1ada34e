#include "core/model/convolutionspec.h"

#include "core/base/strings.h"
#include "core/model/configkeys.h"

#include <cmath>

namespace luthier {

ConvolutionSpec ConvolutionSpec::read(const LayerPlace &layer, const std::string &role, int64_t channels,
                                      const char *tapsKey, bool hasBias)
{
    constexpr int64_t mostTaps = 8; // that the kernels take; released models have 3 or 4
    const std::string name = layer.modules.nameOf(role);
    ConvolutionSpec spec;
    spec.channels = channels;
    spec.taps = layer.keys.size(tapsKey, 0, mostTaps);
    spec.weight = {{name + ".weight", {channels, 1, spec.taps}}, role + ".weight"};
    spec.weight.startAt = [reach = 1 / std::sqrt(spec.taps)](double draw, int64_t) { return (2 * draw - 1) * reach; };
    if (hasBias)
        spec.bias = WeightSpec{{name + ".bias", {channels}}, role + ".bias"};
    return spec;
}

std::vector<WeightSpec> ConvolutionSpec::weights() const
{
    return bias ? std::vector{weight, *bias} : std::vector{weight};
}

MixerPointer ShortConvolutionSpec::read(const LayerPlace &layer)
{
    if (!layer.modules.has("shortconv.conv"))
        throw unsupportedModel(tr("the layer type %1", inQuotes(layer.type)));
    const int64_t size = layer.keys.hiddenSize();
    const bool bias = layer.keys.get("conv_bias", false);
    ShortConvolutionSpec spec;
    spec.input = layer.modules.projection(size, {{"shortconv.in_proj", 3 * size}}, bias);
    spec.convolution = ConvolutionSpec::read(layer, "shortconv.conv", size, "conv_L_cache", bias);
    spec.output = layer.modules.toResidual("shortconv.out_proj", size, bias);
    return std::make_shared<ShortConvolutionSpec>(std::move(spec));
}

MixerCost ShortConvolutionSpec::cost() const
{
    return {.keptValues = input.outputs() + output.inputs(),
            .flopsPerKey = 2 * convolution.taps * convolution.channels,
            .window = 1};
}

} // namespace luthier
