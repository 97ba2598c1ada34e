#include "core/engine/nn/router.h"

#include "core/engine/ops/rmsnorm.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/stack.h>
#include <cmath>

namespace luthier {
namespace {

at::Tensor loadedIfAny(const std::optional<WeightSpec> &spec, ParameterLoader &loader)
{
    return spec ? loader.tensor(*spec) : at::Tensor();
}

} // namespace

Router::Router(const ExpertsSpec &spec, ParameterLoader &loader)
    : m_spec(spec)
    , m_logits(spec.router, loader, spec.correctionBias ? Projection::Held::InFp32 : Projection::Held::Unquantized)
    , m_correctionBias(loadedIfAny(spec.correctionBias, loader))
    , m_inputScale(loadedIfAny(spec.inputScale, loader))
    , m_expertScales(loadedIfAny(spec.expertScales, loader))
{
}

at::Tensor Router::scoresOf(const at::Tensor &x, const Batch &batch) const
{
    const at::Tensor input =
        m_inputScale.defined() ? ops::rmsNorm(x, m_inputScale / std::sqrt(x.size(1)), m_spec.inputEpsilon) : x;
    return m_correctionBias.defined() ? m_logits.forward(input.to(at::kFloat), batch).sigmoid()
                                      : m_logits.forward(input, batch).to(at::kFloat).softmax(1);
}

at::Tensor Router::withinBestGroups(const at::Tensor &scores) const
{
    if (m_spec.groupsKept == m_spec.groups)
        return scores;
    const at::Tensor grouped = scores.unflatten(1, {m_spec.groups, -1});
    const at::Tensor merits = std::get<0>(grouped.topk(2, 2)).sum(2);
    const at::Tensor best = std::get<1>(merits.topk(m_spec.groupsKept, 1));
    return (grouped + merits.new_full(merits.sizes(), -INFINITY).scatter_(1, best, 0).unsqueeze(2)).flatten(1);
}

Router::Choice Router::choose(const at::Tensor &x, const Batch &batch, std::vector<Routing> *routings) const
{
    const at::Tensor scores = scoresOf(x, batch);
    Choice choice;
    if (m_correctionBias.defined()) {
        choice.experts = std::get<1>(withinBestGroups((scores + m_correctionBias).detach()).topk(m_spec.perToken, 1));
        choice.weights = scores.gather(1, choice.experts);
    } else {
        std::tie(choice.weights, choice.experts) = scores.topk(m_spec.perToken, 1);
    }
    if (m_spec.renormalize) {
        const at::Tensor total = choice.weights.sum(1, true);
        choice.weights = choice.weights / (m_correctionBias.defined() ? total + 1e-20 : total); // sigmoids may all be 0
    }
    if (m_spec.routedScale != 1)
        choice.weights = choice.weights * m_spec.routedScale;
    if (m_expertScales.defined())
        choice.weights = choice.weights * m_expertScales.expand_as(scores).gather(1, choice.experts);
    if (routings)
        routings->push_back({scores, scores.new_zeros(scores.sizes()).scatter_(1, choice.experts, 1)});
    return choice;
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
