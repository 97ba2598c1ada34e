#include "core/engine/nn/experts.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/arange.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/searchsorted.h>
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

Experts::Experts(const ExpertsSpec &spec, ParameterLoader &loader)
    : m_count(spec.count())
    , m_isGrouped(loader.groupsExperts() && !spec.each.input.bias && spec.each.input.inputs() % 8 == 0
                  && spec.each.size() % 8 == 0)
    , m_router(spec, loader)
    , m_stack(stacked(spec), loader, m_isGrouped ? 1 : spec.count())
{
    if (spec.toLatent) {
        m_toLatent.emplace(*spec.toLatent, loader);
        m_fromLatent.emplace(*spec.fromLatent, loader);
    }
    if (spec.shared)
        m_shared.emplace(*spec.shared, loader);
    if (spec.sharedGate)
        m_sharedGate.emplace(*spec.sharedGate, loader, 1, false);
}

at::Tensor Experts::forward(const at::Tensor &x, const at::Tensor &routerInput, const Batch &batch,
                            std::vector<Routing> *routings) const
{
    const Router::Choice choice = m_router.choose(routerInput, batch, routings);
    at::Tensor y =
        m_toLatent ? m_fromLatent->forward(routed(m_toLatent->forward(x, batch), choice), batch) : routed(x, choice);
    if (!m_shared)
        return y;
    const at::Tensor shared = m_shared->forward(x, batch);
    return m_sharedGate ? y.addcmul(shared, m_sharedGate->forward(x, batch).sigmoid()) : y.add(shared);
}

at::Tensor Experts::routed(const at::Tensor &x, const Router::Choice &choice) const
{
    const auto &[choices, weights] = choice;
    const auto [sorted, order] = choices.flatten().sort(true, 0, false);
    const at::Tensor ends = at::searchsorted(sorted, at::arange(m_count, sorted.options()), true, true);
    const at::Tensor copies = x.unsqueeze(1).expand({-1, choices.size(1), -1}).flatten(0, 1).index_select(0, order);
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

} // namespace luthier
