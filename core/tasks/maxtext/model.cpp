#include "core/tasks/maxtext/model.h"

#include "core/model/family.h"
#include "core/model/layout.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace luthier {

namespace {

/// What MaxText takes for granted about one of its models.
struct MaxTextTraits {
    size_t cycle = 1;         ///< the last of each so many layers sees all tokens
    size_t layersEach = 1;    ///< in one of the layers that it counts
    std::string scaledRope;   ///< the type of scaling that it has
    std::string largeModel;   ///< the name by which it scales attention by hidden size / heads
    bool isGemmaLike = false; ///< GELU, scaled and tied embeddings, windows and soft caps
    bool needsWholeHeads = false;
    bool mayBeWrapped = false; ///< its converter finds the text model in a multimodal checkpoint
};

const MaxTextTraits &maxTextTraitsOf(const Family &family)
{
    static const MaxTextTraits plain;
    static const std::map<std::string_view, MaxTextTraits> others{
        {"llama3.1-8b", {.scaledRope = "llama3", .needsWholeHeads = true}},
        {"mixtral-8x7b", {.needsWholeHeads = true}},
        {"gemma2-2b", {.cycle = 2, .layersEach = 2, .isGemmaLike = true}},
        {"gemma3-4b",
         {.cycle = 6, .scaledRope = "linear", .largeModel = "gemma3-27b", .isGemmaLike = true, .mayBeWrapped = true}}};
    const auto found = others.find(family.maxTextModel);
    return found == others.end() ? plain : found->second;
}

std::string nearestTo(const ModelConfig &config)
{
    const std::map<double, const char *> known{
        {0.6e9, "Qwen/Qwen3-0.6B"}, {1.5e9, "Qwen/Qwen2.5-1.5B-Instruct"},      {2.6e9, "google/gemma-2-2b-it"},
        {4e9, "Qwen/Qwen3-4B"},     {8e9, "meta-llama/Llama-3.1-8B-Instruct"},  {14.8e9, "Qwen/Qwen3-14B"},
        {32.8e9, "Qwen/Qwen3-32B"}, {70e9, "meta-llama/Llama-3.1-70B-Instruct"}};
    const auto size = static_cast<double>(parameterCount(config));
    return std::ranges::min_element(known, {}, [&](const auto &one) { return std::abs(std::log(one.first / size)); })
        ->second;
}

std::string scalingOf(const Rope &rope)
{
    return valueOr<std::string>(rope.parameters, "rope_type", "default");
}

bool hasRope(const ModelConfig &config, const MaxTextTraits &traits, const AttentionSpec &attention)
{
    const Rope &rope = config.ropes.at(*attention.rope);
    const Json &given = rope.parameters;
    const std::string scaling = scalingOf(rope);
    const auto isLlama31s = [&] {
        return given["factor"] == 8 && given["low_freq_factor"] == 1 && given["high_freq_factor"] == 4
               && given["original_max_position_embeddings"] == 8192;
    };
    const bool isKnown = scaling == traits.scaledRope && (scaling == "llama3" ? isLlama31s() : attention.window == 0);
    return (scaling == "default" || isKnown) && 2 * std::ssize(rope.frequencies) == attention.headSize;
}

bool scalesAttentionBy(const AttentionSpec &attention, int64_t size)
{
    return std::abs(attention.scale * std::sqrt(size) - 1) < 1e-6;
}

/// The part of a model of a known architecture that MaxText lacks.
Message findOddity(const ModelConfig &config, const MaxTextTraits &traits)
{
    if (config.quantized.exists())
        return tr("its quantised weights");
    if (config.wrapper && !traits.mayBeWrapped)
        return tr("its parts for images");
    const std::vector<const AttentionSpec *> attentions = config.attentions();
    const size_t count = config.layers.size();
    for (size_t index = 0; index < count; ++index) {
        const AttentionSpec &attention = *attentions.at(index);
        const std::optional<ExpertsSpec> &experts = config.layers[index].experts;
        if (!hasRope(config, traits, attention))
            return tr("its scaling of RoPE");
        if ((attention.window == 0) != ((index + 1) % traits.cycle == 0) || count < traits.cycle
            || count % traits.layersEach != 0)
            return tr("its sliding windows");
        if (!scalesAttentionBy(attention, attention.headSize)
            && (traits.largeModel.empty() || !scalesAttentionBy(attention, config.hiddenSize / attention.heads)))
            return tr("its scale of attention");
        if (config.family->hasExperts() && !(experts && experts->renormalize))
            return tr("its mixture of experts");
    }
    const MlpSpec &mlp = config.layers[0].anyMlp();
    if (mlp.input.bias || attentions[0]->output.bias)
        return tr("its biases");
    if (traits.isGemmaLike ? mlp.activation != Activation::GeluTanh || !config.tiedHead
                           : mlp.activation != Activation::Silu)
        return tr("its activation or head");
    return traits.needsWholeHeads && attentions[0]->queryWidth() != config.hiddenSize ? tr("its size of heads") : "";
}

} // namespace

