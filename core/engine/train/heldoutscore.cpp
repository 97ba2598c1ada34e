#include "core/engine/train/heldoutscore.h"

#include "core/engine/eval/evaluator.h"

namespace luthier {

MetricValues scoreHeldOutRows(const TrainingParts &parts, const StopCheck &stopRequested)
{
    const Quiz &quiz = *parts.plan.quiz;
    const Team &team = parts.team;
    int64_t maxTokens = usualAnswerTokens;
    for (const RowRef row : quiz.labels().empty() ? parts.plan.data.evalRows : std::vector<RowRef>())
        maxTokens = std::max(maxTokens, 2 * parts.plan.data.example(row).trainedCount());

    const std::span all(quiz.prompts());
    const auto startOf = [&](int64_t rank) { return std::ssize(all) * rank / team.size(); };
    const auto share = all.subspan(startOf(team.rank()), startOf(team.rank() + 1) - startOf(team.rank()));
    const Watcher watcher{stopRequested, [&](const Message &text) { parts.run.log(text); }};
    std::vector<std::string> own;
    parts.model.parallelism().withWholeModel([&] {
        own = Evaluator(parts.model.policy(), *parts.plan.model.format, watcher).answer(quiz, share, maxTokens);
    });

    std::vector<std::string> replies;
    for (const Json &member : team.gather(own))
        replies.insert(replies.end(), member.begin(), member.end());
    Evaluation evaluation{.rows = std::vector<EvaluatedRow>(replies.size())};
    quiz.judge(replies, evaluation);
    MetricValues figures;
    for (const auto &[name, estimate] : evaluation.estimates)
        figures[name] = estimate.value;
    return figures;
}

} // namespace luthier
