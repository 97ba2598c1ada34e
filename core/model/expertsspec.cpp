#include "core/model/expertsspec.h"

#include "core/base/strings.h"
#include "core/model/configkeys.h"

#include <algorithm>

namespace luthier {

std::string nameOfExpert(const std::string &name, int64_t index)
{
    return replaceAll(name, "*", std::to_string(index));
}

MlpSpec ExpertsSpec::expert(int64_t index) const
{
    MlpSpec mlp = each;
    for (ProjectionSpec *projection : {&mlp.input, &mlp.output}) {
        for (LinearModule &module : projection->modules)
            module.name = nameOfExpert(module.name, index);
    }
    return mlp;
}

std::optional<ExpertsSpec> ExpertsSpec::read(const LayerPlace &layer)
{
    constexpr int64_t maxExpertsInAll = 65536;
    const ConfigKeys &keys = layer.keys;
    if (!keys.family().hasExperts())
        return std::nullopt;
    const int64_t count =
        keys.size("num_experts", 0, std::min(ConfigKeys::maxCount, maxExpertsInAll / keys.layerCount()));
    const auto dense = keys.get("mlp_only_layers", std::vector<double>());
    if ((layer.index + 1) % keys.size("decoder_sparse_step", 1) != 0
        || std::ranges::find(dense, static_cast<double>(layer.index)) != dense.end())
        return std::nullopt;
    ExpertsSpec spec;
    spec.router = layer.modules.projection(keys.hiddenSize(), {{"ffn_gate_inp", count}}, false);
    spec.each = MlpSpec::read(layer, "_exps", keys.size("moe_intermediate_size", keys.mlpSize()));
    spec.perToken = keys.size("num_experts_per_tok", 0, count);
    spec.renormalize = keys.values().at("norm_topk_prob");
    return spec;
}

} // namespace luthier
