#include "core/model/familyrows.h"

namespace luthier {

std::vector<Family> otherFamilies()
{
    const TensorNames postNormNames{{"attn_norm", ""},
                                    {"post_attention_norm", "post_attention_layernorm"},
                                    {"ffn_norm", ""},
                                    {"post_ffw_norm", "post_feedforward_layernorm"}};

    const TensorNames gpt2Names{{"token_embd", "transformer.wte"},
                                {"position_embd", "transformer.wpe"},
                                {"output_norm", "transformer.ln_f"},
                                {"blk", "transformer.h"},
                                {"attn_norm", "ln_1"},
                                {"attn_qkv", "attn.c_attn"},
                                {"attn_output", "attn.c_proj"},
                                {"ffn_norm", "ln_2"},
                                {"ffn_gate", ""},
                                {"ffn_up", "mlp.c_fc"},
                                {"ffn_down", "mlp.c_proj"}};

    return {
        {.modelType = "phi3",
         .title = "Phi-3 and 4",
         .architecture = "Phi3ForCausalLM",
         .defaults = R"({"vocab_size": 32064, "hidden_size": 3072, "intermediate_size": 8192, "rms_norm_eps": 1e-5,
                     "max_position_embeddings": 4096, "original_max_position_embeddings": 4096,
                     "sliding_window": null, "partial_rotary_factor": 1, "resid_pdrop": 0})",
         .names = {{"attn_qkv", "self_attn.qkv_proj"}, {"ffn_gate", ""}, {"ffn_up", "mlp.gate_up_proj"}},
         .gguf = "phi3"},
        {.modelType = "granite",
         .title = "Granite",
         .architecture = "GraniteForCausalLM",
         .defaults = R"({"attention_bias": false, "mlp_bias": false, "embedding_multiplier": 1, "logits_scaling": 1,
                     "residual_multiplier": 1, "attention_multiplier": 1})",
         .gguf = "granite"},
        {.modelType = "olmo2",
         .title = "OLMo 2",
         .architecture = "Olmo2ForCausalLM",
         .defaults = R"({"vocab_size": 50304, "rms_norm_eps": 1e-5, "attention_bias": false})",
         .names = withQkNorm(postNormNames),
         .gguf = "olmo2",
         .qkNormAcrossHeads = true},
        {.modelType = "olmo3",
         .title = "OLMo 3",
         .architecture = "Olmo3ForCausalLM",
         .defaults = R"({"vocab_size": 50304, "rms_norm_eps": 1e-5, "attention_bias": false, "rope_theta": 5e5,
                     "sliding_window": 4096, "layer_types": null})",
         .fixed = R"({"sliding_window_pattern": 4})",
         .names = withQkNorm(postNormNames),
         .gguf = "olmo2",
         .qkNormAcrossHeads = true,
         .scaleOnlyFullLayers = true},
        {.modelType = "gpt2",
         .title = "GPT-2",
         .architecture = "GPT2LMHeadModel",
         .defaults = R"({"vocab_size": 50257, "hidden_size": 768, "intermediate_size": null, "num_hidden_layers": 12,
                     "num_attention_heads": 12, "max_position_embeddings": 1024, "hidden_act": "gelu_new",
                     "rms_norm_eps": 1e-5, "tie_word_embeddings": true, "scale_attn_weights": true,
                     "scale_attn_by_inverse_layer_idx": false, "resid_pdrop": 0.1})",
         .fixed = R"({"attention_bias": true, "mlp_bias": true, "num_key_value_heads": null, "head_dim": null})",
         .spellings = R"({"n_embd": "hidden_size", "n_inner": "intermediate_size", "n_layer": "num_hidden_layers",
                      "n_head": "num_attention_heads", "n_positions": "max_position_embeddings",
                      "activation_function": "hidden_act", "layer_norm_epsilon": "rms_norm_eps",
                      "attn_pdrop": "attention_dropout"})",
         .names = gpt2Names,
         .gguf = "gpt2",
         .layerNorm = true,
         .ungatedMlp = true,
         .transposedWeights = true,
         .startsOutputsSmall = true},
    };
}

} // namespace luthier
