#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace luthier {

/// What a family calls its modules. An empty name means that it has no such part. Several names in one place are
/// projections of the same input, in the order in which the decoder reads their outputs.
struct ModuleNames {
    using Names = std::vector<std::string_view>;

    std::string_view embedding = "model.embed_tokens";
    std::string_view learnedPositions;
    std::string_view finalNorm = "model.norm";
    std::string_view layers = "model.layers";

    // Within a layer:
    std::string_view attentionInputNorm = "input_layernorm";
    std::string_view attentionOutputNorm;
    std::string_view mlpInputNorm = "post_attention_layernorm";
    std::string_view mlpOutputNorm;
    std::string_view queryNorm;
    std::string_view keyNorm;
    Names attentionInput = {"self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj"};
    std::string_view attentionOutput = "self_attn.o_proj";
    Names mlpInput = {"mlp.gate_proj", "mlp.up_proj"};
    std::string_view mlpOutput = "mlp.down_proj";
    std::string_view router;
    std::string_view experts;

    // Within an expert:
    Names expertInput = {"gate_proj", "up_proj"};
    std::string_view expertOutput = "down_proj";
};

/// One architecture, as data. The decoder never asks for a family's name, only for these mechanisms.
struct Family {
    std::string_view modelType; ///< as in config.json
    std::string_view title;
    std::string_view architecture; ///< Transformers' class

    /// JSON: the keys of config.json that this family reads beyond the common ones, and the defaults where they differ.
    /// Transformers ignores any other key, and so does Luthier.
    std::string_view defaults = "{}";
    /// JSON: values that config.json cannot change.
    std::string_view fixed = "{}";
    /// JSON: this family's spellings of keys, each with the common one.
    std::string_view spellings = "{}";
    ModuleNames names;

    bool layerNorm = false; ///< LayerNorm with a bias, in place of RMSNorm
    bool normWeightPlusOne = false;
    bool scaleEmbeddings = false;   ///< by the square root of the hidden size
    bool qkvBias = false;           ///< whatever attention_bias says
    bool qkNormAcrossHeads = false; ///< rather than within each head
    bool ungatedMlp = false;
    bool geluMeansTanh = false;       ///< its released configs say "gelu" for the tanh form
    bool transposedWeights = false;   ///< stored as [inputs, outputs]
    bool scaleOnlyFullLayers = false; ///< sliding layers keep plain RoPE
};

std::span<const Family> families();
/// Null if the type is not supported.
const Family *findFamily(std::string_view modelType);

} // namespace luthier
