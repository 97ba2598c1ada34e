#pragma once

#include "core/engine/nn/norm.h"
#include "core/engine/nn/projection.h"
#include "core/engine/ops/attention.h"
#include "core/engine/ops/rotary.h"

namespace luthier {

/// Each token's rotation. LongRoPE picks its frequencies per sequence, so neighbours in a batch have no effect.
ops::Rotation rotationOf(const Rope &rope, const Batch &batch, at::ScalarType type);

class SelfAttention
{
public:
    SelfAttention(const LayerLayout &layout, const ModelConfig &config, size_t layer, ParameterLoader &loader);

    /// `rotations` has one entry for each of the config's ropes.
    at::Tensor forward(const at::Tensor &x, const Batch &batch, const std::vector<ops::Rotation> &rotations) const;

private:
    at::Tensor attendWithinSequences(const at::Tensor &queries, const at::Tensor &keys, const at::Tensor &values,
                                     const Batch &batch) const;

    Projection m_input;
    Norm m_queryNorm;
    Norm m_keyNorm;
    Projection m_output;
    size_t m_layer;
    size_t m_rope;
    int64_t m_headSize;
    std::vector<int64_t> m_widths; ///< of the queries, keys and values
    ops::AttentionOptions m_options;
};

} // namespace luthier
