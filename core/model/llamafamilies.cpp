#include "core/model/familyrows.h"

namespace luthier {

std::vector<Family> llamaFamilies()
{
    return {
        {.modelType = "llama",
         .title = "Llama",
         .architecture = "LlamaForCausalLM",
         .defaults = R"({"attention_bias": false, "mlp_bias": false})",
         .gguf = "llama",
         .maxTextModel = "llama3.1-8b"},
        {.modelType = "mistral",
         .title = "Mistral",
         .architecture = "MistralForCausalLM",
         .defaults = R"({"intermediate_size": 14336, "num_key_value_heads": 8, "max_position_embeddings": 131072,
                     "sliding_window": 4096, "layer_types": null})",
         .gguf = "llama"},
        {.modelType = "mixtral",
         .title = "Mixtral",
         .architecture = "MixtralForCausalLM",
         .defaults = R"({"intermediate_size": 14336, "num_key_value_heads": 8, "max_position_embeddings": 131072,
                     "rms_norm_eps": 1e-5, "rope_theta": 1e6, "sliding_window": null, "num_experts": 8,
                     "num_experts_per_tok": 2})",
         .fixed = R"({"norm_topk_prob": true})",
         .spellings = R"({"num_local_experts": "num_experts"})",
         .names = {{"ffn_gate_inp", "block_sparse_moe.gate"},
                   {"ffn_gate_exps", "block_sparse_moe.experts.*.w1"},
                   {"ffn_up_exps", "block_sparse_moe.experts.*.w3"},
                   {"ffn_down_exps", "block_sparse_moe.experts.*.w2"}},
         .gguf = "llama",
         .maxTextModel = "mixtral-8x7b"},
        {.modelType = "ministral3",
         .title = "Ministral 3",
         .architecture = "Ministral3ForCausalLM",
         .defaults = R"({"vocab_size": 131072, "intermediate_size": 14336, "num_hidden_layers": 34,
                     "num_key_value_heads": 8, "head_dim": 128, "max_position_embeddings": 262144, "rms_norm_eps": 1e-5,
                     "sliding_window": null})",
         .fixed = R"({"scales_queries_by_position": true,
                  "unstated_rope_parameters": {"rope_type": "yarn", "rope_theta": 1e6, "factor": 16, "mscale": 1,
                      "mscale_all_dim": 1, "original_max_position_embeddings": 16384, "llama_4_scaling_beta": 0.1}})",
         .gguf = "mistral3"},
        {.modelType = "smollm3",
         .title = "SmolLM3",
         .architecture = "SmolLM3ForCausalLM",
         .defaults = R"({"vocab_size": 128256, "hidden_size": 2048, "num_hidden_layers": 36, "num_attention_heads": 16,
                     "num_key_value_heads": 4, "max_position_embeddings": 32768, "tie_word_embeddings": true,
                     "rope_theta": 2e6, "no_rope_layers": null, "no_rope_layer_interval": 4, "layer_types": null,
                     "use_sliding_window": false, "sliding_window": null, "attention_bias": false, "mlp_bias": false})",
         .gguf = "smollm3"},
    };
}

} // namespace luthier
