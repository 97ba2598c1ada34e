#include "core/engine/train/objectives/ktoobjective.h"

#include "core/data/microbatches.h"
#include "core/engine/ops/views.h"

#include <ATen/core/grad_mode.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/tensor.h>

namespace luthier {
namespace {

size_t promptLengthOf(const Example &example)
{
    return std::ranges::find(example.trained, 1) - example.trained.begin();
}

/// `rewards` has the sum and the count of the good replies', and then of the bad ones'.
MetricValues ratingFigures(const Team &team, const std::vector<at::Tensor> &rewards, double kl)
{
    const at::Tensor own = rewards.empty() ? at::zeros({4}, at::kDouble) : at::stack(rewards).sum(0).cpu();
    const std::vector<double> sums = team.sum({own.const_data_ptr<double>(), own.const_data_ptr<double>() + 4});
    MetricValues figures{{"kl", kl}};
    if (sums[1] > 0)
        figures["chosen_reward"] = sums[0] / sums[1];
    if (sums[3] > 0)
        figures["rejected_reward"] = sums[2] / sums[3];
    if (sums[1] > 0 && sums[3] > 0)
        figures["margin"] = sums[0] / sums[1] - sums[2] / sums[3];
    return figures;
}

} // namespace

KtoObjective::KtoObjective(const ObjectiveInputs &inputs)
    : Objective(inputs.team)
    , m_policy(inputs.policy)
    , m_reference(inputs.reference.value())
    , m_beta(inputs.recipe[settings::ktoBeta])
    , m_goodWeight(inputs.recipe[settings::desirableWeight])
    , m_badWeight(inputs.recipe[settings::undesirableWeight])
    , m_maxLength(*inputs.recipe[settings::maxLength])
    , m_stopRequested(inputs.stopRequested)
{
}

ScoredText KtoObjective::mismatched(const Example &asking, const Example &answering) const
{
    ScoredText text{asking.ids, asking.trained, asking.images};
    text.ids.resize(promptLengthOf(asking));
    text.scored.resize(text.ids.size());
    std::erase_if(text.images, [&](const ImageRun &run) { return run.start >= std::ssize(text.ids); });
    size_t end = answering.ids.size();
    for (const ImageRun &run : answering.images) // a later turn's ends it
        end = std::cmp_greater(run.start, promptLengthOf(answering)) ? std::min<size_t>(end, run.start) : end;
    for (size_t i = promptLengthOf(answering); i < end && text.ids.size() < m_maxLength; ++i) {
        text.ids.push_back(answering.ids[i]);
        text.scored.push_back(answering.trained[i]);
    }
    return text;
}

at::Tensor KtoObjective::lookAhead(Part &part, std::vector<TextGroup> others) const
{
    const at::NoGradGuard noGradients;
    const at::Tensor ofPolicy = scoreSums(scoreTexts(m_policy, others)).sum();
    for (size_t index = 0; index < others.size(); ++index) // the reference reads each prompt once for both replies
        others[index].push_back(part.texts[index][0]);
    const at::Tensor sums = scoreSums(scoreTexts(m_reference, others)).view({-1, 2});
    part.referenceSums = sums.select(1, 1);
    return ofPolicy.sub(sums.select(1, 0).sum());
}

StepWork KtoObjective::split(std::vector<Example> examples, std::optional<Random>, int64_t partTokens)
{
    StepWork work;
    std::vector<int64_t> lengths;
    for (const Example &example : examples)
        work.tokens += lengths.emplace_back(std::ssize(example.ids));
    const size_t count = examples.size();

    std::vector<Part> parts;
    at::Tensor excess = at::zeros({}, at::kDouble);
    for (const std::vector<size_t> &group : packByLength(lengths, partTokens, team().size())) {
        throwIfStopped(m_stopRequested);
        const bool isOwn = std::ssize(parts) % team().size() == team().rank();
        Part &part = parts.emplace_back();
        std::vector<TextGroup> others;
        for (const size_t index : isOwn ? group : std::vector<size_t>()) {
            part.texts.push_back({{examples[index].ids, examples[index].trained, examples[index].images}});
            part.signs.push_back(examples[index].issues.has(RowIssue::RatedBad) ? -1 : 1);
            others.push_back({mismatched(examples[index], examples[(index + count - 1) % count])});
        }
        if (isOwn)
            excess = lookAhead(part, std::move(others)).add(excess);
    }
    const double kl = std::max(team().sum({excess.item<double>()})[0] / static_cast<double>(count), 0.0);

    const auto rewards = std::make_shared<std::vector<at::Tensor>>();
    for (Part &each : parts) {
        work.parts.emplace_back([this, part = std::move(each), kl, count, rewards] {
            const at::Tensor ratios = scoreSums(scoreTexts(m_policy, part.texts)).sub(part.referenceSums);
            const at::Tensor signs = ops::sendTo(ratios.device(), at::tensor(part.signs, at::kDouble));
            const at::Tensor good = signs.clamp_min(0);
            const at::Tensor bad = good.sub(signs);
            const at::Tensor implied = ratios.detach().mul(m_beta);
            rewards->push_back(at::stack({implied.mul(good), good, implied.mul(bad), bad}).sum(1));
            const at::Tensor losses = ratios.sub(kl).mul(signs).mul(-m_beta).sigmoid();
            return losses.mul(good.mul(m_goodWeight).add(bad, m_badWeight)).sum().div(static_cast<double>(count));
        });
    }
    work.figures = [this, rewards, kl] { return ratingFigures(team(), *rewards, kl); };
    return work;
}

} // namespace luthier
