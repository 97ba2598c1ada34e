#include "core/model/familyrows.h"

// Families that have convolutions or recurrences in place of attention in most layers.
namespace luthier {
namespace {

TensorNames withDeltaNet(TensorNames names)
{
    names.insert({{"ssm_qkv", "linear_attn.in_proj_qkv"},
                  {"attn_gate", "linear_attn.in_proj_z"},
                  {"ssm_beta", "linear_attn.in_proj_b"},
                  {"ssm_alpha", "linear_attn.in_proj_a"},
                  {"ssm_conv1d", "linear_attn.conv1d"},
                  {"ssm_dt.bias", "linear_attn.dt_bias"},
                  {"ssm_a", "linear_attn.A_log"},
                  {"ssm_norm", "linear_attn.norm"},
                  {"ssm_out", "linear_attn.out_proj"}});
    return withQkNorm(std::move(names));
}

Family qwen35()
{
    return {.modelType = "qwen3_5_text",
            .title = "Qwen3.5 and 3.6",
            .architecture = "Qwen3_5ForCausalLM",
            .defaults = R"({"vocab_size": 248320, "intermediate_size": 12288, "num_attention_heads": 16,
                     "num_key_value_heads": 4, "head_dim": 256, "max_position_embeddings": 32768,
                     "attention_bias": false, "partial_rotary_factor": 0.25, "layer_types": null,
                     "full_attention_interval": 4, "linear_conv_kernel_dim": 4, "linear_key_head_dim": 128,
                     "linear_value_head_dim": 128, "linear_num_key_heads": 16, "linear_num_value_heads": 32,
                     "output_gate_type": null})",
            .fixed = R"({"attn_output_gate": true})",
            .names = withDeltaNet({}),
            .gguf = "qwen35",
            .normWeightPlusOne = true};
}

Family qwen35WithExperts()
{
    return {.modelType = "qwen3_5_moe_text",
            .title = "Qwen3.5-MoE",
            .architecture = "Qwen3_5MoeForCausalLM",
            .defaults = R"({"vocab_size": 248320, "hidden_size": 2048, "num_hidden_layers": 40,
                     "num_attention_heads": 16, "num_key_value_heads": 2, "head_dim": 256,
                     "max_position_embeddings": 32768, "attention_bias": false, "partial_rotary_factor": 0.25,
                     "layer_types": null, "full_attention_interval": 4, "linear_conv_kernel_dim": 4,
                     "linear_key_head_dim": 128, "linear_value_head_dim": 128, "linear_num_key_heads": 16,
                     "linear_num_value_heads": 32, "output_gate_type": null, "num_experts": 256,
                     "num_experts_per_tok": 8, "moe_intermediate_size": 512, "shared_expert_intermediate_size": 512})",
            .fixed = R"({"attn_output_gate": true})",
            .names = withDeltaNet({{"ffn_gate_inp", "mlp.gate"},
                                   {"ffn_gate_exps", "mlp.experts.*.gate_proj"},
                                   {"ffn_up_exps", "mlp.experts.*.up_proj"},
                                   {"ffn_down_exps", "mlp.experts.*.down_proj"},
                                   {"ffn_gate_inp_shexp", "mlp.shared_expert_gate"},
                                   {"ffn_gate_shexp", "mlp.shared_expert.gate_proj"},
                                   {"ffn_up_shexp", "mlp.shared_expert.up_proj"},
                                   {"ffn_down_shexp", "mlp.shared_expert.down_proj"}}),
            .gguf = "qwen35moe",
            .normWeightPlusOne = true};
}

