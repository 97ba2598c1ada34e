#include "core/engine/train/objectives/grpoobjective.h"

#include "core/data/microbatches.h"
#include "core/engine/nn/scoring.h"
#include "core/engine/ops/views.h"
#include "core/model/computerules.h"
#include "core/recipe/method.h"

#include <ATen/core/grad_mode.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/minimum.h>
#include <ATen/ops/scalar_tensor.h>
#include <ATen/ops/tensor.h>

#include <optional>
#include <vector>

namespace luthier {

using namespace settings;

GrpoObjective::GrpoObjective(const ObjectiveInputs &inputs)
    : Objective(inputs.team)
    , m_recipe(inputs.recipe)
    , m_policy(inputs.policy)
    , m_reference(inputs.reference)
    , m_rollouts(m_recipe, m_policy, inputs.format, inputs.stopRequested)
{
}

StepWork GrpoObjective::split(std::vector<Example> examples, std::optional<Random> random, int64_t partTokens)
{
    const std::vector<RolloutGroup> groups =
        m_rollouts.make(team(), examples, random ? m_recipe[generations] : 1, random.value_or(Random(0)));
    const MetricValues figures = figuresOf(groups);
    StepWork work;
    if (!random) {
        work.parts.emplace_back([reward = figures.at("reward")] { return at::scalar_tensor(-reward, at::kDouble); });
        work.figures = [figures] { return MetricValues(figures); };
        return work;
    }

    double replyTokens = 0;
    for (size_t index = 0; index < groups.size(); ++index) {
        work.completions.push_back(describeRollouts(examples[index], groups[index]));
        for (const Rollout &rollout : groups[index]) {
            work.tokens += std::ssize(examples[index].ids) + std::ssize(rollout.ids);
            replyTokens += static_cast<double>(rollout.ids.size());
        }
    }
    const auto totals = std::make_shared<Totals>();
    for (Part &part : partsOf(examples, groups, replyTokens, partTokens))
        work.parts.emplace_back([this, part = std::move(part), totals]() mutable { return lossOf(part, *totals); });
    work.passes = needsOf(m_recipe).updates;
    work.figures = [this, figures, totals, replyTokens, passes = static_cast<double>(work.passes)] {
        MetricValues all = figures;
        const std::vector<double> sums = team().sum({totals->kl.item<double>(), totals->clipped.item<double>()});
        if (m_reference)
            all["kl"] = sums[0] / replyTokens;
        if (passes > 1)
            all["clip_share"] = sums[1] / replyTokens / passes;
        return all;
    };

    m_idleSteps = std::ranges::all_of(groups, hasEqualRewards) ? m_idleSteps + 1 : 0;
    if (m_idleSteps == 3)
        work.warning = tr("For three steps in a row, all replies to a prompt got the same reward, which teaches "
                          "nothing. Try the rewards on sample answers, raise the reply limit, or use easier prompts.");
    if (figures.count("unjudged_share") > 0 && figures.at("unjudged_share") == 1)
        throw failure(tr("None of the judge's verdicts could be read."), std::string(rewardJudge.key),
                      tr("Choose a stronger judge."));
    return work;
}

std::vector<GrpoObjective::Part> GrpoObjective::partsOf(const std::vector<Example> &prompts,
                                                        const std::vector<RolloutGroup> &groups, double replyTokens,
                                                        int64_t limit) const
{
    const auto replies = static_cast<double>(std::ssize(groups) * m_recipe[generations]);
    const auto weightOf = [&, loss = m_recipe[grpoLoss]](const Rollout &rollout) {
        const int64_t length = loss == "grpo" ? std::ssize(rollout.ids) : m_recipe[maxCompletionLength];
        return 1 / (loss == "dapo" ? replyTokens : replies * static_cast<double>(length));
    };

    // A piece is as many of one prompt's replies as fit in a part.
    std::vector<Part> pieces;
    std::vector<int64_t> lengths;
    for (size_t index = 0; index < groups.size(); ++index) {
        const size_t firstPiece = pieces.size();
        for (const Rollout &rollout : groups[index]) {
            if (rollout.advantage == 0 && !m_reference)
                continue; // its loss is zero
            if (pieces.size() == firstPiece || !replyFitsInPiece(lengths.back(), std::ssize(rollout.ids), limit)) {
                pieces.push_back({.groups = {TextGroup()}});
                lengths.push_back(std::ssize(prompts[index].ids));
            }
            Part &piece = pieces.back();
            piece.groups[0].push_back(ScoredText::continuing({prompts[index].ids, prompts[index].images}, rollout.ids));
            piece.advantages.insert(piece.advantages.end(), rollout.ids.size(), rollout.advantage);
            piece.weights.insert(piece.weights.end(), rollout.ids.size(), weightOf(rollout));
            lengths.back() += std::ssize(rollout.ids);
        }
    }

    std::vector<Part> parts;
    for (const std::vector<size_t> &members : packByLength(lengths, limit, team().size())) {
        Part &part = parts.emplace_back();
        for (const size_t index : members) {
            part.groups.push_back(std::move(pieces[index].groups[0]));
            std::ranges::copy(pieces[index].advantages, std::back_inserter(part.advantages));
            std::ranges::copy(pieces[index].weights, std::back_inserter(part.weights));
        }
    }
    return parts;
}

at::Tensor GrpoObjective::lossOf(Part &part, Totals &totals) const
{
    const auto scoreWith = [&](const Policy &policy) {
        return at::cat(scoreTexts(policy, part.groups, m_recipe[grpoTemperature])).to(at::kDouble);
    };
    const bool isFirstPass = !part.drawnWith.defined();
    if (m_reference && isFirstPass) {
        const at::NoGradGuard noGradients;
        part.reference = scoreWith(*m_reference);
    }
    const at::Tensor scores = scoreWith(m_policy);
    if (isFirstPass)
        part.drawnWith = scores.detach();

    const auto sent = [&](const std::vector<double> &values) {
        return ops::sendTo(scores.device(), at::tensor(values));
    };
    const at::Tensor advantages = sent(part.advantages);
    const at::Tensor ratio = scores.sub(part.drawnWith).exp();
    const double low = m_recipe[grpoEpsilon];
    const at::Tensor free = ratio.mul(advantages);
    const at::Tensor clipped = ratio.clamp(1 - low, 1 + m_recipe[grpoEpsilonHigh].value_or(low)).mul(advantages);
    at::Tensor losses = at::minimum(free, clipped).neg();
    if (!isFirstPass)
        totals.clipped = clipped.lt(free).sum(at::kDouble).add(totals.clipped);

    if (m_reference) {
        const at::Tensor gap = part.reference.sub(scores);
        const at::Tensor kl = gap.expm1().sub(gap);
        losses = losses.add(m_recipe[klCorrection] ? kl.mul(ratio) : kl, m_recipe[grpoBeta]);
        if (isFirstPass)
            totals.kl = kl.detach().sum().add(totals.kl);
    }
    return losses.dot(sent(part.weights));
}

} // namespace luthier
