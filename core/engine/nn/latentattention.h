#pragma once

#include "core/engine/nn/mixer.h"
#include "core/engine/nn/norm.h"
#include "core/engine/nn/projection.h"
#include "core/model/latentattentionspec.h"

namespace luthier {

class LatentAttention : public Mixer
{
public:
    LatentAttention(const LatentAttentionSpec &spec, const std::vector<StateSlot> &slots, ParameterLoader &loader);

    at::Tensor forward(const at::Tensor &x, const Pass &pass) const override;
    bool readsStateTables() const override;

private:
    /// The first three are [tokens, heads, size], with one head for the key.
    struct Inputs {
        at::Tensor plainQueries;
        at::Tensor rotatedQueries;
        at::Tensor rotatedKey;
        at::Tensor latent;
    };

    at::Tensor rotated(const at::Tensor &x, const Pass &pass) const;
    /// With each head's keys and values made whole, which is the cheaper way for many queries.
    at::Tensor attendExpanded(const Inputs &inputs, const Pass &pass) const;
    /// With the expanding matrix applied to the queries and to the results instead, so that a cache holds only the
    /// latent vectors. No gradient passes through it.
    at::Tensor attendToLatents(const Inputs &inputs, const Pass &pass) const;

    LatentAttentionSpec m_spec;
    std::optional<Projection> m_queryDown;
    Norm m_queryNorm;
    Projection m_queryUp;
    Projection m_latentDown;
    Norm m_latentNorm;
    Projection m_latentUp;
    Projection m_output;
    StateSlot m_cache;
};

} // namespace luthier
