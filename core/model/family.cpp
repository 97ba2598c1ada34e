#include "core/model/family.h"

#include <algorithm>

namespace luthier {
namespace {

const ModuleNames gpt2Names{.embedding = "transformer.wte",
                            .learnedPositions = "transformer.wpe",
                            .finalNorm = "transformer.ln_f",
                            .layers = "transformer.h",
                            .attentionInputNorm = "ln_1",
                            .mlpInputNorm = "ln_2",
                            .attentionInput = {"attn.c_attn"},
                            .attentionOutput = "attn.c_proj",
                            .mlpInput = {"mlp.c_fc"},
                            .mlpOutput = "mlp.c_proj"};

const ModuleNames sandwichNames{.attentionOutputNorm = "post_attention_layernorm",
                                .mlpInputNorm = "pre_feedforward_layernorm",
                                .mlpOutputNorm = "post_feedforward_layernorm"};

const ModuleNames postNormNames{.attentionInputNorm = {},
                                .attentionOutputNorm = "post_attention_layernorm",
                                .mlpInputNorm = {},
                                .mlpOutputNorm = "post_feedforward_layernorm"};

ModuleNames withQkNorm(ModuleNames names)
{
    names.queryNorm = "self_attn.q_norm";
    names.keyNorm = "self_attn.k_norm";
    return names;
}

const Family table[] = {
    {.modelType = "llama",
     .title = "Llama",
     .architecture = "LlamaForCausalLM",
     .defaults = R"({"attention_bias": false, "mlp_bias": false})"},
    {.modelType = "mistral",
     .title = "Mistral",
     .architecture = "MistralForCausalLM",
     .defaults = R"({"intermediate_size": 14336, "num_key_value_heads": 8, "max_position_embeddings": 131072,
                     "sliding_window": 4096, "layer_types": null})"},
    {.modelType = "mixtral",
     .title = "Mixtral",
     .architecture = "MixtralForCausalLM",
     .defaults = R"({"intermediate_size": 14336, "num_key_value_heads": 8, "max_position_embeddings": 131072,
                     "rms_norm_eps": 1e-5, "rope_theta": 1e6, "sliding_window": null, "num_experts": 8,
                     "num_experts_per_tok": 2})",
     .fixed = R"({"norm_topk_prob": true})",
     .spellings = R"({"num_local_experts": "num_experts"})",
     .names = {.router = "block_sparse_moe.gate",
               .experts = "block_sparse_moe.experts",
               .expertInput = {"w1", "w3"},
               .expertOutput = "w2"}},
    {.modelType = "qwen2",
     .title = "Qwen2.5",
     .architecture = "Qwen2ForCausalLM",
     .defaults = R"({"vocab_size": 151936, "intermediate_size": 22016, "num_key_value_heads": 32,
                     "max_position_embeddings": 32768, "use_sliding_window": false, "sliding_window": 4096,
                     "max_window_layers": 28, "layer_types": null})",
     .qkvBias = true},
    {.modelType = "qwen3",
     .title = "Qwen3",
     .architecture = "Qwen3ForCausalLM",
     .defaults = R"({"vocab_size": 151936, "intermediate_size": 22016, "num_key_value_heads": 32, "head_dim": 128,
                     "max_position_embeddings": 32768, "use_sliding_window": false, "sliding_window": 4096,
                     "max_window_layers": 28, "layer_types": null, "attention_bias": false})",
     .names = withQkNorm({})},
    {.modelType = "qwen3_moe",
     .title = "Qwen3-MoE",
     .architecture = "Qwen3MoeForCausalLM",
     .defaults = R"({"vocab_size": 151936, "hidden_size": 2048, "intermediate_size": 6144, "num_hidden_layers": 24,
                     "num_key_value_heads": 4, "max_position_embeddings": 32768, "use_sliding_window": false,
                     "sliding_window": 4096, "attention_bias": false, "num_experts": 128, "num_experts_per_tok": 8,
                     "moe_intermediate_size": 768, "norm_topk_prob": false, "decoder_sparse_step": 1,
                     "mlp_only_layers": null})",
     .spellings = R"({"num_local_experts": "num_experts"})",
     .names = withQkNorm({.router = "mlp.gate", .experts = "mlp.experts"})},
    {.modelType = "gemma",
     .title = "Gemma",
     .architecture = "GemmaForCausalLM",
     .defaults = R"({"vocab_size": 256000, "hidden_size": 3072, "intermediate_size": 24576, "num_hidden_layers": 28,
                     "num_attention_heads": 16, "num_key_value_heads": 16, "head_dim": 256,
                     "max_position_embeddings": 8192, "hidden_act": "gelu_pytorch_tanh", "tie_word_embeddings": true,
                     "attention_bias": false})",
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
     .names = withQkNorm(sandwichNames),
     .normWeightPlusOne = true,
     .scaleEmbeddings = true,
     .scaleOnlyFullLayers = true},
    {.modelType = "phi3",
     .title = "Phi-3 and 4",
     .architecture = "Phi3ForCausalLM",
     .defaults = R"({"vocab_size": 32064, "hidden_size": 3072, "intermediate_size": 8192, "rms_norm_eps": 1e-5,
                     "max_position_embeddings": 4096, "original_max_position_embeddings": 4096,
                     "sliding_window": null, "partial_rotary_factor": 1, "resid_pdrop": 0})",
     .names = {.attentionInput = {"self_attn.qkv_proj"}, .mlpInput = {"mlp.gate_up_proj"}}},
    {.modelType = "granite",
     .title = "Granite",
     .architecture = "GraniteForCausalLM",
     .defaults = R"({"attention_bias": false, "mlp_bias": false, "embedding_multiplier": 1, "logits_scaling": 1,
                     "residual_multiplier": 1, "attention_multiplier": 1})"},
    {.modelType = "olmo2",
     .title = "OLMo 2",
     .architecture = "Olmo2ForCausalLM",
     .defaults = R"({"vocab_size": 50304, "rms_norm_eps": 1e-5, "attention_bias": false})",
     .names = withQkNorm(postNormNames),
     .qkNormAcrossHeads = true},
    {.modelType = "olmo3",
     .title = "OLMo 3",
     .architecture = "Olmo3ForCausalLM",
     .defaults = R"({"vocab_size": 50304, "rms_norm_eps": 1e-5, "attention_bias": false, "rope_theta": 5e5,
                     "sliding_window": 4096, "layer_types": null})",
     .fixed = R"({"sliding_window_pattern": 4})",
     .names = withQkNorm(postNormNames),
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
     .layerNorm = true,
     .ungatedMlp = true,
     .transposedWeights = true},
};

} // namespace

std::span<const Family> families()
{
    return table;
}

const Family *findFamily(std::string_view modelType)
{
    const Family *found = std::ranges::find(table, modelType, &Family::modelType);
    return found == std::end(table) ? nullptr : found;
}

} // namespace luthier
