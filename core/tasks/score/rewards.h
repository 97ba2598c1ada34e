#pragma once

#include "core/data/example.h"
#include "core/recipe/recipe.h"
#include "core/tasks/score/judge.h"
#include "core/text/reply.h"

namespace luthier {

/// The rewards that a recipe chooses, with their weights.
class Rewards
{
public:
    struct Score {
        double total = 0;            ///< weighted
        Json parts = Json::object(); ///< by name, not weighted
        bool isUnjudged = false;     ///< the judge's verdict could not be read
    };

    struct Attempt {
        const Question *question; ///< the same object for all replies of a group
        std::string reply;
        bool startsInThought = false;
    };

    /// Refuses a regular expression or a program that cannot work. It starts no process and loads no judge yet.
    /// Without `openLocal` it leaves out a judge on this computer, and is only good as that check.
    explicit Rewards(const Recipe &recipe, const Watcher &watcher = {}, const LocalTeacherOpener &openLocal = {});

    /// It judges what follows the reply's thought. See ReplyParts. A reply whose verdict cannot be read gets the mean
    /// mark of its group, so that the judge moves it neither up nor down.
    std::vector<Score> score(std::span<const Attempt> attempts) const;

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

    void addMarks(std::span<const Attempt> attempts, std::span<const JudgedReply> replies,
                  std::span<Score> scores) const;

    std::vector<Reward> m_rewards;
    std::optional<Judge> m_judge;
    double m_judgeWeight;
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
