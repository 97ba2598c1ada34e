#include "core/base/utf8.h"
#include "core/data/rowsample.h"
#include "core/engine/eval/evaluation.h"
#include "core/engine/eval/evaluator.h"
#include "core/tasks/plan/dataplan.h"

namespace luthier {

namespace {

std::unique_ptr<RowSource> openProblems(std::string location, const char *split, const Recipe &recipe, HubClient &hub)
{
    auto rows = openSource(location, split, withColumnHints(readingOptionsOf(recipe, hub.watcher()), {}), hub);
    if (rows->size() == 0)
        throw badInput(tr("There are no rows here."), location, tr("Choose a file with problems in it."));
    return rows;
}

std::vector<Problem> readProblems(const RowSource &rows, const Benchmark &benchmark)
{
    std::vector<Problem> problems;
    for (size_t index = 0; index < rows.size(); ++index) {
        try {
            problems.push_back(benchmark.read(rows.row(index)));
        } catch (const Error &error) {
            throw error.at(rows.place(index));
        }
    }
    return problems;
}

/// Prompts that the model has no room for lose their start.
class PromptFitter
{
public:
    PromptFitter(const ChatFormat &format, int64_t maxPositions)
        : m_format(format)
        , m_maxPositions(maxPositions)
    {
    }

    Prompt prompt(const Problem &problem, int64_t replyTokens)
    {
        TokenIds ids = m_format.rawIds(problem.context);
        if (replyTokens >= m_maxPositions)
            throw badInput(tr("An answer of %1 tokens leaves this model no room for the question.", replyTokens), {},
                           tr("Lower --max-tokens, or choose another model."));
        const int64_t excess = std::max<int64_t>(0, std::ssize(ids) + replyTokens - m_maxPositions);
        ids.erase(ids.begin(), ids.begin() + excess);
        m_hasCut |= excess > 0;
        return {ids};
    }

    /// A choice's tokens are those that the whole text has beyond the context's.
    TextGroup choices(const Problem &problem)
    {
        const size_t start = m_format.rawIds(problem.context).size();
        TextGroup group;
        for (const std::string &choice : problem.choices) {
            const TokenIds whole = m_format.rawIds(problem.context + ' ' + choice);
            const TokenIds ending(whole.begin() + static_cast<int64_t>(std::min(start, whole.size() - 1)), whole.end());
            group.push_back(ScoredText::continuing(prompt(problem, std::ssize(ending) - 1), ending));
        }
        return group;
    }

    bool hasCut() const { return m_hasCut; }

private:
    const ChatFormat &m_format;
    int64_t m_maxPositions;
    bool m_hasCut = false;
};

void scoreChoices(Evaluation &evaluation, const Evaluator &evaluator, PromptFitter &fitter,
                  const std::vector<Problem> &problems)
{
    const auto likelihoods =
        evaluator.likelihoods(problems.size(), [&](size_t index) { return fitter.choices(problems[index]); });
    const auto best = [](const std::vector<double> &values) {
        return static_cast<size_t>(std::ranges::max_element(values) - values.begin());
    };
    for (size_t index = 0; index < problems.size(); ++index) {
        const Problem &problem = problems[index];
        std::vector<double> perCharacter = likelihoods[index];
        for (size_t choice = 0; choice < perCharacter.size(); ++choice)
            perCharacter[choice] /= static_cast<double>(utf8::characters(problem.choices[choice]).size());
        const size_t chosen = best(likelihoods[index]);
        EvaluatedRow &row = evaluation.rows[index];
        row.reply = problem.choices[chosen];
        row.logLikelihoods = likelihoods[index];
        row.correct = chosen == problem.rightChoice;
        row.correctNorm = best(perCharacter) == problem.rightChoice;
    }
    evaluation.addShare("accuracy", &EvaluatedRow::correct);
    evaluation.addShare("accuracy_norm", &EvaluatedRow::correctNorm);
}

void scoreReplies(Evaluation &evaluation, const Evaluator &evaluator, PromptFitter &fitter,
                  const std::vector<Problem> &problems, int64_t maxTokens)
{
    std::vector<Prompt> prompts(problems.size());
    std::ranges::transform(problems, prompts.begin(),
                           [&](const Problem &problem) { return fitter.prompt(problem, maxTokens); });
    const std::vector<std::string> replies = evaluator.replies(prompts, maxTokens, answerEndings());
    for (size_t index = 0; index < problems.size(); ++index) {
        const std::string &answer = problems[index].answer;
        EvaluatedRow &row = evaluation.rows[index];
        row.reply = replies[index];
        row.correct = isStrictlyRight(replies[index], answer);
        row.correctFlexible = isFlexiblyRight(replies[index], answer);
    }
    evaluation.addShare("accuracy", &EvaluatedRow::correct);
    evaluation.addShare("accuracy_flexible", &EvaluatedRow::correctFlexible);
}

} // namespace

Evaluation evaluateBenchmark(const EvalRequest &request, const Benchmark &benchmark, size_t shots,
                             const std::string &shotData, const Watcher &watcher)
{
    HubClient hub(watcher);
    const auto rows = openProblems(request.recipe[settings::trainData][0], "test", request.recipe, hub);
    std::vector<Problem> all = readProblems(*rows, benchmark);
    const std::vector<uint32_t> sample = sampleRows(*rows, request.maxRows);
    Evaluation evaluation{.totalRows = all.size(), .score = std::string(benchmark.name), .shots = shots};
    for (const uint32_t row : sample)
        evaluation.rows.push_back({.row = row + 1, .text = all[row].context, .answer = all[row].answer});
    // Drawn for all, so that a problem is posed in a sample as it is in the whole.
    const std::string shotSplit(benchmark.shotSplit);
    addWorkedExamples(all,
                      shots > 0
                          ? readProblems(*openProblems(shotData, shotSplit.c_str(), request.recipe, hub), benchmark)
                          : std::vector<Problem>(),
                      shots, benchmark.spareDraws);
    std::vector<Problem> problems(sample.size());
    std::ranges::transform(sample, problems.begin(), [&](uint32_t row) { return std::move(all[row]); });

    const ModelLocation location = locateRunnable(request.recipe[settings::modelId], {}, ModelParts::Weights, hub);
    const ChatFormat format(location.chatFolder(), std::time(nullptr));
    PromptFitter fitter(format, readModelConfig(location.base).maxPositions);
    watcher.report(0, tr("Loading the model"));
    const Evaluator evaluator(location, request.recipe[settings::precision], watcher);
    if (problems[0].choices.empty())
        scoreReplies(evaluation, evaluator, fitter, problems, request.maxTokens);
    else
        scoreChoices(evaluation, evaluator, fitter, problems);
    if (fitter.hasCut())
        watcher.tell(tr("Some prompts were longer than the model's context, and lost their start."));
    return evaluation;
}

} // namespace luthier
