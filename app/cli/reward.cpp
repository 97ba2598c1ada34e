#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/judging.h"
#include "app/cli/recipearguments.h"
#include "core/base/utf8.h"
#include "core/tasks/plan/rewardtrial.h"
#include "core/tasks/score/rewards.h"

namespace luthier::cli {

namespace {

struct RewardArguments {
    RecipeArguments recipe;
    std::string reply;
    int64_t row = 1;
};

void tryRewards(const RewardArguments &arguments)
{
    const Recipe recipe = arguments.recipe.load();
    HubClient hub(consoleWatcher());
    const Question question = questionAt(recipe, arguments.row - 1, hub);
    const std::string reply = utf8::repaired(arguments.reply);
    // There is no template to ask, so a thought that lacks its start is taken to have begun in the prompt.
    const Rewards::Attempt attempt{&question, reply, !readReply(reply).thought.empty()};
    const Rewards::Score score = Rewards(recipe, consoleWatcher(), openTeacherHere).score({&attempt, 1})[0];
    if (score.isUnjudged)
        throw failure(tr("None of the judge's verdicts could be read."), "reward.judge",
                      tr("Choose a stronger judge."));
    std::string text = filled("Prompt: %1\nRight answer: %2\n", lastTextOf(question.messages), question.answer);
    for (const auto &[name, value] : score.parts.items())
        text += filled("%1: %2\n", name, value.get<double>());
    printResult(ScoredReply{question, score}.toJson(), text + filled("Reward: %1", score.total));
}

} // namespace

Command rewardCommand()
{
    const auto arguments = std::make_shared<RewardArguments>();
    return {"reward", "Try a grpo recipe's rewards on a reply",
            arguments->recipe.options({{"--reply", &arguments->reply, "The reply to score", true},
                                       {"--row", &arguments->row, "The row of the data that it answers (1)"}}),
            [arguments] { tryRewards(*arguments); }};
}

} // namespace luthier::cli
