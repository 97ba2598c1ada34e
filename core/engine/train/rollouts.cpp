#include "core/engine/train/rollouts.h"

#include "core/base/json.h"
#include "core/base/token.h"
#include "core/engine/generate/generator.h"
#include "core/score/statistics.h"

namespace luthier {

namespace {

using Measure = std::function<double(const Rollout &)>;

double totalOf(const Rollout &rollout)
{
    return rollout.score.total;
}

std::vector<double> valuesOf(const RolloutGroup &group, const Measure &measure)
{
    std::vector<double> values(group.size());
    std::ranges::transform(group, values.begin(), measure);
    return values;
}

} // namespace

RolloutMaker::RolloutMaker(const Recipe &recipe, const Policy &policy, std::shared_ptr<const ChatFormat> format,
                           StopCheck stopRequested)
    : m_policy(policy)
    , m_format(std::move(format))
    , m_stopRequested(std::move(stopRequested))
    , m_rewards(recipe, m_stopRequested)
    , m_temperature(recipe[settings::grpoTemperature])
    , m_maxTokens(recipe[settings::maxCompletionLength])
    , m_scalesRewards(recipe[settings::scaleRewards])
{
}

std::vector<RolloutGroup> RolloutMaker::make(const Team &team, const std::vector<Example> &prompts, int64_t repliesEach,
                                             Random random) const
{
    // No id is held back and there is no top-k or top-p: replies must come from the very distribution that is scored.
    std::vector<GenerationRequest> requests;
    requests.reserve(prompts.size());
    for (size_t prompt = team.rank(); prompt < prompts.size(); prompt += team.size()) {
        requests.push_back({.prompt = prompts[prompt].ids,
                            .adapter = m_policy.adapter,
                            .sampling = {.temperature = m_temperature, .seed = random.derive(prompt).next()},
                            .maxTokens = m_maxTokens,
                            .stopIds = m_format->stopIds(),
                            .siblings = repliesEach - 1});
    }

    Json own = Json::array();
    for (const TokenIds &ids : generateAll(*m_policy.decoder, requests, m_stopRequested)) {
        const size_t prompt = team.rank() + team.size() * (own.size() / repliesEach);
        const Rewards::Score score = m_rewards.score(prompts[prompt].question, m_format->replyText(ids));
        own.push_back({{"prompt", prompt}, {"ids", ids}, {"total", score.total}, {"parts", score.parts}});
    }

    std::vector<RolloutGroup> groups(prompts.size());
    for (const Json &replies : team.gather(own)) {
        for (const Json &reply : replies) {
            const auto ids = reply["ids"].get<TokenIds>();
            groups[reply["prompt"]].push_back(
                {ids, m_format->replyText(ids), !m_format->isStop(ids.back()), {reply["total"], reply["parts"]}});
        }
    }
    for (RolloutGroup &group : groups)
        setAdvantages(group);
    return groups;
}

void RolloutMaker::setAdvantages(RolloutGroup &group) const
{
    if (hasEqualRewards(group))
        return; // the mean's rounding must not pass for a difference
    const std::vector<double> totals = valuesOf(group, totalOf);
    const double scale = m_scalesRewards ? spreadOf(totals) + 1e-4 : 1;
    for (Rollout &rollout : group)
        rollout.advantage = (rollout.score.total - meanOf(totals)) / scale;
}

bool hasEqualRewards(const RolloutGroup &group)
{
    return std::ranges::all_of(group, [&](const Rollout &rollout) { return totalOf(rollout) == totalOf(group[0]); });
}

Json figuresOf(const std::vector<RolloutGroup> &groups)
{
    const auto average = [&](const auto &summarise, const Measure &measure) {
        double sum = 0;
        for (const RolloutGroup &group : groups)
            sum += summarise(valuesOf(group, measure));
        return jsonNumber(sum / static_cast<double>(groups.size()));
    };
    const bool hasSpread = groups[0].size() > 1;
    Json figures;
    const auto addReward = [&](const std::string &suffix, const Measure &measure) {
        figures["reward" + suffix] = average(meanOf, measure);
        if (hasSpread)
            figures["reward_std" + suffix] = average(spreadOf, measure);
    };
    addReward("", totalOf);
    for (const auto &part : groups[0][0].score.parts.items())
        addReward('/' + part.key(),
                  [&](const Rollout &rollout) { return rollout.score.parts[part.key()].get<double>(); });
    figures["completion_length"] = average(meanOf, [](const Rollout &rollout) { return rollout.ids.size(); });
    figures["cut_share"] = average(meanOf, &Rollout::isCut);
    if (hasSpread)
        figures["equal_share"] =
            static_cast<double>(std::ranges::count_if(groups, hasEqualRewards)) / static_cast<double>(groups.size());
    return figures;
}

Json describeRollouts(const Example &prompt, const RolloutGroup &group)
{
    Json replies = Json::array();
    for (const Rollout &rollout : group) {
        replies.push_back({{"text", rollout.text},
                           {"reward", rollout.score.total},
                           {"rewards", rollout.score.parts},
                           {"advantage", rollout.advantage},
                           {"cut", rollout.isCut},
                           {"ids", rollout.ids}});
    }
    return {{"row", prompt.row + 1},
            {"prompt", prompt.question.messages},
            {"answer", prompt.question.answer},
            {"prompt_ids", prompt.ids},
            {"completions", replies}};
}

} // namespace luthier