Family lfm2()
{
    return {.modelType = "lfm2",
            .title = "LFM2",
            .architecture = "Lfm2ForCausalLM",
            .defaults = R"({"vocab_size": 65536, "hidden_size": 2560, "intermediate_size": 12288,
                     "num_key_value_heads": 8, "max_position_embeddings": 128000, "rms_norm_eps": 1e-5,
                     "tie_word_embeddings": true, "rope_theta": 1e6, "layer_types": null, "full_attn_idxs": null,
                     "conv_bias": false, "conv_L_cache": 3, "block_auto_adjust_ff_dim": true,
                     "block_ffn_dim_multiplier": 1, "block_multiple_of": 256})",
            .fixed = R"({"hidden_act": "silu", "attention_dropout": 0})",
            .spellings = R"({"norm_eps": "rms_norm_eps", "block_ff_dim": "intermediate_size",
                      "tie_embedding": "tie_word_embeddings"})",
            .names = {{"output_norm", "model.embedding_norm"},
                      {"attn_norm", "operator_norm"},
                      {"attn_q_norm", "self_attn.q_layernorm"},
                      {"attn_k_norm", "self_attn.k_layernorm"},
                      {"attn_output", "self_attn.out_proj"},
                      {"shortconv.in_proj", "conv.in_proj"},
                      {"shortconv.conv", "conv.conv"},
                      {"shortconv.out_proj", "conv.out_proj"},
                      {"ffn_norm", "ffn_norm"},
                      {"ffn_gate", "feed_forward.w1"},
                      {"ffn_up", "feed_forward.w3"},
                      {"ffn_down", "feed_forward.w2"}},
            .gguf = "lfm2"};
}

Family nemotron()
{
    return {.modelType = "nemotron_h",
            .title = "Nemotron-H and Nemotron 3",
            .architecture = "NemotronHForCausalLM",
            .defaults = R"({"vocab_size": 131072, "intermediate_size": 21504, "num_key_value_heads": 8, "head_dim": 128,
                     "max_position_embeddings": 4096, "rms_norm_eps": 1e-5, "layer_types": null,
                     "hybrid_override_pattern": "ME*-", "mlp_hidden_act": "relu2", "mlp_bias": false,
                     "mamba_num_heads": 128, "mamba_head_dim": 64, "n_groups": 8, "ssm_state_size": 128,
                     "conv_kernel": 4, "use_conv_bias": true, "use_bias": false, "mamba_hidden_act": "silu",
                     "time_step_limit": null, "time_step_min": null, "time_step_max": null,
                     "rescale_prenorm_residual": true, "num_experts": 8, "num_experts_per_tok": 2,
                     "moe_intermediate_size": 7688, "shared_expert_intermediate_size": 7688, "moe_latent_size": null,
                     "n_group": 1, "topk_group": 1, "routed_scaling_factor": 1, "norm_topk_prob": true})",
            .fixed = R"({"layers_have_one_part": true, "position_embedding_type": null, "tie_word_embeddings": false,
                  "peft_adapts_mamba_output": false})",
            .spellings = R"({"layers_block_type": "layer_types", "layer_norm_epsilon": "rms_norm_eps",
                      "mamba_n_groups": "n_groups", "mamba_d_conv": "conv_kernel", "mamba_conv_bias": "use_conv_bias",
                      "mamba_dt_limit": "time_step_limit", "mamba_dt_min": "time_step_min",
                      "mamba_dt_max": "time_step_max", "n_routed_experts": "num_experts",
                      "num_local_experts": "num_experts",
                      "moe_shared_expert_intermediate_size": "shared_expert_intermediate_size"})",
            .names = {{"token_embd", "model.embeddings"},
                      {"output_norm", "model.norm_f"},
                      {"attn_norm", "norm"},
                      {"attn_q", "mixer.q_proj"},
                      {"attn_k", "mixer.k_proj"},
                      {"attn_v", "mixer.v_proj"},
                      {"attn_output", "mixer.o_proj"},
                      {"ssm_in", "mixer.in_proj"},
                      {"ssm_conv1d", "mixer.conv1d"},
                      {"ssm_dt.bias", "mixer.dt_bias"},
                      {"ssm_a", "mixer.A_log"},
                      {"ssm_d", "mixer.D"},
                      {"ssm_norm", "mixer.norm"},
                      {"ssm_out", "mixer.out_proj"},
                      {"ffn_norm", ""},
                      {"ffn_gate", ""},
                      {"ffn_up", "mixer.up_proj"},
                      {"ffn_down", "mixer.down_proj"},
                      {"ffn_gate_inp", "mixer.gate"},
                      {"exp_probs_b", "mixer.gate.e_score_correction_bias"},
                      {"ffn_up_exps", "mixer.experts.*.up_proj"},
                      {"ffn_down_exps", "mixer.experts.*.down_proj"},
                      {"ffn_up_shexp", "mixer.shared_experts.up_proj"},
                      {"ffn_down_shexp", "mixer.shared_experts.down_proj"},
                      {"ffn_latent_down", "mixer.fc1_latent_proj"},
                      {"ffn_latent_up", "mixer.fc2_latent_proj"}},
            .files = {.experts = {.input = "mixer.experts.up_proj", .output = "mixer.experts.down_proj"},
                      .renamed = {{"model.", "backbone."}}},
            .gguf = "nemotron_h",
            .ungatedMlp = true};
}

