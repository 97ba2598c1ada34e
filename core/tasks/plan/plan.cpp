#include "core/tasks/plan/plan.h"

#include "core/data/rows/datafiles.h"
#include "core/recipe/method.h"
#include "core/tasks/plan/chatchoice.h"
#include "core/tasks/score/rewards.h"

#include <cmath>

namespace luthier {
namespace {

using namespace settings;

/// "gsm8k" for gsm8k/train.jsonl.
std::string nameAfterData(const std::string &location)
{
    const fs::path path = DataAddress::parse(location).path.substr(0, location.find_first_of("?@*"));
    const std::string stem = split(path.filename().string(), ".")[0];
    return stem.empty() || stem.starts_with("train") ? path.parent_path().filename().string() : stem;
}

void settleSteps(Plan &plan)
{
    Recipe &recipe = plan.recipe;
    if (isSynthetic(recipe) && !recipe[steps] && !recipe[epochs])
        recipe.set(steps, "10");
    if (!recipe[steps]) {
        const int64_t perEpoch = makeSampler(plan).batchesPerEpoch(recipe[batchSize]);
        const double exact = recipe[epochs].value_or(1) * static_cast<double>(perEpoch);
        recipe.set(steps, std::to_string(std::max<int64_t>(1, std::llround(std::ceil(exact - 1e-9)))));
        recipe.set(epochs, {});
    }
    if (const auto ratio = recipe[warmupRatio]) {
        recipe.set(warmupRatio, {});
        recipe.set(warmupSteps, std::to_string(std::llround(std::ceil(*ratio * static_cast<double>(*recipe[steps])))));
    }
    if (recipe[warmupSteps] >= *recipe[steps])
        plan.notices.push_back(tr("The run ends within its warm-up, so it never reaches the learning rate."));
}

const char *usualLearningRate(const Recipe &recipe)
{
    if (usesAdapter(recipe))
        return methodOf(recipe).rateWithAdapter;
    return startsFromScratch(recipe) ? "6e-4" : methodOf(recipe).rateWithoutAdapter;
}

void describeData(Plan &plan)
{
    for (const PlannedDataset &planned : plan.data.datasets)
        plan.notices.push_back(
            tr("%1: %2 rows, with %3.", planned.location, planned.rows.size(), planned.dataset->columns().describe()));
    if (packsText(plan.recipe) && plan.data.isWhole)
        plan.notices.push_back(tr("The text is packed into %1 sequences of %2 tokens.", plan.data.trainRowCount(),
                                  *plan.recipe[maxLength]));
    std::ranges::move(plan.data.describeHealth(), std::back_inserter(plan.notices));
}

void describeImages(Plan &plan)
{
    if (!plan.data.hasImages()) {
        if (plan.model.config.wrapper && plan.data.isWhole)
            plan.notices.push_back(plan.recipe[adaptVision]
                                       ? tr("No row has an image, so the image encoder learns nothing.")
                                       : tr("Only the text part of this model is used."));
        return;
    }
    const RowRef row = *plan.data.firstWithImages();
    const Example example = plan.data.example(row);
    if (example.images.empty()) // cutting the row has taken them
        return;
    const FittedImage &first = *example.images[0].image;
    plan.notices.push_back(tr("The first image has %1 by %2 pixels, and takes %3 tokens.", first.image().size.width,
                              first.image().size.height, first.fit().tileCount() * first.fit().tokens.area()));
    if (!plan.recipe[adaptVision])
        plan.notices.push_back(tr("The image encoder stays as it is. Set adapter.vision to train it too."));
    if (plan.teacher)
        interpretJson(teacher.key, [&] { requireVision(plan.teacher->config).requireFits(first.fit()); });
    if (rewardsByJudge(plan.recipe) && usesRewards(plan.recipe))
        plan.notices.push_back(tr("The judge reads only the text of a prompt, without its images."));
}

void describeRatings(Plan &plan)
{
    double bad = 0;
    for (size_t index = 0; index < plan.data.trainRows.size(); ++index) {
        for (const uint32_t row : plan.data.trainRows[index])
            bad += plan.data.datasets[index].rows[row].issues.has(RowIssue::RatedBad) ? 1 : 0;
    }
    const double good = static_cast<double>(plan.data.trainRowCount()) - bad;
    plan.notices.push_back(tr("%1 replies are rated good, and %2 bad.", std::llround(good), std::llround(bad)));
    const double balance = good * plan.recipe[desirableWeight] / (bad * plan.recipe[undesirableWeight]);
    if (good > 0 && bad > 0 && (balance > 2 || balance < 0.5))
        plan.notices.push_back(tr("For both kinds to count alike, set %1 to %2.",
                                  (good > bad ? undesirableWeight : desirableWeight).key,
                                  std::round(10 * std::max(good, bad) / std::min(good, bad)) / 10));
}

void settleLabelsAndScore(Plan &plan)
{
    if (methodOf(plan.recipe).rows != RowShape::Replies)
        return;
    const NoticeSink notice = [&](const Message &text) { plan.notices.push_back(text); };
    ChatOptions options = plan.model.format->options();
    options.labels = labelsTrainedBy(plan.data, notice);
    plan.model.format = std::make_shared<const ChatFormat>(plan.model.format->with(options));
    if (plan.recipe[trainScore] == "none" || plan.data.evalRows.empty())
        return;
    const QuizRequest request{.score = plan.recipe[trainScore], .labelsOfRun = options.labels, .tellsLabels = false};
    plan.quiz.emplace(plan.data, plan.model.format, plan.data.rowsEvaluated(), request, plan.model.config, notice);
}

} // namespace

void requireLocalFiles(const Recipe &recipe, const Setting<Texts> &data)
{
    for (const std::string &location : recipe[data]) {
        if (!contains(location, "://") && !data.isWord(location) && !parseNumber(location))
            findDataFiles(location);
    }
}

Plan makePlan(Recipe recipe, double created, const DataExtent &extent, const Watcher &watcher)
{
    recipe.validate();
    requireLocalFiles(recipe, trainData);
    requireLocalFiles(recipe, evalData);
    if (usesRewards(recipe))
        const Rewards usable(recipe);

    Plan plan{.recipe = recipe, .created = created, .asked = std::move(recipe)};
    Watcher collecting = watcher;
    collecting.notice = [&](const Message &text) {
        plan.notices.push_back(text);
        watcher.tell(text);
    };
    for (const SettingInfo *setting : allSettings()) {
        if (plan.recipe.isGiven(*setting) && !plan.recipe.applies(*setting))
            collecting.tell(tr("%1 has no effect with the other settings of this recipe.", setting->key));
    }
    if (!plan.recipe.isGiven(name))
        plan.recipe.set(name, nameAfterData(plan.recipe[trainData][0]));

    HubClient hub(collecting);
    plan.model = planModel(plan.recipe, created, hub);
    ModelConfig readers = plan.model.config;
    if (needsOf(plan.recipe).teacher) {
        plan.teacher = planTeacher(plan.recipe, plan.model, hub);
        readers.maxPositions = std::min(readers.maxPositions, plan.teacher->config.maxPositions);
    }
    if (usesRewards(plan.recipe) && rewardsByJudge(plan.recipe))
        plan.judge = planJudge(plan.recipe, hub);
    plan.data = planData(plan.recipe, plan.model.format, readers, extent, hub);
    if (!plan.recipe[learningRate])
        plan.recipe.set(learningRate, usualLearningRate(plan.recipe));
    describeData(plan);
    describeImages(plan);
    if (readsRatings(plan.recipe))
        describeRatings(plan);
    plan.model.format = chatFormatAfter(plan.data, [&](const Message &text) { plan.notices.push_back(text); });
    if (plan.data.isWhole) {
        settleLabelsAndScore(plan);
        settleSteps(plan);
    }
    return plan;
}

Sampler makeSampler(const Plan &plan)
{
    std::vector<double> weights;
    for (const std::string &weight : plan.recipe[dataWeights])
        weights.push_back(parseNumber(weight).value());
    return {plan.data.trainRows, weights, plan.recipe[shuffle], static_cast<uint64_t>(plan.recipe[seed])};
}

} // namespace luthier