MaxTextModel MaxTextModel::of(const ModelConfig &config)
{
    const Family &family = *config.family;
    const MaxTextTraits &traits = maxTextTraitsOf(family);
    const Message oddity = family.maxTextModel.empty() ? tr("the %1 family", family.title) : findOddity(config, traits);
    if (!oddity.empty())
        return {.obstacle = tr("This model cannot go through MaxText, because of %1. The nearest that can is %2.",
                               oddity, nearestTo(config))};

    const std::vector<const AttentionSpec *> attentions = config.attentions();
    const AttentionSpec &first = *attentions[0];
    MaxTextModel model{scalesAttentionBy(first, first.headSize) ? std::string(family.maxTextModel) : traits.largeModel};
    const auto add = [&](const char *key, const Json &value) { model.settings[key] = value; };
    const auto thetaOf = [](const Rope &rope) { return std::llround(rope.parameters.at("rope_theta").get<double>()); };
    const Rope &rope = config.ropes.at(*attentions[traits.cycle - 1]->rope);
    add("model_name", model.name);
    add("override_model_config", true);
    add("base_emb_dim", config.hiddenSize);
    add("base_mlp_dim", config.layers[0].anyMlp().size());
    add("base_num_query_heads", first.heads);
    add("base_num_kv_heads", first.keyValueHeads);
    add("head_dim", first.headSize);
    add("base_num_decoder_layers", config.layers.size() / traits.layersEach);
    add("vocab_size", config.vocabularySize);
    add("normalization_layer_epsilon", config.finalNorm.epsilon);
    add("rope_max_timescale", thetaOf(rope));
    add("logits_via_embedding", config.tiedHead);
    add("normalize_embedding_logits", traits.isGemmaLike);
    if (traits.scaledRope == "llama3")
        add("rope_use_scale", scalingOf(rope) == "llama3");
    if (traits.isGemmaLike) {
        add("sliding_window_size", first.window);
        add("attn_logits_soft_cap", first.softCap);
        add("final_logits_soft_cap", config.logitSoftCap);
    }
    if (traits.scaledRope == "linear") {
        add("local_rope_max_timescale", thetaOf(config.ropes.at(*first.rope)));
        add("rope_linear_scaling_factor", scalingOf(rope) == "linear" ? rope.parameters.at("factor") : Json(1));
    }
    if (const ExpertsSpec *experts = config.experts()) {
        add("num_experts", experts->count());
        add("num_experts_per_tok", experts->perToken);
        add("base_moe_mlp_dim", experts->each.size());
    }
    return model;
}

std::vector<std::string> MaxTextModel::words() const
{
    std::vector<std::string> all;
    for (const auto &[key, value] : settings.items())
        all.push_back(filled("%1=%2", key, value.is_string() ? value.get<std::string>() : value.dump()));
    return all;
}

} // namespace luthier
