#include "core/model/familyrows.h"

namespace luthier {

std::vector<Family> deepseekFamilies()
{
    const TensorNames latentNames{{"attn_q_a", "self_attn.q_a_proj"},
                                  {"attn_q_a_norm", "self_attn.q_a_layernorm"},
                                  {"attn_q_b", "self_attn.q_b_proj"},
                                  {"attn_kv_a_mqa", "self_attn.kv_a_proj_with_mqa"},
                                  {"attn_kv_a_norm", "self_attn.kv_a_layernorm"},
                                  {"attn_kv_b", "self_attn.kv_b_proj"},
                                  {"ffn_gate_inp", "mlp.gate"},
                                  {"exp_probs_b", "mlp.gate.e_score_correction_bias"},
                                  {"ffn_gate_exps", "mlp.experts.*.gate_proj"},
                                  {"ffn_up_exps", "mlp.experts.*.up_proj"},
                                  {"ffn_down_exps", "mlp.experts.*.down_proj"},
                                  {"ffn_gate_shexp", "mlp.shared_experts.gate_proj"},
                                  {"ffn_up_shexp", "mlp.shared_experts.up_proj"},
                                  {"ffn_down_shexp", "mlp.shared_experts.down_proj"}};
    constexpr std::string_view spellings = R"({"n_routed_experts": "num_experts"})";
    return {
        {.modelType = "deepseek_v3",
         .title = "DeepSeek-V3",
         .architecture = "DeepseekV3ForCausalLM",
         .defaults = R"({"vocab_size": 129280, "hidden_size": 7168, "intermediate_size": 18432, "num_hidden_layers": 61,
                     "num_attention_heads": 128, "max_position_embeddings": 4096, "attention_bias": false,
                     "q_lora_rank": 1536, "kv_lora_rank": 512, "qk_nope_head_dim": 128, "qk_rope_head_dim": 64,
                     "v_head_dim": 128, "rope_interleave": true, "first_k_dense_replace": 3, "num_experts": 256,
                     "num_experts_per_tok": 8, "moe_intermediate_size": 2048, "n_shared_experts": 1, "n_group": 8,
                     "topk_group": 4, "routed_scaling_factor": 2.5, "norm_topk_prob": true, "scoring_func": "sigmoid",
                     "topk_method": "noaux_tc"})",
         .spellings = spellings,
         .names = latentNames,
         .gguf = "deepseek2"},
        {.modelType = "glm4_moe_lite",
         .title = "GLM-4.7-Flash",
         .architecture = "Glm4MoeLiteForCausalLM",
         .defaults = R"({"vocab_size": 154880, "hidden_size": 2048, "intermediate_size": 10240, "num_hidden_layers": 47,
                     "num_attention_heads": 20, "max_position_embeddings": 202752, "rms_norm_eps": 1e-5,
                     "attention_bias": false, "q_lora_rank": 768, "kv_lora_rank": 512, "qk_nope_head_dim": 192,
                     "qk_rope_head_dim": 64, "v_head_dim": 256, "rope_interleave": true, "partial_rotary_factor": 1,
                     "mlp_layer_types": null, "num_experts": 64, "num_experts_per_tok": 4,
                     "moe_intermediate_size": 1536, "n_shared_experts": 1, "n_group": 1, "topk_group": 1,
                     "routed_scaling_factor": 1.8, "norm_topk_prob": true, "scoring_func": "sigmoid",
                     "topk_method": "noaux_tc"})",
         .fixed = R"({"first_k_dense_replace": 1})",
         .spellings = spellings,
         .names = latentNames,
         .gguf = "deepseek2"},
    };
}

} // namespace luthier
