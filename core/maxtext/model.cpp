#include "core/maxtext/model.h"

#include "core/model/family.h"
#include "core/model/layout.h"

#include <cmath>
#include <map>

namespace luthier {

namespace {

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

/// The part of a model of a known architecture that MaxText lacks.
std::string findOddity(const ModelConfig &config, const std::string &type)
{
    const Json &rope = config.ropes.at(0).parameters;
    const auto scaling = valueOr<std::string>(rope, "rope_type", "default");
    const bool isLlama31 = type == "llama" && scaling == "llama3" && rope["factor"] == 8 && rope["low_freq_factor"] == 1
                           && rope["high_freq_factor"] == 4 && rope["original_max_position_embeddings"] == 8192;
    if ((scaling != "default" && !isLlama31) || 2 * std::ssize(config.ropes[0].frequencies) != config.headSize)
        return tr("its scaling of RoPE");
    for (size_t index = 0; index < config.layers.size(); ++index) {
        if ((config.layers[index].window > 0) != (type == "gemma2" && index % 2 == 0)
            || (type == "gemma2" && config.layers.size() % 2 != 0))
            return tr("its sliding windows");
        if (std::abs(config.layers[index].attentionScale * std::sqrt(config.headSize) - 1) > 1e-6)
            return tr("its scale of attention");
    }
    if (config.mlpBias || (config.attentionBias && type != "qwen2"))
        return tr("its biases");
    if (type == "gemma2" ? config.activation != Activation::GeluTanh || !config.tiedHead
                         : config.activation != Activation::Silu)
        return tr("its activation or head");
    return config.heads * config.headSize != config.hiddenSize && type == "llama" ? tr("its size of heads") : "";
}

} // namespace

MaxTextModel MaxTextModel::of(const ModelConfig &config)
{
    static const std::map<std::string, std::string> names{
        {"llama", "llama3.1-8b"}, {"qwen2", "qwen2.5-1.5b"}, {"qwen3", "qwen3-0.6b"}, {"gemma2", "gemma2-2b"}};
    const std::string type(config.family->modelType);
    const std::string oddity =
        names.contains(type) ? findOddity(config, type) : tr("the %1 family", config.family->title);
    if (!oddity.empty())
        return {.obstacle = tr("This model cannot go through MaxText, because of %1. The nearest that can is %2.",
                               oddity, nearestTo(config))};

    MaxTextModel model{names.at(type)};
    const auto add = [&](const char *key, const Json &value) {
        model.words.push_back(filled("%1=%2", key, value.dump()));
    };
    model.words = {"model_name=" + model.name, "override_model_config=true"};
    add("base_emb_dim", config.hiddenSize);
    add("base_mlp_dim", config.mlpSize);
    add("base_num_query_heads", config.heads);
    add("base_num_kv_heads", config.keyValueHeads);
    add("head_dim", config.headSize);
    add("base_num_decoder_layers", config.layers.size() / (type == "gemma2" ? 2 : 1)); // it counts Gemma's in pairs
    add("vocab_size", config.vocabularySize);
    add("normalization_layer_epsilon", config.normEpsilon);
    add("rope_max_timescale", std::llround(config.ropes[0].parameters.at("rope_theta").get<double>()));
    add("logits_via_embedding", config.tiedHead);
    add("normalize_embedding_logits", type == "gemma2");
    if (type == "llama")
        add("rope_use_scale", valueOr<std::string>(config.ropes[0].parameters, "rope_type", {}) == "llama3");
    if (type == "gemma2") {
        add("sliding_window_size", config.layers[0].window);
        add("attn_logits_soft_cap", config.attentionSoftCap);
        add("final_logits_soft_cap", config.logitSoftCap);
    }
    return model;
}

} // namespace luthier
