#include "core/engine/train/objectives/dpoobjective.h"

#include "core/data/microbatches.h"
#include "core/engine/nn/batch.h"

#include <ATen/core/grad_mode.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/log_sigmoid.h>
#include <ATen/ops/stack.h>

#include <optional>
#include <vector>

namespace luthier {

namespace {

/// [pairs, 2]
at::Tensor sumsOf(const std::vector<at::Tensor> &scores)
{
    return scoreSums(scores).view({-1, 2});
}

at::Tensor chosenMinusRejected(const at::Tensor &values)
{
    return values.select(1, 0).sub(values.select(1, 1));
}

/// Has `text` scored from its start to the end of its reply, but for its images, and returns where the reply's scores
/// then are.
std::vector<int64_t> scoreFromStart(ScoredText &text)
{
    const std::vector<uint8_t> ofReply = text.scored;
    std::fill(text.scored.begin() + 1,
              text.scored.begin() + (ofReply.rend() - std::find(ofReply.rbegin(), ofReply.rend(), 1)), 1);
    for (const ImageRun &run : text.images)
        std::fill_n(text.scored.begin() + run.start, run.length(), 0);
    std::vector<int64_t> places;
    for (int64_t i = 1, place = 0; i < std::ssize(ofReply); place += text.scored[i++]) {
        if (ofReply[i] != 0)
            places.push_back(place);
    }
    return places;
}

MetricValues figuresOf(const Team &team, const std::vector<at::Tensor> &own, size_t pairs)
{
    const at::Tensor rewards = own.empty() ? at::zeros({0, 2}, at::kDouble) : at::cat(own).cpu();
    const auto share = [&](const at::Tensor &values) { return values.sum(at::kDouble).item<double>(); };
    const at::Tensor margins = chosenMinusRejected(rewards);
    const std::vector<double> sums =
        team.sum({share(margins), share(margins.gt(0)), share(rewards.select(1, 0)), share(rewards.select(1, 1))});
    MetricValues figures;
    for (size_t index = 0; const char *key : {"margin", "accuracy", "chosen_reward", "rejected_reward"})
        figures[key] = sums[index++] / static_cast<double>(pairs);
    return figures;
}

} // namespace

DpoObjective::DpoObjective(const ObjectiveInputs &inputs)
    : Objective(inputs.team)
    , m_policy(inputs.policy)
    , m_reference(inputs.reference)
    , m_loss(inputs.recipe[settings::dpoLoss])
    , m_beta(inputs.recipe[settings::dpoBeta])
    , m_gamma(inputs.recipe[settings::dpoGamma])
{
}

StepWork DpoObjective::split(std::vector<Example> examples, std::optional<Random> random, int64_t partTokens)
{
    StepWork work;
    std::vector<TextGroup> pairs;
    std::vector<std::vector<int64_t>> replyPlaces;
    std::vector<int64_t> lengths;
    int64_t chosenTokens = 0;
    for (Example &example : examples) {
        work.tokens += std::ssize(example.ids) + std::ssize(example.rejectedIds);
        TextGroup &pair = pairs.emplace_back(TextGroup{
            {std::move(example.ids), std::move(example.trained), std::move(example.images)},
            {std::move(example.rejectedIds), std::move(example.rejectedTrained), std::move(example.rejectedImages)}});
        replyPlaces.push_back(m_loss == "orpo" ? scoreFromStart(pair[0]) : std::vector<int64_t>());
        chosenTokens += pair[0].scoredCount();
        lengths.push_back(computedTokens({&pair, 1}));
    }

    const auto rewards = std::make_shared<std::vector<at::Tensor>>();
    for (const std::vector<size_t> &group : packByLength(lengths, partTokens, team().size())) {
        Part part{.pairWeight = 1 / static_cast<double>(pairs.size()),
                  .tokenWeight = 1 / static_cast<double>(chosenTokens)};
        for (const size_t index : group) {
            part.pairs.push_back(std::move(pairs[index]));
            part.replyPlaces.push_back(std::move(replyPlaces[index]));
        }
        at::Tensor *kept = random ? nullptr : &m_evalReferenceSums[group];
        work.parts.emplace_back([this, part = std::move(part), kept, rewards] {
            at::Tensor fresh;
            return lossOf(part, kept ? *kept : fresh, *rewards);
        });
    }
    work.figures = [this, rewards, count = pairs.size()] { return figuresOf(team(), *rewards, count); };
    return work;
}

at::Tensor DpoObjective::lossOf(const Part &part, at::Tensor &referenceSums, std::vector<at::Tensor> &rewards) const
{
    if (m_reference && !referenceSums.defined()) {
        const at::NoGradGuard noGradients;
        referenceSums = sumsOf(scoreTexts(*m_reference, part.pairs));
    }
    std::vector<at::Tensor> scores = scoreTexts(m_policy, part.pairs);
    const at::Device device = scores[0].device();

    at::Tensor likelihood;
    if (m_loss == "orpo") {
        likelihood = sumsOf(scores).select(1, 0).sum().mul(part.tokenWeight);
        for (size_t pair = 0; pair < part.pairs.size(); ++pair)
            scores[2 * pair] = scores[2 * pair].index_select(0, indexTensor(part.replyPlaces[pair], device));
    }
    std::vector<int64_t> counts;
    counts.reserve(scores.size());
    for (const at::Tensor &score : scores)
        counts.push_back(score.size(0));

    const at::Tensor sums = m_reference ? sumsOf(scores).sub(referenceSums) : sumsOf(scores);
    const at::Tensor means = sums.div(indexTensor(counts, device).view({-1, 2}));
    rewards.push_back((m_reference ? sums : means).detach().mul(m_beta));
    const at::Tensor loss = pairLosses(sums, means).sum().mul(part.pairWeight);
    return likelihood.defined() ? loss.sub(likelihood) : loss;
}

at::Tensor DpoObjective::pairLosses(const at::Tensor &sums, const at::Tensor &means) const
{
    if (m_loss == "sigmoid")
        return at::log_sigmoid(chosenMinusRejected(sums).mul(m_beta)).neg();
    if (m_loss == "ipo")
        return chosenMinusRejected(means).sub(1 / (2 * m_beta)).square();
    if (m_loss == "simpo")
        return at::log_sigmoid(chosenMinusRejected(means).mul(m_beta).sub(m_gamma)).neg();
    // A reply that is certain to within fp32 would have infinite odds.
    const at::Tensor logOdds = means.sub(means.clamp_max(-1e-12).expm1().neg().log());
    return at::log_sigmoid(chosenMinusRejected(logOdds)).mul(-m_beta);
}

} // namespace luthier
