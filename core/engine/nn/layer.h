#pragma once

#include "core/engine/nn/experts.h"
#include "core/engine/nn/layerinputs.h"
#include "core/engine/nn/mixer.h"
#include "core/engine/nn/norm.h"
#include "core/model/layerspec.h"

namespace luthier {

/// Computes what a LayerSpec describes.
class Layer
{
public:
    /// What a layer takes and gives beside the residual.
    struct Aside {
        at::Tensor input;                         ///< its own, of LayerInputs
        std::vector<at::Tensor> shared;           ///< see Mixer::forwardSharing()
        std::vector<Routing> *routings = nullptr; ///< a mixture of experts appends to it
        bool isLast = false;                      ///< it then gives only the rows that the pass wants
    };

    /// `slots` are those of the mixer's states, or of its lender's.
    Layer(const LayerSpec &spec, const std::vector<StateSlot> &slots, ParameterLoader &loader);

    at::Tensor forward(const at::Tensor &x, const Pass &pass, Aside &aside) const;
    bool routes() const { return m_experts.has_value(); }
    bool readsStateTables() const { return !m_mixer || m_mixer->readsStateTables(); }
    bool waitsForDevice() const { return m_experts && m_experts->waitsForDevice(); }

private:
    at::Tensor mix(const at::Tensor &x, const Pass &pass, Aside &aside) const;
    at::Tensor feedForward(const at::Tensor &x, const Batch &batch, std::vector<Routing> *routings) const;

    // Their order is that of the parameters.
    Norm m_beforeMixer;
    std::unique_ptr<Mixer> m_mixer;
    Norm m_afterMixer;
    Norm m_beforeFeedForward;
    std::optional<Mlp> m_mlp;
    Norm m_afterMlp;
    std::optional<Norm> m_beforeExperts;
    std::optional<Experts> m_experts;
    Norm m_afterExperts;
    Norm m_afterFeedForward;
    std::optional<InputBranch> m_inputBranch;
    at::Tensor m_outputScale;
    double m_residualScale;
    bool m_shares;
};

} // namespace luthier
