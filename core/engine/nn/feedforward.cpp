#include "core/engine/nn/feedforward.h"

#include "core/engine/ops/gating.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/stack.h>

namespace luthier {

FeedForward::FeedForward(const LayerLayout &layout, const ModelConfig &config, ParameterLoader &loader)
    : m_experts(config.experts)
    , m_activation(config.activation)
    , m_gated(!config.family->ungatedMlp)
{
    if (layout.router)
        m_router.emplace(*layout.router, config, loader, false);
    for (const MlpLayout &mlp : layout.mlps)
        m_mlps.push_back({{mlp.input, config, loader}, {mlp.output, config, loader}});
}

at::Tensor FeedForward::activate(const at::Tensor &x) const
{
    return m_gated ? ops::gate(x, m_activation) : ops::activate(x, m_activation);
}

at::Tensor FeedForward::forward(const at::Tensor &x, const Batch &batch, std::vector<Routing> *routings) const
{
    if (m_router)
        return mixExperts(x, routings);
    return m_mlps[0].output.forward(activate(m_mlps[0].input.forward(x, batch)), batch);
}

at::Tensor FeedForward::mixExperts(const at::Tensor &x, std::vector<Routing> *routings) const
{
    const at::Tensor probabilities = m_router->forward(x).softmax(1, at::kFloat);
    auto [weights, choices] = probabilities.topk(m_experts.perToken, 1);
    if (m_experts.renormalize)
        weights = weights / weights.sum(1, true);
    if (routings)
        routings->push_back({probabilities, probabilities.new_zeros(probabilities.sizes()).scatter_(1, choices, 1)});

    // Each token is copied once per choice and the copies are sorted by expert. Going there and back by permutation,
    // rather than by adding into shared rows, keeps the sums in a fixed order.
    const at::Tensor order = choices.flatten().argsort(true, 0, false);
    const at::Tensor counts = choices.flatten().bincount({}, m_experts.count).cpu();
    const at::Tensor copies = x.unsqueeze(1).expand({-1, m_experts.perToken, -1}).flatten(0, 1).index_select(0, order);
    std::vector<at::Tensor> parts = copies.split_with_sizes({counts.data_ptr<int64_t>(), m_mlps.size()});
    for (size_t expert = 0; expert < parts.size(); ++expert) {
        if (parts[expert].size(0) > 0)
            parts[expert] = m_mlps[expert].output.forward(activate(m_mlps[expert].input.forward(parts[expert])));
    }
    const at::Tensor results = at::cat(parts).index_select(0, order.argsort()).unflatten(0, weights.sizes());
    return (results * weights.unsqueeze(2)).sum(1).to(x.scalar_type());
}

at::Tensor balanceLosses(const std::vector<Routing> &routings, const Batch &batch)
{
    std::vector<at::Tensor> probabilities;
    std::vector<at::Tensor> picked;
    for (const Routing &routing : routings) {
        probabilities.push_back(routing.probabilities);
        picked.push_back(routing.picked);
    }
    const auto meanProbabilities = at::stack(probabilities).mean(0).split_with_sizes(batch.lengths());
    const auto meanPicked = at::stack(picked).mean(0).split_with_sizes(batch.lengths());
    std::vector<at::Tensor> losses;
    losses.reserve(meanPicked.size());
    for (size_t i = 0; i < meanPicked.size(); ++i)
        losses.push_back(meanProbabilities[i].mean(0).dot(meanPicked[i].mean(0)) * meanPicked[i].size(1));
    return at::stack(losses);
}

} // namespace luthier
