#include "core/model/expertsspec.h"

#include "core/base/strings.h"
#include "core/model/configkeys.h"

#include <algorithm>

namespace luthier {
namespace {

void readChoice(const ConfigKeys &keys, ExpertsSpec &spec)
{
    for (const auto &[key, known] : {std::pair{"scoring_func", "sigmoid"}, {"topk_method", "noaux_tc"}}) {
        if (const auto given = keys.get<std::string>(key, known); given != known)
            throw unsupportedModel(filled("%1 = %2", key, inQuotes(given)));
    }
    const int64_t count = spec.count();
    spec.groups = keys.size("n_group", 1, std::max<int64_t>(1, count / 2));
    if (count % spec.groups != 0)
        throw unsupportedModel(filled("n_group = %1", spec.groups));
    spec.groupsKept = keys.size("topk_group", 1, spec.groups);
    spec.perToken = keys.size("num_experts_per_tok", 0, count / spec.groups * spec.groupsKept);
    spec.renormalize = !keys.reads("norm_topk_prob") || keys.get("norm_topk_prob", false);
    spec.routedScale = keys.positive("routed_scaling_factor", 1);
}

void readRouterVectors(const LayerPlace &layer, ExpertsSpec &spec)
{
    const auto vector = [&](const char *role, int64_t size, double start) {
        return layer.modules.has(role) ? std::optional(layer.modules.tensor(role, {size}, start)) : std::nullopt;
    };
    spec.correctionBias = vector("exp_probs_b", spec.count(), 0);
    if (spec.correctionBias) {
        spec.correctionBias->role += ".bias";
        spec.correctionBias->isBuffer = true;
    }
    spec.inputScale = vector("ffn_gate_inp.scale", spec.router.inputs(), 1);
    spec.inputEpsilon = layer.modules.plainNorm(spec.router.inputs()).epsilon;
    spec.expertScales = vector("ffn_down_exps.scale", spec.count(), 1);
}

void readShared(const LayerPlace &layer, ExpertsSpec &spec)
{
    const ConfigKeys &keys = layer.keys;
    if (!layer.modules.has("ffn_down_shexp"))
        return;
    const int64_t copies = keys.reads("shared_expert_intermediate_size") ? 0 : keys.size("n_shared_experts", 1);
    spec.shared =
        MlpSpec::read(layer, "_shexp", keys.size("shared_expert_intermediate_size", copies * spec.each.size()));
    if (layer.modules.has("ffn_gate_inp_shexp"))
        spec.sharedGate = layer.modules.projection(keys.hiddenSize(), {{"ffn_gate_inp_shexp", 1}}, false);
}

} // namespace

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

ExpertsSpec ExpertsSpec::read(const LayerPlace &layer)
{
    constexpr int64_t maxExpertsInAll = 65536;
    const ConfigKeys &keys = layer.keys;
    const ModuleMaker &modules = layer.modules;
    const int64_t count =
        keys.size("num_experts", 0, std::min(ConfigKeys::maxCount, maxExpertsInAll / keys.layerCount()));
    ExpertsSpec spec;
    spec.router = modules.projection(keys.hiddenSize(), {{"ffn_gate_inp", count}}, keys.get("router_bias", false));
    readChoice(keys, spec);
    readRouterVectors(layer, spec);

    const int64_t width = keys.size("moe_latent_size", keys.hiddenSize());
    if (!keys.get("moe_latent_size", Json()).is_null()) {
        const bool bias = keys.get("mlp_bias", false);
        spec.toLatent = modules.projection(keys.hiddenSize(), {{"ffn_latent_down", width}}, bias);
        spec.fromLatent = modules.toResidual("ffn_latent_up", width, bias);
    }
    spec.each = MlpSpec::read(layer, "_exps", keys.size("moe_intermediate_size", keys.mlpSize()), width,
                              keys.get("expert_bias", false));
    readShared(layer, spec);

    const Family &family = keys.family();
    spec.inputStack = filled("%1.%2.%3", family.nameOf("blk"), layer.index, family.files.experts.input);
    spec.outputStack = filled("%1.%2.%3", family.nameOf("blk"), layer.index, family.files.experts.output);
    return spec;
}

std::vector<ProjectionSpec> ExpertsSpec::denseProjections() const
{
    std::vector<ProjectionSpec> all;
    if (toLatent)
        all.insert(all.end(), {*toLatent, *fromLatent});
    if (shared)
        all.insert(all.end(), {shared->input, shared->output});
    return all;
}

std::vector<ProjectionSpec> ExpertsSpec::routedProjections() const
{
    std::vector<ProjectionSpec> all;
    for (int64_t index = 0; index < count(); ++index) {
        const MlpSpec mlp = expert(index);
        all.insert(all.end(), {mlp.input, mlp.output});
    }
    return all;
}

std::vector<WeightSpec> ExpertsSpec::otherWeights() const
{
    std::vector<WeightSpec> all = router.weights();
    all[0].staysFp32 = correctionBias.has_value(); // rounding it would change which experts are chosen
    for (const auto &vector : {correctionBias, inputScale, expertScales}) {
        if (vector)
            all.push_back(*vector);
    }
    if (sharedGate)
        std::ranges::move(sharedGate->weights(), std::back_inserter(all));
    std::ranges::move(weightsOf(routedProjections()), std::back_inserter(all));
    return all;
}

int64_t ExpertsSpec::keptValues() const
{
    const int64_t hidden = router.inputs();
    return perToken * each.input.outputs() + 2 * count() + (correctionBias ? 2 * hidden : 0) + (inputScale ? hidden : 0)
           + (toLatent ? 2 * toLatent->outputs() : 0) + (shared ? shared->input.outputs() + shared->size() : 0)
           + (sharedGate ? hidden : 0);
}

} // namespace luthier
