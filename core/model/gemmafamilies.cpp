#include "core/model/familyrows.h"

namespace luthier {
namespace {

TensorNames gemma4Names(TensorNames names)
{
    names.insert({{"layer_output_scale.weight", "layer_scalar"},
                  {"per_layer_token_embd.weight", "model.embed_tokens_per_layer.weight"},
                  {"per_layer_model_proj", "model.per_layer_model_projection"},
                  {"per_layer_proj_norm", "model.per_layer_projection_norm"},
                  {"inp_gate", "per_layer_input_gate"},
                  {"proj", "per_layer_projection"},
                  {"post_norm", "post_per_layer_input_norm"},
                  {"ffn_gate_inp", "router.proj"},
                  {"ffn_gate_inp.scale", "router.scale"},
                  {"ffn_down_exps.scale", "router.per_expert_scale"},
                  {"ffn_gate_exps", "experts.*.gate_proj"},
                  {"ffn_up_exps", "experts.*.up_proj"},
                  {"ffn_down_exps", "experts.*.down_proj"},
                  {"pre_ffw_norm_2", "pre_feedforward_layernorm_2"},
                  {"post_ffw_norm_1", "post_feedforward_layernorm_1"},
                  {"post_ffw_norm_2", "post_feedforward_layernorm_2"}});
    return withQkNorm(std::move(names));
}

/// `own` are further keys.
std::string gemma4Defaults(std::string_view own)
{
    return R"({"vocab_size": 262144, "hidden_size": 2304, "intermediate_size": 9216, "num_hidden_layers": 30,
        "num_attention_heads": 8, "num_key_value_heads": 4, "head_dim": 256, "global_head_dim": 512,
        "num_global_key_value_heads": null, "per_layer_config": null, "hidden_activation": "gelu_pytorch_tanh",
        "tie_word_embeddings": true, "attention_bias": false, "layer_types": null, "final_logit_softcapping": null,
        "attention_k_eq_v": false, "num_kv_shared_layers": 0, "use_double_wide_mlp": false,
        "use_bidirectional_attention": null,
        "rope_parameters": {
            "sliding_attention": {"rope_type": "default", "rope_theta": 1e4},
            "full_attention": {"rope_type": "proportional", "partial_rotary_factor": 0.25, "rope_theta": 1e6}}, )"
           + std::string(own) + '}';
}

} // namespace

std::vector<Family> gemmaFamilies()
{
    const TensorNames sandwichNames{{"post_attention_norm", "post_attention_layernorm"},
                                    {"ffn_norm", "pre_feedforward_layernorm"},
                                    {"post_ffw_norm", "post_feedforward_layernorm"}};

    static const std::string gemma4 = gemma4Defaults(R"("max_position_embeddings": 131072, "sliding_window": 512,
        "vocab_size_per_layer_input": 262144, "hidden_size_per_layer_input": 256, "enable_moe_block": false,
        "num_experts": null, "num_experts_per_tok": null, "moe_intermediate_size": null)");
    static const std::string gemma4Unified =
        gemma4Defaults(R"("max_position_embeddings": 262144, "sliding_window": 1024)");

    return {
        {.modelType = "gemma",
         .title = "Gemma",
         .architecture = "GemmaForCausalLM",
         .defaults = R"({"vocab_size": 256000, "hidden_size": 3072, "intermediate_size": 24576, "num_hidden_layers": 28,
                     "num_attention_heads": 16, "num_key_value_heads": 16, "head_dim": 256,
                     "max_position_embeddings": 8192, "hidden_act": "gelu_pytorch_tanh", "tie_word_embeddings": true,
                     "attention_bias": false})",
         .gguf = "gemma",
         .normWeightPlusOne = true,
         .scaleEmbeddings = true,
         .geluMeansTanh = true},
        {.modelType = "gemma2",
         .title = "Gemma 2",
         .architecture = "Gemma2ForCausalLM",
         .defaults = R"({"vocab_size": 256000, "hidden_size": 2304, "intermediate_size": 9216, "num_hidden_layers": 26,
                     "num_attention_heads": 8, "num_key_value_heads": 4, "head_dim": 256,
                     "max_position_embeddings": 8192, "hidden_activation": "gelu_pytorch_tanh",
                     "tie_word_embeddings": true, "attention_bias": false, "query_pre_attn_scalar": 256,
                     "sliding_window": 4096, "layer_types": null, "attn_logit_softcapping": 50,
                     "final_logit_softcapping": 30})",
         .fixed = R"({"sliding_window_pattern": 2})",
         .names = sandwichNames,
         .gguf = "gemma2",
         .maxTextModel = "gemma2-2b",
         .normWeightPlusOne = true,
         .scaleEmbeddings = true},
        {.modelType = "gemma3_text",
         .title = "Gemma 3",
         .architecture = "Gemma3ForCausalLM",
         .defaults = R"({"vocab_size": 262208, "hidden_size": 2304, "intermediate_size": 9216, "num_hidden_layers": 26,
                     "num_attention_heads": 8, "num_key_value_heads": 4, "head_dim": 256,
                     "max_position_embeddings": 131072, "hidden_activation": "gelu_pytorch_tanh",
                     "tie_word_embeddings": true, "attention_bias": false, "query_pre_attn_scalar": 256,
                     "sliding_window": 4096, "sliding_window_pattern": 6, "layer_types": null, "rope_theta": 1e6,
                     "rope_local_base_freq": 1e4, "final_logit_softcapping": null})",
         .fixed = R"({"sees_all": true})",
         .names = withQkNorm(sandwichNames),
         .gguf = "gemma3",
         .maxTextModel = "gemma3-4b",
         .normWeightPlusOne = true,
         .scaleEmbeddings = true,
         .scaleOnlyFullLayers = true},
        {.modelType = "gemma4_text",
         .title = "Gemma 4",
         .architecture = "Gemma4ForCausalLM",
         .defaults = gemma4,
         .fixed = R"({"sliding_window_pattern": 6, "last_layer_is_full": true, "attention_multiplier": 1,
                     "normalises_values": true, "mlp_beside_experts": true})",
         .spellings = R"({"top_k_experts": "num_experts_per_tok"})",
         .names = gemma4Names(sandwichNames),
         .files = {.experts = {.input = "experts.gate_up_proj", .output = "experts.down_proj", .isOnlyForm = true}},
         .gguf = "gemma4",
         .scaleEmbeddings = true,
         .scaleOnlyFullLayers = true},
        {.modelType = "gemma4_unified_text",
         .title = "Gemma 4 Unified",
         .architecture = "Gemma4UnifiedForCausalLM",
         .defaults = gemma4Unified,
         .fixed = R"({"sliding_window_pattern": 6, "last_layer_is_full": true, "attention_multiplier": 1,
                     "normalises_values": true, "enable_moe_block": false})",
         .names = gemma4Names(sandwichNames),
         .gguf = "gemma4",
         .scaleEmbeddings = true,
         .scaleOnlyFullLayers = true},
    };
}

} // namespace luthier
