#pragma once

#include "core/data/example.h"
#include "core/recipe/recipe.h"
#include "core/text/reply.h"

namespace luthier {

/// The rewards that a recipe chooses, with their weights.
class Rewards
{
public:
    struct Score {
        double total = 0;            ///< weighted
        Json parts = Json::object(); ///< by name, not weighted
    };

    /// Refuses a regular expression or a program that cannot work. It starts no process yet.
    explicit Rewards(const Recipe &recipe, const StopCheck &stopRequested = {});

    /// It judges what follows the reply's thought. See ReplyParts.
    Score score(const Question &question, const std::string &reply, bool startsInThought = false) const;

private:
    struct Reply : ReplyParts {
        std::string whole;
        std::string withOpener; ///< that the prompt wrote
    };

    struct Reward {
        const char *name;
        double weight;
        std::function<double(const Question &, const Reply &)> score;
    };

    std::vector<Reward> m_rewards;
};

/// What a reply to a question earns. As JSON, it is what "reward --json" prints.
struct ScoredReply {
    Question question;
    Rewards::Score score;

    Json toJson() const;
    static ScoredReply fromJson(const Json &json);
};

/// What these rewards need of a row's right answer; empty if they need none.
std::function<void(const std::string &)> answerCheckFor(const Recipe &recipe);

} // namespace luthier
