#include "core/base/utf8.h"
#include "core/engine/eval/evaluation.h"
#include "core/engine/eval/evaluator.h"
#include "core/tasks/plan/dataplan.h"
#include "core/tasks/score/answers.h"

#include <cmath>
#include <numeric>

namespace luthier {

namespace {

/// A row's loss needs its given reply, and its accuracy the prompt alone.
std::vector<Example> questionsOf(const Recipe &recipe, const std::shared_ptr<const ChatFormat> &format,
                                 const std::vector<uint32_t> &rows, HubClient &hub)
{
    DatasetOptions options = datasetOptionsOf(recipe, {.stopRequested = hub.watcher().stopRequested});
    options.shape = RowShape::Prompts;
    options.checkAnswer = requireAnswer;
    options.limits = {};
    options.skipInvalid = false;
    std::string location = recipe[settings::trainData][0];
    const Dataset dataset(locateData(location, "test", hub), format, options);
    std::vector<Example> questions;
    questions.reserve(rows.size());
    for (const uint32_t row : rows)
        questions.push_back(dataset.example(row));
    return questions;
}

bool wantsFinalNumber(const std::string &score, const std::vector<Example> &questions, const Dataset &dataset)
{
    const auto isNumeric = [](const Example &example) { return isNumericAnswer(example.question.answer); };
    if (score != "final_number" && (score != "auto" || questions.empty() || !std::ranges::all_of(questions, isNumeric)))
        return false;
    for (const Example &example : questions)
        interpretJson(dataset.place(example.row), [&] { requireNumericAnswer(example.question.answer); });
    return true;
}

void addLoss(Evaluation &evaluation, const Evaluator &evaluator, const DataPlan &data,
             const std::vector<uint32_t> &rows, const Tokenizer &tokenizer)
{
    std::vector<double> counts;
    const auto likelihoods = evaluator.likelihoods(rows.size(), [&](size_t index) {
        TextGroup sequences;
        int64_t tokens = 0;
        for (const Example &example : data.examplesOf({0, rows[index]}))
            tokens += sequences.emplace_back(example.ids, example.trained).scoredCount();
        counts.push_back(static_cast<double>(tokens));
        evaluation.rows.push_back(
            {.row = rows[index] + 1, .text = utf8::repaired(tokenizer.decode(sequences.back().ids)), .tokens = tokens});
        return sequences;
    });
    std::vector<double> totals(rows.size());
    for (size_t index = 0; index < rows.size(); ++index) {
        totals[index] = -std::reduce(likelihoods[index].begin(), likelihoods[index].end());
        evaluation.rows[index].loss = totals[index] / counts[index];
    }
    Estimate loss = estimateRatio(totals, counts);
    loss.low = std::max(0.0, loss.low);
    evaluation.estimates = {
        {"loss", loss},
        {"perplexity", {std::exp(loss.value), std::exp(loss.low), std::exp(loss.high), loss.hasInterval}}};
}

void addAccuracy(Evaluation &evaluation, const Evaluator &evaluator, const ChatFormat &format,
                 const std::vector<Example> &questions, bool byNumber, int64_t maxTokens)
{
    std::vector<TokenIds> prompts(questions.size());
    std::ranges::transform(questions, prompts.begin(), &Example::ids);
    const std::vector<std::string> replies = evaluator.replies(prompts, maxTokens);
    for (size_t index = 0; index < replies.size(); ++index) {
        const Question &question = questions[index].question;
        const std::string given = readReply(replies[index], format.opensThought(prompts[index])).afterThought;
        EvaluatedRow &row = evaluation.rows[index];
        row.text = lastTextOf(question.messages);
        row.answer = question.answer;
        row.reply = replies[index];
        row.correct = (byNumber ? hasSameFinalNumber : isExactMatch)(given, question.answer);
    }
    evaluation.score = byNumber ? "final_number" : "exact_match";
    evaluation.addShare("accuracy", &EvaluatedRow::correct);
}

} // namespace

Evaluation evaluateData(const EvalRequest &request, const std::string &score, const Watcher &watcher)
{
    using namespace settings;
    HubClient hub(watcher);
    Recipe recipe = request.recipe;
    std::string location = recipe[trainData][0];
    locateData(location, "test", hub); // pins what is on the Hub
    recipe.set(trainData, location);
    const ModelLocation outline = locateModel(recipe[modelId], {}, ModelParts::Config, hub);
    const ModelConfig config = configUnder(outline.adapter, readModelConfig(outline.base));

    const ChatFormat own(outline.chatFolder(), std::time(nullptr));
    const ChatOptions &trained = own.options().isEmpty() ? request.chatDefaults : own.options();
    if (trained.isThinkingChosen && recipe[thinking] == "auto")
        recipe.set(thinking, *trained.thinks ? "on" : "off");
    const DataPlan data =
        planData(recipe, std::make_shared<const ChatFormat>(own.with(trained)), config, {.split = "test"}, hub);
    const std::shared_ptr<const ChatFormat> &format = data.format;
    for (const Message &line : data.describeHealth())
        watcher.tell(line);
    const std::vector<uint32_t> rows = data.datasets[0].sample(request.maxRows);
    if (rows.empty())
        throw badInput(tr("None of these rows has anything to score."), location,
                       tr("Take more rows, or check the columns."));
    const std::vector<Example> questions =
        score.empty() ? std::vector<Example>() : questionsOf(recipe, format, rows, hub);
    const bool byNumber = wantsFinalNumber(score, questions, *data.datasets[0].dataset);

    watcher.report(0, tr("Loading the model"));
    const Evaluator evaluator(locateModel(outline.id, outline.revision, ModelParts::Weights, hub), recipe[precision],
                              watcher);
    Evaluation evaluation{.totalRows = data.datasets[0].dataset->size()};
    addLoss(evaluation, evaluator, data, rows, format->tokenizer());
    if (!score.empty())
        addAccuracy(evaluation, evaluator, *format, questions, byNumber, request.maxTokens);
    return evaluation;
}

} // namespace luthier
