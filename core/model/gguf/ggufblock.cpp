#include "core/model/gguf/ggufblock.h"

#include "core/model/latentattentionspec.h"
#include "core/model/recurrencespec.h"

#include <cmath>

namespace luthier {
namespace {

using Order = std::vector<int64_t>;

/// Of each of `blocks` runs of `size` places, the `count` from `first` on.
Order partOfEach(int64_t blocks, int64_t size, int64_t first, int64_t count)
{
    Order order;
    for (int64_t index = 0; index < blocks * count; ++index)
        order.push_back(index / count * size + first + index % count);
    return order;
}

/// Of `heads` runs of `size` places, the two halves of whose last `rotated` take turns.
Order withNeighboursPaired(int64_t heads, int64_t size, int64_t rotated)
{
    Order order = partOfEach(heads, size, 0, size);
    for (int64_t head = 0; head < heads; ++head) {
        const int64_t first = (head + 1) * size - rotated;
        for (int64_t index = 0; index < rotated; ++index)
            order[first + index] = first + index / 2 + index % 2 * (rotated / 2);
    }
    return order;
}

/// llama.cpp deals the key heads out in turn, where Transformers gives each to consecutive heads. The order of
/// `before` places that stay, and then of the heads, which have `size` places each.
Order withHeadsDealt(const RecurrenceSpec &mixer, int64_t before, int64_t size)
{
    const int64_t perKey = mixer.heads / mixer.keyHeads;
    Order order = partOfEach(1, before, 0, before);
    for (int64_t turn = 0; turn < perKey; ++turn)
        std::ranges::move(partOfEach(mixer.keyHeads, perKey * size, before + turn * size, size),
                          std::back_inserter(order));
    return order;
}

/// For a tensor that llama.cpp asks for, although the model has none.
GgufTensor zerosOf(const Shape &shape, GgufTensor::Care care = GgufTensor::Care::Exact)
{
    return {.shape = shape, .care = care, .values = std::vector<float>(elementCount(shape))};
}

GgufTensor takenFrom(GgufBlock &block, const std::string &role)
{
    GgufTensor tensor = std::move(block.at(role));
    block.erase(role);
    return tensor;
}

/// Calls `change` with a module's weight, and with its bias if it has one.
void changeModule(GgufBlock &block, const std::string &role, const std::function<void(GgufTensor &)> &change)
{
    for (const char *suffix : {".weight", ".bias"}) {
        if (const auto found = block.find(role + suffix); found != block.end())
            change(found->second);
    }
}

void scaleRows(GgufBlock &block, const std::string &role, int64_t rows, double scale)
{
    changeModule(block, role, [&](GgufTensor &tensor) {
        tensor.scaledRows = rows;
        tensor.scale = scale;
    });
}

void adaptAttention(GgufBlock &block, const AttentionSpec &mixer, int64_t hiddenSize,
                    const GgufArchitecture &architecture)
{
    // A scale that llama.cpp has no key for goes into the queries, after their norm if they have one.
    const double scale = mixer.scale / architecture.attentionScale;
    if (mixer.queryNorm.exists())
        scaleRows(block, mixer.queryNorm.role, mixer.queryNorm.size, scale);
    else
        scaleRows(block, mixer.input.modules[0].role, mixer.queryWidth(), scale);
    if (architecture.traits.pairsNeighbours && mixer.rope) {
        for (const auto &[role, heads] : {std::pair{"attn_q", mixer.heads}, {"attn_k", mixer.keyValueHeads}}) {
            const Order order = withNeighboursPaired(heads, mixer.headSize, mixer.headSize);
            changeModule(block, role, [&](GgufTensor &tensor) { tensor.rows = order; });
        }
    }
    if (mixer.borrowsKeys) {
        block["attn_k.weight"] = zerosOf({mixer.keyWidth(), hiddenSize}, GgufTensor::Care::Ordinary);
        block["attn_k_norm.weight"] = zerosOf({mixer.headSize});
    }
}

void adaptLatentAttention(GgufBlock &block, const LatentAttentionSpec &mixer, double epsilon, double attentionScale)
{
    // llama.cpp has one epsilon. A norm with another gives the same once its input is scaled by the root of their
    // ratio.
    if (mixer.queryDown)
        scaleRows(block, "attn_q_a", mixer.queryRank, std::sqrt(epsilon / mixer.queryNorm.epsilon));
    scaleRows(block, "attn_kv_a_mqa", mixer.latentSize, std::sqrt(epsilon / mixer.latentNorm.epsilon));
    const std::string &queries = mixer.queryUp.modules[0].role;
    scaleRows(block, queries, mixer.queryUp.outputs(), mixer.scale / attentionScale);
    if (!mixer.pairsNeighbours) {
        block.at(queries + ".weight").rows =
            withNeighboursPaired(mixer.heads, mixer.plainSize + mixer.rotarySize, mixer.rotarySize);
        block.at("attn_kv_a_mqa.weight").rows = withNeighboursPaired(1, mixer.latentDown.outputs(), mixer.rotarySize);
    }

    const int64_t both = mixer.plainSize + mixer.valueSize;
    GgufTensor &values = block["attn_v_b.weight"] = takenFrom(block, "attn_kv_b.weight");
    GgufTensor &keys = block["attn_k_b.weight"] = values;
    keys.rows = partOfEach(mixer.heads, both, 0, mixer.plainSize);
    keys.transposedHeads = mixer.heads;
    keys.shape = {mixer.heads, mixer.latentSize, mixer.plainSize};
    values.rows = partOfEach(mixer.heads, both, mixer.plainSize, mixer.valueSize);
    values.shape = {mixer.heads, mixer.valueSize, mixer.latentSize};
}

void adaptConvolution(GgufBlock &block, const ConvolutionSpec &convolution)
{
    block.at(convolution.weight.role).shape = {convolution.channels, convolution.taps};
}

void adaptRecurrence(GgufBlock &block, const RecurrenceSpec &mixer)
{
    adaptConvolution(block, mixer.convolution);
    block.at("ssm_a").isLogOfNegative = true;
    if (dynamic_cast<const MambaSpec *>(&mixer)) {
        block.at("ssm_a").shape = block.at("ssm_d").shape = {mixer.heads, 1};
        block.at("ssm_norm.weight").shape = {mixer.keyHeads, mixer.valueWidth() / mixer.keyHeads};
        block.try_emplace("ssm_conv1d.bias", zerosOf({mixer.convolution.channels}));
        return;
    }
    for (const char *role : {"ssm_qkv.weight", "ssm_conv1d.weight"})
        block.at(role).rows = withHeadsDealt(mixer, 2 * mixer.keyWidth(), mixer.valueSize);
    for (const char *role : {"ssm_alpha.weight", "ssm_beta.weight", "ssm_a", "ssm_dt.bias"})
        block.at(role).rows = withHeadsDealt(mixer, 0, 1);
    block.at("attn_gate.weight").rows = block.at("ssm_out.weight").columns = withHeadsDealt(mixer, 0, mixer.valueSize);
}

void splitGateFromUp(GgufBlock &block, int64_t size)
{
    GgufTensor &up = block.at("ffn_up.weight");
    up.shape[0] = size;
    GgufTensor &gate = block["ffn_gate.weight"] = up;
    gate.rows = partOfEach(1, 0, 0, size);
    up.rows = partOfEach(1, 0, size, size);
}

void joinExpertsGateAndUp(GgufBlock &block)
{
    const GgufTensor gate = takenFrom(block, "ffn_gate_exps.weight");
    const GgufTensor up = takenFrom(block, "ffn_up_exps.weight");
    GgufTensor &both = block["ffn_gate_up_exps.weight"] = gate;
    both.shape[1] *= 2;
    both.sources.clear();
    for (size_t expert = 0; expert < gate.sources.size(); ++expert)
        both.sources.insert(both.sources.end(), {gate.sources[expert], up.sources[expert]});
}

} // namespace

void adaptMixer(GgufBlock &block, const MixerSpec &mixer, const ModelConfig &config,
                const GgufArchitecture &architecture)
{
    if (const auto *attention = dynamic_cast<const AttentionSpec *>(&mixer))
        adaptAttention(block, *attention, config.hiddenSize, architecture);
    else if (const auto *latent = dynamic_cast<const LatentAttentionSpec *>(&mixer))
        adaptLatentAttention(block, *latent, config.finalNorm.epsilon, architecture.attentionScale);
    else if (const auto *recurrence = dynamic_cast<const RecurrenceSpec *>(&mixer))
        adaptRecurrence(block, *recurrence);
    else
        adaptConvolution(block, dynamic_cast<const ShortConvolutionSpec &>(mixer).convolution);
}

void adaptFeedForward(GgufBlock &block, const LayerSpec &layer, const GgufTraits &traits)
{
    using enum GgufTraits::GateAndUp;
    if (traits.gateAndUp == Apart && layer.mlp && !block.contains("ffn_gate.weight"))
        splitGateFromUp(block, layer.mlp->size());
    if (!layer.experts)
        return;
    if (traits.gateAndUp == JoinedInExperts)
        joinExpertsGateAndUp(block);
    if (layer.experts->sharedGate)
        block.at("ffn_gate_inp_shexp.weight").shape = {layer.experts->sharedGate->inputs()};
    if (layer.mlp && traits.mlpIsSharedExpert) {
        for (const std::string role : {"ffn_gate", "ffn_up", "ffn_down"})
            block[role + "_shexp.weight"] = takenFrom(block, role + ".weight");
    }
}

} // namespace luthier
