#include "core/model/familyrows.h"

namespace luthier {

std::vector<Family> gptOssFamilies()
{
    return {
        {.modelType = "gpt_oss",
         .title = "gpt-oss",
         .architecture = "GptOssForCausalLM",
         .defaults = R"({"vocab_size": 201088, "hidden_size": 2880, "intermediate_size": 2880, "num_hidden_layers": 36,
                     "num_attention_heads": 64, "num_key_value_heads": 8, "head_dim": 64, "attention_bias": true,
                     "max_position_embeddings": 131072, "rms_norm_eps": 1e-5, "rope_theta": 150000,
                     "sliding_window": 128, "layer_types": null, "num_experts": 128, "num_experts_per_tok": 4,
                     "swiglu_limit": 7, "swiglu_alpha": 1.702})",
         .fixed = R"({"hidden_act": "silu", "sliding_window_pattern": 2, "router_bias": true, "expert_bias": true,
                  "unstated_rope_parameters": {"rope_type": "yarn", "factor": 32, "truncate": false,
                                               "original_max_position_embeddings": 4096}})",
         .spellings = R"({"num_local_experts": "num_experts"})",
         .names = {{"attn_sinks.weight", "self_attn.sinks"},
                   {"ffn_gate_inp", "mlp.router"},
                   {"ffn_gate_exps", "mlp.experts.*.gate_proj"},
                   {"ffn_up_exps", "mlp.experts.*.up_proj"},
                   {"ffn_down_exps", "mlp.experts.*.down_proj"}},
         .files = {.experts = {.order = FusedExperts::Order::InputsFirst, .interleaved = true, .isOnlyForm = true}},
         .gguf = "gpt-oss"},
    };
}

} // namespace luthier
