#pragma once

#include "core/model/layout.h"

namespace luthier {

/// The tokens for which an adapter has rows of its own, in place of the base's: PEFT's trainable_token_indices.
struct TokenRows {
    std::vector<int64_t> ofEmbedding; ///< and of a head that is tied to it
    std::vector<int64_t> ofHead;

    bool empty() const { return ofEmbedding.empty() && ofHead.empty(); }

    /// PEFT's tensors, where there are any. Both refuse a token that the model lacks.
    std::optional<TensorSpec> embeddingSpec(const ModelConfig &model) const;
    std::optional<TensorSpec> headSpec(const ModelConfig &model) const;

    Json toJson(const ModelConfig &model) const;
    static TokenRows fromJson(const Json &json);
};

} // namespace luthier
