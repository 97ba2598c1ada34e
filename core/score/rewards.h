#pragma once

#include "core/data/example.h"
#include "core/recipe/recipe.h"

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

    Score score(const Question &question, const std::string &reply) const;

private:
    struct Reward {
        const char *name;
        double weight;
        std::function<double(const Question &, const std::string &)> score;
    };

    std::vector<Reward> m_rewards;
};

/// What these rewards need of a row's right answer; empty if they need none.
std::function<void(const std::string &)> answerCheckFor(const Recipe &recipe);

} // namespace luthier
