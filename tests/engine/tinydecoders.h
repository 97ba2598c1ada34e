#pragma once

#include "tests/engine/check.h"
#include "tests/engine/randomdecoder.h"

#include <torch/csrc/autograd/autograd.h>

namespace luthier {

#define SIZES                                                                                                          \
    R"("vocab_size": 50, "hidden_size": 16, "intermediate_size": 24, "num_hidden_layers": 2, "num_attention_heads": 4, "num_key_value_heads": 2, "head_dim": 4})"
inline constexpr const char *latentConfig = R"({"model_type": "deepseek_v3", "q_lora_rank": 7, "kv_lora_rank": 9,
    "qk_nope_head_dim": 5, "qk_rope_head_dim": 4, "v_head_dim": 6, "attention_bias": true, )" SIZES;
inline constexpr const char *biasedExpertsConfig =
    R"({"model_type": "gpt_oss", "num_local_experts": 5, "num_experts_per_tok": 2,
    "sliding_window": 4, "swiglu_limit": 2, )" SIZES;
inline constexpr std::array configs{
    R"({"model_type": "llama", )" SIZES,
    R"({"model_type": "gpt2", )" SIZES,
    R"({"model_type": "gemma2", "sliding_window": 4, )" SIZES,
    R"({"model_type": "mixtral", "num_local_experts": 4, )" SIZES,
    R"({"model_type": "phi3", "original_max_position_embeddings": 10,
        "rope_scaling": {"type": "longrope", "short_factor": [1, 1], "long_factor": [3, 9]}, )" SIZES,
    R"({"model_type": "ministral3",
        "rope_parameters": {"original_max_position_embeddings": 11, "llama_4_scaling_beta": 2}, )" SIZES,
    latentConfig,
    R"({"model_type": "qwen3_5_text", "layer_types": ["linear_attention", "linear_attention"],
        "partial_rotary_factor": 0.5, "linear_num_key_heads": 1, "linear_num_value_heads": 2,
        "linear_key_head_dim": 5, "linear_value_head_dim": 3, )" SIZES,
    R"({"model_type": "lfm2", "full_attn_idxs": [1], "block_multiple_of": 8, )" SIZES,
    R"({"model_type": "nemotron_h", "hybrid_override_pattern": "M*-M", "mamba_num_heads": 4, "mamba_head_dim": 3,
        "n_groups": 2, "ssm_state_size": 5, )" SIZES,
    biasedExpertsConfig,
};

inline TokenIds someIds(int count, uint64_t seed)
{
    Random random(seed);
    TokenIds ids(count);
    std::ranges::generate(ids, [&] { return static_cast<TokenId>(random.below(50)); });
    return ids;
}

inline Decoder tinyDecoder(const char *config, Decoder::Weights weights = Decoder::Weights::Frozen)
{
    return randomDecoder(config, {check::device(), at::kFloat, ops::MatrixRoute::Builtin}, weights, 0.3);
}

inline at::Tensor gradientOf(const at::Tensor &values, const std::vector<Parameter> &parameters)
{
    std::vector<at::Tensor> inputs;
    std::ranges::transform(parameters, std::back_inserter(inputs), &Parameter::value);
    auto gradients = torch::autograd::grad({values.sum()}, inputs, {}, {}, false, true);
    for (size_t i = 0; i < inputs.size(); ++i)
        gradients[i] = (gradients[i].defined() ? gradients[i] : at::zeros_like(inputs[i])).flatten();
    return at::cat(gradients);
}

} // namespace luthier
