#include "core/model/familyrows.h"

namespace luthier {

std::vector<Family> gemmaFamilies()
{
    const TensorNames sandwichNames{{"post_attention_norm", "post_attention_layernorm"},
                                    {"ffn_norm", "pre_feedforward_layernorm"},
                                    {"post_ffw_norm", "post_feedforward_layernorm"}};

    using enum GgufTraits::Head;
    return {
        {.modelType = "gemma",
         .title = "Gemma",
         .architecture = "GemmaForCausalLM",
         .defaults = R"({"vocab_size": 256000, "hidden_size": 3072, "intermediate_size": 24576, "num_hidden_layers": 28,
                     "num_attention_heads": 16, "num_key_value_heads": 16, "head_dim": 256,
                     "max_position_embeddings": 8192, "hidden_act": "gelu_pytorch_tanh", "tie_word_embeddings": true,
                     "attention_bias": false})",
         .gguf = {.architecture = "gemma", .activation = Activation::GeluTanh, .head = AlwaysTied},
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
         .gguf = {.architecture = "gemma2",
                  .activation = Activation::GeluTanh,
                  .head = AlwaysTied,
                  .slidingPeriod = 2,
                  .largeDepth = 46,
                  .needsSoftCaps = true},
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
         .names = withQkNorm(sandwichNames),
         .gguf = {.architecture = "gemma3", .activation = Activation::GeluTanh, .slidingPeriod = 6, .largeDepth = 62},
         .maxTextModel = "gemma3-4b",
         .normWeightPlusOne = true,
         .scaleEmbeddings = true,
         .scaleOnlyFullLayers = true},
    };
}

} // namespace luthier
