#pragma once

#include "core/engine/nn/mixer.h"
#include "core/engine/nn/norm.h"
#include "core/engine/nn/projection.h"
#include "core/engine/ops/attention.h"
#include "core/model/attentionspec.h"

namespace luthier {

/// For [tokens, heads, size], with each sequence's prefix or its cache in this slot.
at::Tensor attendWithinSequences(const at::Tensor &queries, const at::Tensor &keys, const at::Tensor &values,
                                 const Pass &pass, const StateSlot &cache, const ops::AttentionOptions &options);

class SelfAttention : public Mixer
{
public:
    SelfAttention(const AttentionSpec &spec, const std::vector<StateSlot> &slots, ParameterLoader &loader);

    at::Tensor forward(const at::Tensor &x, const Pass &pass) const override;
    /// `shared` has the keys and the values.
    at::Tensor forwardSharing(const at::Tensor &x, const Pass &pass, std::vector<at::Tensor> &shared) const override;
    bool readsStateTables() const override;

private:
    /// From [tokens, heads · size] to normalised and rotated [tokens, heads, size].
    at::Tensor placed(const at::Tensor &x, const Norm &norm, const Pass &pass) const;
    at::Tensor grown(const at::Tensor &queries, const Pass &pass) const;

    AttentionSpec m_spec;
    Projection m_input;
    Norm m_queryNorm;
    Norm m_keyNorm;
    Norm m_valueNorm;
    Projection m_output;
    StateSlot m_cache;
    std::vector<int64_t> m_widths; ///< of the queries, keys and values, as far as it projects them
    ops::AttentionOptions m_options;
};

} // namespace luthier
