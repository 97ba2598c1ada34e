#include "core/model/latentattentionspec.h"

#include "core/model/computerules.h"
#include "core/model/configkeys.h"
#include "core/model/rope.h"

#include <cmath>

namespace luthier {

MixerPointer LatentAttentionSpec::read(const LayerPlace &layer)
{
    constexpr int64_t maxSize = 4 * ConfigKeys::maxCount;
    const ConfigKeys &keys = layer.keys;
    const ModuleMaker &modules = layer.modules;
    LatentAttentionSpec spec;
    spec.heads = keys.heads();
    spec.latentSize = keys.size("kv_lora_rank", 0, maxSize);
    spec.plainSize = keys.size("qk_nope_head_dim", 0, maxSize);
    spec.rotarySize = keys.size("qk_rope_head_dim", 0, maxSize);
    spec.valueSize = keys.size("v_head_dim", 0, maxSize);
    spec.pairsNeighbours = keys.get("rope_interleave", false);

    const Rope rope = readRope(keys, spec.rotarySize, false);
    if (2 * std::ssize(rope.frequencies) != spec.rotarySize)
        throw unsupportedModel(
            filled("partial_rotary_factor = %1", rope.parameters.at("partial_rotary_factor").dump()));
    spec.scale = rope.latentScoreFactor / std::sqrt(spec.plainSize + spec.rotarySize);

    const auto normOf = [&](const char *role, int64_t size) {
        NormSpec norm = modules.norm(role, size);
        norm.epsilon = 1e-6; // Transformers does not give these the config's
        return norm;
    };
    const bool bias = keys.get("attention_bias", false);
    const int64_t queries = spec.heads * (spec.plainSize + spec.rotarySize);
    if (keys.get("q_lora_rank", Json()).is_null()) {
        spec.queryUp = modules.projection(keys.hiddenSize(), {{"attn_q", queries}}, false);
    } else {
        spec.queryRank = keys.size("q_lora_rank", 0, 4 * maxSize);
        spec.queryDown = modules.projection(keys.hiddenSize(), {{"attn_q_a", spec.queryRank}}, bias);
        spec.queryNorm = normOf("attn_q_a_norm", spec.queryRank);
        spec.queryUp = modules.projection(spec.queryRank, {{"attn_q_b", queries}}, false);
    }
    spec.latentDown =
        modules.projection(keys.hiddenSize(), {{"attn_kv_a_mqa", spec.latentSize + spec.rotarySize}}, bias);
    spec.latentNorm = normOf("attn_kv_a_norm", spec.latentSize);
    spec.latentUp =
        modules.projection(spec.latentSize, {{"attn_kv_b", spec.heads * (spec.plainSize + spec.valueSize)}}, false);
    spec.output = modules.toResidual("attn_output", spec.heads * spec.valueSize, bias);
    return std::make_shared<LatentAttentionSpec>(std::move(spec));
}

std::vector<ProjectionSpec> LatentAttentionSpec::projections() const
{
    std::vector all{queryUp, latentDown, latentUp, output};
    if (queryDown)
        all.insert(all.begin(), *queryDown);
    return all;
}

MixerCost LatentAttentionSpec::cost() const
{
    const int64_t padded = std::max(plainSize + rotarySize, valueSize);
    return {.keptValues = 2 * (queryRank + latentSize) + rotarySize + heads * (3 * padded + valueSize),
            .flopsPerKey = 2 * heads * (plainSize + rotarySize + valueSize),
            .scoresPerKey = heads,
            .holdsScores = !suitsFlashAttention(padded)};
}

} // namespace luthier
