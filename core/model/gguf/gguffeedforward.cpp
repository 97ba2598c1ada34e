#include "core/model/gguf/ggufdescriber.h"

#include <algorithm>

namespace luthier {

void GgufDescriber::addFeedForwards()
{
    const auto &layers = m_config.layers;
    for (const LayerSpec &layer : layers) {
        if (!layer.mlp && !layer.experts)
            continue;
        const MlpSpec &mlp = layer.anyMlp();
        refuseIf(mlp.clamp.isOn() ? mlp.clamp.limit != 7 || mlp.clamp.sharpness != 1.702F
                                  : mlp.activation != m_traits.activation,
                 tr("another activation than its family"));
    }

    const auto isDense = [](const LayerSpec &layer) { return layer.mlp && !layer.experts; };
    const auto afterDense = m_traits.startsDense ? std::ranges::find_if_not(layers, isDense) : layers.begin();
    const ExpertsSpec *experts = m_config.experts();
    refuseIf(experts && std::any_of(afterDense, layers.end(), isDense), tr("layers without experts"));
    setForLayers("feed_forward_length", [&](const LayerSpec &layer) -> int64_t {
        if (m_traits.startsDense)
            return m_config.mlpSize;
        if (layer.experts && m_traits.mlpIsSharedExpert)
            return layer.experts->each.size();
        return layer.mlp || layer.experts ? layer.anyMlp().size() : 0;
    });
    if (m_traits.startsDense) {
        setCount("leading_dense_block_count", afterDense - layers.begin());
        refuseIf(experts && !experts->shared, tr("no shared expert"));
        setCount("expert_shared_count", experts ? experts->shared->size() / experts->each.size() : 0);
        setCount("expert_feed_forward_length", 0); // asked for even where all layers are dense
    }
    if (experts)
        addExperts(*experts);
}

void GgufDescriber::addExperts(const ExpertsSpec &experts)
{
    constexpr int64_t mostExperts = 512;
    refuseIf(experts.count() > mostExperts, tr("more than %1 experts", mostExperts));
    setCount("expert_count", experts.count());
    setCount("expert_used_count", experts.perToken);
    setCount("expert_feed_forward_length", experts.each.size());
    const std::optional<MlpSpec> &shared = m_traits.mlpIsSharedExpert ? m_config.layers[0].mlp : experts.shared;
    if (shared)
        setCount("expert_shared_feed_forward_length", shared->size());
    if (experts.toLatent)
        setCount("moe_latent_size", experts.toLatent->outputs());
    if (experts.correctionBias)
        addRouting(experts);
    else
        refuseIf(!experts.renormalize, tr("expert weights that do not sum to one"));
}

/// Only the architectures whose routers use a sigmoid read these.
void GgufDescriber::addRouting(const ExpertsSpec &experts)
{
    constexpr int64_t sigmoid = 2;
    setCount("expert_gating_func", sigmoid);
    set("expert_weights_norm", experts.renormalize);
    setNumber("expert_weights_scale", experts.routedScale);
    if (experts.groupsKept < experts.groups) {
        setCount("expert_group_count", experts.groups);
        setCount("expert_group_used_count", experts.groupsKept);
    }
}

} // namespace luthier
