#include "core/engine/nn/layer.h"

namespace luthier {

Layer::Layer(const LayerSpec &spec, const std::vector<StateSlot> &slots, ParameterLoader &loader)
    : m_beforeMixer(spec.beforeMixer, loader)
    , m_mixer(spec.mixer ? makeMixer(*spec.mixer, slots, loader) : nullptr)
    , m_afterMixer(spec.afterMixer, loader)
    , m_beforeFeedForward(spec.beforeFeedForward, loader)
    , m_mlp(spec.mlp ? std::make_optional<Mlp>(*spec.mlp, loader) : std::nullopt)
    , m_afterMlp(spec.afterMlp, loader)
    , m_beforeExperts(spec.beforeExperts.exists() ? std::make_optional<Norm>(spec.beforeExperts, loader) : std::nullopt)
    , m_experts(spec.experts ? std::make_optional<Experts>(*spec.experts, loader) : std::nullopt)
    , m_afterExperts(spec.afterExperts, loader)
    , m_afterFeedForward(spec.afterFeedForward, loader)
    , m_inputBranch(spec.inputBranch ? std::make_optional<InputBranch>(*spec.inputBranch, loader) : std::nullopt)
    , m_residualScale(spec.residualScale)
    , m_shares(spec.lends || spec.lender)
{
    if (spec.outputScale)
        m_outputScale = loader.tensor(*spec.outputScale);
}

at::Tensor Layer::forward(const at::Tensor &x, const Pass &pass, Aside &aside) const
{
    at::Tensor sum = m_mixer ? x.add(mix(x, pass, aside), m_residualScale) : x;
    const bool narrows = aside.isLast && pass.wanted;
    const auto wanted = [&](const at::Tensor &all) { return narrows ? all.index_select(0, pass.wanted->rows) : all; };
    const Batch &batch = narrows ? pass.wanted->batch : pass.batch;
    sum = wanted(sum);
    if (m_mlp || m_experts)
        sum = sum.add(m_afterFeedForward.forward(feedForward(sum, batch, aside.routings)), m_residualScale);
    if (m_inputBranch)
        sum = sum.add(m_inputBranch->forward(sum, wanted(aside.input), batch));
    // Without dimensions, the factor does not widen the result to fp32.
    return m_outputScale.defined() ? sum.mul_(m_outputScale.squeeze()) : sum;
}

at::Tensor Layer::mix(const at::Tensor &x, const Pass &pass, Aside &aside) const
{
    const at::Tensor normed = m_beforeMixer.forward(x);
    return m_afterMixer.forward(m_shares ? m_mixer->forwardSharing(normed, pass, aside.shared)
                                         : m_mixer->forward(normed, pass));
}

at::Tensor Layer::feedForward(const at::Tensor &x, const Batch &batch, std::vector<Routing> *routings) const
{
    const at::Tensor normed = m_beforeFeedForward.forward(x);
    if (!m_experts)
        return m_mlp->forward(normed, batch);
    const at::Tensor routed =
        m_afterExperts.forward(m_beforeExperts ? m_experts->forward(m_beforeExperts->forward(x), x, batch, routings)
                                               : m_experts->forward(normed, normed, batch, routings));
    return m_mlp ? routed.add(m_afterMlp.forward(m_mlp->forward(normed, batch))) : routed;
}

} // namespace luthier
