#include "core/engine/nn/feedforward.h"

#include "core/engine/ops/gating.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/stack.h>
#include <numeric>

namespace luthier {
namespace {

MlpLayout stacked(const std::vector<MlpLayout> &experts)
{
    MlpLayout all;
    for (const MlpLayout &expert : experts) {
        std::ranges::copy(expert.input.modules, std::back_inserter(all.input.modules));
        std::ranges::copy(expert.output.modules, std::back_inserter(all.output.modules));
    }
    return all;
}

} // namespace

FeedForward::FeedForward(const LayerLayout &layout, const ModelConfig &config, ParameterLoader &loader)
    : m_experts(config.experts)
    , m_activation(config.activation)
    , m_gated(!config.family->ungatedMlp)
{
    if (layout.router)
        m_router.emplace(*layout.router, config, loader, false);
    m_isGrouped = layout.router && loader.groupsExperts() && !layout.mlps[0].input.bias && config.hiddenSize % 8 == 0
                  && m_experts.mlpSize % 8 == 0;
    for (const MlpLayout &mlp : m_isGrouped ? std::vector{stacked(layout.mlps)} : layout.mlps)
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
    const at::Tensor probabilities = m_router->forward(x).to(at::kFloat).softmax(1);
    auto [weights, choices] = probabilities.topk(m_experts.perToken, 1);
    if (m_experts.renormalize)
        weights = weights / weights.sum(1, true);
    if (routings)
        routings->push_back({probabilities, probabilities.new_zeros(probabilities.sizes()).scatter_(1, choices, 1)});

    // Each token is copied once per choice and the copies are sorted by expert. Going there and back by permutation,
    // rather than by adding into shared rows, keeps the sums in a fixed order.
    const auto [sorted, order] = choices.flatten().sort(true, 0, false);
    const at::Tensor ends = at::searchsorted(sorted, at::arange(m_experts.count, sorted.options()), true, true);
    const at::Tensor copies = x.unsqueeze(1).expand({-1, m_experts.perToken, -1}).flatten(0, 1).index_select(0, order);
    const at::Tensor results =
        applyExperts(copies, ends).index_select(0, order.argsort()).unflatten(0, weights.sizes());
    return (results * weights.unsqueeze(2)).sum(1).to(x.scalar_type());
}

at::Tensor FeedForward::applyExperts(const at::Tensor &rows, const at::Tensor &ends) const
{
    if (m_isGrouped)
        return m_mlps[0].output.forwardByExpert(activate(m_mlps[0].input.forwardByExpert(rows, ends)), ends);
    const at::Tensor known = ends.cpu();
    std::vector<int64_t> counts(m_mlps.size());
    std::adjacent_difference(known.const_data_ptr<int32_t>(), known.const_data_ptr<int32_t>() + known.numel(),
                             counts.begin());
    std::vector<at::Tensor> parts = rows.split_with_sizes(counts);
    for (size_t expert = 0; expert < parts.size(); ++expert) {
        if (parts[expert].size(0) > 0)
            parts[expert] = m_mlps[expert].output.forward(activate(m_mlps[expert].input.forward(parts[expert])));
    }
    return at::cat(parts);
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
