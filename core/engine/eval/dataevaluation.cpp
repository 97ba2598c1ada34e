#include "core/base/utf8.h"
#include "core/engine/eval/evaluation.h"
#include "core/engine/eval/evaluator.h"

#include <cmath>
#include <numeric>

#include <ranges>

namespace luthier {

namespace {

std::string textOf(const ScoredText &text, const Tokenizer &tokenizer)
{
    TokenIds ids = text.ids;
    for (const ImageRun &run : text.images | std::views::reverse)
        ids.erase(ids.begin() + run.start + 1, ids.begin() + run.end());
    return utf8::repaired(tokenizer.decode(ids));
}

void addLoss(Evaluation &evaluation, const Evaluator &evaluator, const DataPlan &data,
             const std::vector<uint32_t> &rows, const Tokenizer &tokenizer)
{
    std::vector<double> counts;
    const auto likelihoods = evaluator.likelihoods(rows.size(), [&](size_t index) {
        TextGroup sequences;
        int64_t tokens = 0;
        for (const Example &example : data.examplesOf({0, rows[index]}))
            tokens += sequences.emplace_back(example.ids, example.trained, example.images).scoredCount();
        counts.push_back(static_cast<double>(tokens));
        evaluation.rows.push_back(
            {.row = rows[index] + 1, .text = textOf(sequences.back(), tokenizer), .tokens = tokens});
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

} // namespace

Evaluation evaluateData(const EvalRequest &request, const std::string &score, const Watcher &watcher)
{
    using namespace settings;
    HubClient hub(watcher);
    Recipe recipe = request.recipe;
    std::string location = recipe[trainData][0];
    const char *split = request.heldOutRows.empty() ? "test" : "train";
    locateData(location, split, hub); // pins what is on the Hub
    recipe.set(trainData, location);
    const ModelLocation outline = locateRunnable(recipe[modelId], {}, ModelParts::Config, hub);
    const ModelConfig config = configUnder(outline.adapter, readModelConfig(outline.base));

    const ChatFormat own(outline.chatFolder(), std::time(nullptr));
    ChatOptions trained = own.options().isEmpty() ? request.chatDefaults : own.options();
    if (recipe[thinking] == "off") { // the prompts are then asked so, and a row's loss takes it as it is written
        own.chooseThinking(trained, false);
        recipe.set(thinking, "auto");
    } else if (trained.isThinkingChosen && trained.thinks == true) {
        recipe.set(thinking, "on");
    }
    const DataPlan data =
        planData(recipe, std::make_shared<const ChatFormat>(own.with(trained)), config, {.split = split}, hub);
    const std::shared_ptr<const ChatFormat> &format = data.format;
    for (const Message &line : data.describeHealth())
        watcher.tell(line);
    const std::vector<uint32_t> rows = data.datasets[0].sample(request.maxRows, request.heldOutRows);
    if (rows.empty())
        throw badInput(tr("None of these rows has anything to score."), location,
                       tr("Take more rows, or check the columns."));
    std::optional<Quiz> quiz;
    if (!score.empty()) {
        std::vector<RowRef> asked(rows.size());
        std::ranges::transform(rows, asked.begin(), [](uint32_t row) { return RowRef{0, row}; });
        const QuizRequest how{score, trained.labels, !own.options().labels.empty(), request.tellsLabels};
        quiz.emplace(data, format, asked, how, config, [&](const Message &text) { watcher.tell(text); });
    }

    watcher.report(0, tr("Loading the model"));
    const Evaluator evaluator(locateRunnable(outline.id, outline.revision, ModelParts::Weights, hub), recipe[precision],
                              watcher);
    if (data.hasImages())
        evaluator.keepImageFeatures();
    Evaluation evaluation{.totalRows = request.heldOutRows.empty() ? data.datasets[0].dataset->size()
                                                                   : request.heldOutRows.size()};
    addLoss(evaluation, evaluator, data, rows, format->tokenizer());
    if (quiz)
        quiz->judge(evaluator.answer(*quiz, quiz->prompts(), request.maxTokens), evaluation);
    return evaluation;
}

} // namespace luthier
