#pragma once

#include "core/base/random.h"
#include "core/data/example.h"
#include "core/engine/cluster/team.h"
#include "core/engine/nn/scoring.h"
#include "core/score/rewards.h"
#include "core/text/chatformat.h"

#include <vector>

namespace luthier {

/// One of the model's own replies.
struct Rollout {
    TokenIds ids;
    std::string text;
    bool isCut = false; ///< it reached the length limit before it ended
    Rewards::Score score;
    double advantage = 0;
};

/// The replies to one prompt.
using RolloutGroup = std::vector<Rollout>;

/// Lets a model answer prompts, and scores its replies.
class RolloutMaker
{
public:
    RolloutMaker(const Recipe &recipe, const Policy &policy, std::shared_ptr<const ChatFormat> format,
                 StopCheck stopRequested);

    /// The replies depend only on the weights, the prompts and `random`.
    /// Each member of the team answers some, and all get them all.
    std::vector<RolloutGroup> make(const Team &team, const std::vector<Example> &prompts, int64_t repliesEach,
                                   Random random) const;

private:
    void setAdvantages(RolloutGroup &group) const;

    Policy m_policy;
    std::shared_ptr<const ChatFormat> m_format;
    StopCheck m_stopRequested;
    Rewards m_rewards;
    double m_temperature;
    int64_t m_maxTokens;
    bool m_scalesRewards;
};

bool hasEqualRewards(const RolloutGroup &group);
/// The metrics of docs/methods.md that follow from the replies alone.
Json figuresOf(const std::vector<RolloutGroup> &groups);
/// A line of a step's completions file.
Json describeRollouts(const Example &prompt, const RolloutGroup &group);

} // namespace luthier
