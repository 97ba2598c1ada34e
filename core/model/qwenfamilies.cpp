#include "core/model/familyrows.h"

namespace luthier {

std::vector<Family> qwenFamilies()
{
    const TensorNames expertNames = withQkNorm({{"ffn_gate_inp", "mlp.gate"},
                                                {"ffn_gate_exps", "mlp.experts.*.gate_proj"},
                                                {"ffn_up_exps", "mlp.experts.*.up_proj"},
                                                {"ffn_down_exps", "mlp.experts.*.down_proj"}});
    return {
        {.modelType = "qwen2",
         .title = "Qwen2.5",
         .architecture = "Qwen2ForCausalLM",
         .defaults = R"({"vocab_size": 151936, "intermediate_size": 22016, "num_key_value_heads": 32,
                     "max_position_embeddings": 32768, "use_sliding_window": false, "sliding_window": 4096,
                     "max_window_layers": 28, "layer_types": null})",
         .gguf = "qwen2",
         .maxTextModel = "qwen2.5-1.5b",
         .qkvBias = true},
        {.modelType = "qwen3",
         .title = "Qwen3",
         .architecture = "Qwen3ForCausalLM",
         .defaults = R"({"vocab_size": 151936, "intermediate_size": 22016, "num_key_value_heads": 32, "head_dim": 128,
                     "max_position_embeddings": 32768, "use_sliding_window": false, "sliding_window": 4096,
                     "max_window_layers": 28, "layer_types": null, "attention_bias": false})",
         .names = withQkNorm({}),
         .gguf = "qwen3",
         .maxTextModel = "qwen3-0.6b"},
        {.modelType = "qwen3_moe",
         .title = "Qwen3-MoE",
         .architecture = "Qwen3MoeForCausalLM",
         .defaults = R"({"vocab_size": 151936, "hidden_size": 2048, "intermediate_size": 6144, "num_hidden_layers": 24,
                     "num_key_value_heads": 4, "max_position_embeddings": 32768, "use_sliding_window": false,
                     "sliding_window": 4096, "attention_bias": false, "num_experts": 128, "num_experts_per_tok": 8,
                     "moe_intermediate_size": 768, "norm_topk_prob": false, "decoder_sparse_step": 1,
                     "mlp_only_layers": null})",
         .spellings = R"({"num_local_experts": "num_experts"})",
         .names = expertNames,
         .gguf = "qwen3moe",
         .maxTextModel = "qwen3-30b-a3b"},
        // In text, the three sections of their RoPE all see the same position, which makes it the plain one.
        {.modelType = "qwen3_vl_text",
         .title = "Qwen3-VL",
         .architecture = "Qwen3VLTextModel",
         .defaults = R"({"vocab_size": 151936, "intermediate_size": 22016, "num_key_value_heads": 32, "head_dim": 128,
                     "max_position_embeddings": 128000, "rope_theta": 5e5, "attention_bias": false})",
         .names = withQkNorm({}),
         .gguf = "qwen3vl"},
        {.modelType = "qwen3_vl_moe_text",
         .title = "Qwen3-VL-MoE",
         .architecture = "Qwen3VLMoeTextModel",
         .defaults = R"({"vocab_size": 151936, "hidden_size": 2048, "intermediate_size": 5632, "num_hidden_layers": 24,
                     "num_attention_heads": 16, "num_key_value_heads": 16, "max_position_embeddings": 128000,
                     "rope_theta": 5e5, "attention_bias": false, "num_experts": 60, "num_experts_per_tok": 4,
                     "moe_intermediate_size": 1408, "decoder_sparse_step": 1, "mlp_only_layers": null})",
         .spellings = R"({"num_local_experts": "num_experts"})",
         .names = expertNames,
         .files = {.experts = {.order = FusedExperts::Order::InputsFirstInFiles, .isOnlyForm = true}},
         .gguf = "qwen3vlmoe"},
    };
}

} // namespace luthier
