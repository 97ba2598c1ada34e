#include "core/engine/train/objectives/rollouts.h"

#include "core/base/json.h"
#include "core/base/token.h"
#include "core/engine/generate/generator.h"
#include "core/engine/serve/localteacher.h"

namespace luthier {

RolloutMaker::RolloutMaker(const Recipe &recipe, const Policy &policy, std::shared_ptr<const ChatFormat> format,
                           StopCheck stopRequested)
    : m_policy(policy)
    , m_format(std::move(format))
    , m_stopRequested(std::move(stopRequested))
    , m_rewards(recipe, {m_stopRequested}, openLocalTeacher)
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
                            .siblings = repliesEach - 1,
                            .images = prompts[prompt].images});
    }

    const std::vector<TokenIds> drawn = generateAll(*m_policy.decoder, requests, m_stopRequested);
    const auto promptOf = [&](size_t reply) { return team.rank() + team.size() * (reply / repliesEach); };
    std::vector<Rewards::Attempt> attempts;
    for (const TokenIds &ids : drawn) {
        const Example &prompt = prompts[promptOf(attempts.size())];
        attempts.push_back({&prompt.question, m_format->replyText(ids), m_format->opensThought(prompt.ids)});
    }
    Json own = Json::array();
    for (const Rewards::Score &score : m_rewards.score(attempts)) {
        own.push_back({{"prompt", promptOf(own.size())},
                       {"ids", drawn[own.size()]},
                       {"total", score.total},
                       {"parts", score.parts},
                       {"unjudged", score.isUnjudged}});
    }

    std::vector<RolloutGroup> groups(prompts.size());
    for (const Json &replies : team.gather(own)) {
        for (const Json &reply : replies)
            groups[reply["prompt"]].push_back(
                Rollout::of(*m_format, reply["ids"], {reply["total"], reply["parts"], reply["unjudged"]}));
    }
    for (RolloutGroup &group : groups)
        setAdvantages(group, m_scalesRewards);
    return groups;
}

} // namespace luthier
