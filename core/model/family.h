#pragma once

#include "core/model/fileforms.h"

#include <map>
#include <span>
#include <string_view>
#include <vector>

namespace luthier {

/// From a module's role, which is its name in a GGUF file, to its name in Transformers' files and PEFT's adapters.
/// Names within a layer follow that of "blk", and `*` stands for an expert's number. An empty name is no module.
using TensorNames = std::map<std::string_view, std::string_view>;

/// One architecture, as data. Nothing else asks for a family's name, only for these mechanisms.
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
    TensorNames names; ///< where they differ from Llama's
    FileForms files;
    std::string_view gguf;         ///< its architecture in llama.cpp, which gguf/gguftraits.cpp describes
    std::string_view maxTextModel; ///< the model of MaxText that it is a variant of, if any

    bool layerNorm = false; ///< LayerNorm with a bias, in place of RMSNorm
    bool normWeightPlusOne = false;
    bool scaleEmbeddings = false;   ///< by the square root of the hidden size
    bool qkvBias = false;           ///< whatever attention_bias says
    bool qkNormAcrossHeads = false; ///< rather than within each head
    bool ungatedMlp = false;
    bool geluMeansTanh = false;       ///< its released configs say "gelu" for the tanh form
    bool transposedWeights = false;   ///< stored as [inputs, outputs]
    bool scaleOnlyFullLayers = false; ///< sliding layers keep plain RoPE
    bool startsOutputsSmall = false;  ///< from scratch, what adds to the residual is drawn smaller in a deeper model

    /// Empty if it has no module in this role.
    std::string_view nameOf(std::string_view role) const;
    /// Whether its models can; see ModelConfig::experts().
    bool hasExperts() const { return !nameOf("ffn_gate_inp").empty(); }
};

/// A model that holds a text model, with its config under "text_config", beside parts that are not used.
struct Wrapper {
    std::string_view modelType;
    std::string_view textModelType; ///< unless that config names another
    /// In place of the first word of the text model's names, which is how PEFT names them.
    std::string_view nameInMemory = "model.language_model";
    bool tiesHead = false; ///< if neither config says
};

std::span<const Family> families();
/// Both are null for a type that is not theirs.
const Family *findFamily(std::string_view modelType);
const Wrapper *findWrapper(std::string_view modelType);

/// Whether this is the last word of some family's embeddings.
bool namesEmbeddings(std::string_view word);

} // namespace luthier
