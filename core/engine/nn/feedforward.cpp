#include "core/engine/nn/feedforward.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/stack.h>
#include <numeric>

namespace luthier {
namespace {

MlpSpec stacked(const ExpertsSpec &experts)
{
    MlpSpec all = experts.expert(0);
    for (int64_t index = 1; index < experts.count(); ++index) {
        const MlpSpec expert = experts.expert(index);
        std::ranges::copy(expert.input.modules, std::back_inserter(all.input.modules));
        std::ranges::copy(expert.output.modules, std::back_inserter(all.output.modules));
    }
    return all;
}

} // namespace

Mlp::Mlp(const MlpSpec &spec, ParameterLoader &loader, int64_t slices)
    : m_input(spec.input, loader, slices)
    , m_output(spec.output, loader, slices)
    , m_between{spec.activation, spec.gated, spec.clamp}
{
}

at::Tensor Mlp::activate(const at::Tensor &x) const
{
    return m_between.of(x);
}

at::Tensor Mlp::forward(const at::Tensor &x, const Batch &batch) const
{
    return m_output.forward(activate(m_input.forward(x, batch)), batch);
}

at::Tensor Mlp::forwardSlice(const at::Tensor &x, size_t slice) const
{
    return m_output.forwardSlice(activate(m_input.forwardSlice(x, slice)), slice);
}

at::Tensor Mlp::forwardGrouped(const at::Tensor &x, const at::Tensor &ends) const
{
    return m_output.forwardGrouped(activate(m_input.forwardGrouped(x, ends)), ends);
}

Experts::Experts(const ExpertsSpec &spec, ParameterLoader &loader)
    : m_perToken(spec.perToken)
    , m_renormalize(spec.renormalize)
    , m_isGrouped(loader.groupsExperts() && !spec.each.input.bias && spec.each.input.inputs() % 8 == 0
                  && spec.each.size() % 8 == 0)
    , m_router(spec.router, loader, 1, false)
    , m_stack(stacked(spec), loader, m_isGrouped ? 1 : spec.count())
{
}

at::Tensor Experts::forward(const at::Tensor &x, std::vector<Routing> *routings) const
{
    const at::Tensor probabilities = m_router.forwardSlice(x).to(at::kFloat).softmax(1);
    auto [weights, choices] = probabilities.topk(m_perToken, 1);
    if (m_renormalize)
        weights = weights / weights.sum(1, true);
    if (routings)
        routings->push_back({probabilities, probabilities.new_zeros(probabilities.sizes()).scatter_(1, choices, 1)});

    // Each token is copied once per choice and the copies are sorted by expert. Going there and back by permutation,
    // rather than by adding into shared rows, keeps the sums in a fixed order.
    const auto [sorted, order] = choices.flatten().sort(true, 0, false);
    const at::Tensor ends = at::searchsorted(sorted, at::arange(probabilities.size(1), sorted.options()), true, true);
    const at::Tensor copies = x.unsqueeze(1).expand({-1, m_perToken, -1}).flatten(0, 1).index_select(0, order);
    const at::Tensor results =
        applyExperts(copies, ends).index_select(0, order.argsort()).unflatten(0, weights.sizes());
    return (results * weights.unsqueeze(2)).sum(1).to(x.scalar_type());
}

at::Tensor Experts::applyExperts(const at::Tensor &rows, const at::Tensor &ends) const
{
    if (m_isGrouped)
        return m_stack.forwardGrouped(rows, ends);
    const at::Tensor known = ends.cpu();
    std::vector<int64_t> counts(known.numel());
    std::adjacent_difference(known.const_data_ptr<int32_t>(), known.const_data_ptr<int32_t>() + known.numel(),
                             counts.begin());
    std::vector<at::Tensor> parts = rows.split_with_sizes(counts);
    for (size_t expert = 0; expert < parts.size(); ++expert) {
        if (parts[expert].size(0) > 0)
            parts[expert] = m_stack.forwardSlice(parts[expert], expert);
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