Family granite4()
{
    return {.modelType = "granitemoehybrid",
            .title = "Granite 4",
            .architecture = "GraniteMoeHybridForCausalLM",
            .defaults = R"({"attention_bias": false, "embedding_multiplier": 1, "logits_scaling": 1,
                     "residual_multiplier": 1, "attention_multiplier": 1, "position_embedding_type": null,
                     "layer_types": null, "mamba_num_heads": 128, "mamba_head_dim": null, "mamba_expand": 2,
                     "n_groups": 1, "ssm_state_size": 256, "conv_kernel": 4, "use_conv_bias": true, "use_bias": false,
                     "time_step_limit": null, "num_experts": 8, "num_experts_per_tok": 2,
                     "shared_intermediate_size": 1024})",
            .fixed = R"({"default_layer_type": "linear_attention", "mlp_beside_experts": true})",
            .spellings = R"({"layers_block_type": "layer_types", "mamba_n_heads": "mamba_num_heads",
                      "mamba_d_head": "mamba_head_dim", "mamba_n_groups": "n_groups", "mamba_d_state": "ssm_state_size",
                      "mamba_d_conv": "conv_kernel", "mamba_conv_bias": "use_conv_bias", "mamba_proj_bias": "use_bias",
                      "num_local_experts": "num_experts"})",
            .names = {{"ssm_in", "mamba.in_proj"},
                      {"ssm_conv1d", "mamba.conv1d"},
                      {"ssm_dt.bias", "mamba.dt_bias"},
                      {"ssm_a", "mamba.A_log"},
                      {"ssm_d", "mamba.D"},
                      {"ssm_norm", "mamba.norm"},
                      {"ssm_out", "mamba.out_proj"},
                      {"ffn_gate", ""},
                      {"ffn_up", "shared_mlp.input_linear"},
                      {"ffn_down", "shared_mlp.output_linear"},
                      {"ffn_gate_inp", "block_sparse_moe.router"},
                      {"ffn_gate_exps", "block_sparse_moe.experts.*.gate_proj"},
                      {"ffn_up_exps", "block_sparse_moe.experts.*.up_proj"},
                      {"ffn_down_exps", "block_sparse_moe.experts.*.down_proj"}},
            .files = {.experts = {.input = "block_sparse_moe.experts.gate_up_proj",
                                  .output = "block_sparse_moe.experts.down_proj",
                                  .isOnlyForm = true},
                      .renamed = {{"moe.experts.gate_up_proj", "moe.input_linear.weight"},
                                  {"moe.experts.down_proj", "moe.output_linear.weight"},
                                  {"router.weight", "router.layer.weight"}}},
            .gguf = "granitehybrid"};
}

} // namespace

std::vector<Family> hybridFamilies()
{
    return {qwen35(), qwen35WithExperts(), lfm2(), nemotron(), granite4()};
}

} // namespace luthier
