#include "core/tasks/predict/workload.h"

#include "core/data/microbatches.h"
#include "core/recipe/method.h"

#include <algorithm>

namespace luthier {
namespace {

using namespace settings;

WorkItem repliesTo(int64_t prompt, const Recipe &recipe, int64_t count)
{
    const int64_t each = needsOf(recipe).drawnTokens;
    return {prompt, std::vector(count, each), count * each};
}

WorkItem textsOf(const Example &example, const Recipe &recipe, int64_t replies)
{
    const int64_t length = std::ssize(example.ids);
    if (drawsReplies(recipe))
        return repliesTo(length, recipe, replies);
    if (readsPairs(recipe)) {
        const int64_t shared =
            std::max<int64_t>(0, std::ranges::find(example.trained, 1) - example.trained.begin() - 1);
        return {shared,
                {length - shared, std::ssize(example.rejectedIds) - shared},
                example.trainedCount() + std::ranges::count(example.rejectedTrained, 1)};
    }
    WorkItem item{.scored = example.trainedCount()};
    int64_t start = 0;
    for (const int64_t end : example.documentStarts)
        item.texts.push_back(end - std::exchange(start, end));
    item.texts.push_back(length - start);
    return item;
}

WorkItem itemOf(const Example &example, const Recipe &recipe, int64_t replies)
{
    WorkItem item = textsOf(example, recipe, replies);
    std::ranges::transform(example.images, std::back_inserter(item.tiles), &ImageRun::length);
    return item;
}

bool sharesStarts(const Plan &plan)
{
    const ModelConfig &config = plan.model.config;
    return config.startsAreShareable() && (!config.experts() || plan.recipe[balanceLoss] == 0);
}

WorkItem longestAllowed(const Recipe &recipe, int64_t replies)
{
    const int64_t length = *recipe[maxLength];
    if (drawsReplies(recipe))
        return repliesTo(length - needsOf(recipe).drawnTokens, recipe, replies);
    const int64_t texts = needsOf(recipe).textsPerRow;
    return {0, std::vector(texts, length), texts * length};
}

WorkItem longestOf(const Plan &plan)
{
    const DataPlan &data = plan.data;
    if (!data.isWhole || packsText(plan.recipe))
        return longestAllowed(plan.recipe, needsOf(plan.recipe).textsPerRow);
    RowRef longest{0, data.trainRows[0][0]};
    for (uint32_t dataset = 0; dataset < data.trainRows.size(); ++dataset) {
        for (const uint32_t row : data.trainRows[dataset]) {
            if (data.length({dataset, row}) > data.length(longest))
                longest = {dataset, row};
        }
    }
    return itemOf(data.example(longest), plan.recipe, needsOf(plan.recipe).textsPerRow);
}

} // namespace

Workload Workload::of(const Plan &plan)
{
    constexpr int64_t sampledTokens = 100'000; // which take a tenth of a second to read
    const Recipe &recipe = plan.recipe;
    const DataPlan &data = plan.data;
    const int64_t replies = needsOf(recipe).textsPerRow;
    Workload workload{.isUpperBound = drawsReplies(recipe)};
    const auto isEmpty = [](const std::vector<uint32_t> &rows) { return rows.empty(); };
    if (data.trainRows.size() != recipe[trainData].size() || std::ranges::any_of(data.trainRows, isEmpty)) {
        workload.steps.emplace_back(recipe[batchSize], longestAllowed(recipe, replies));
        workload.evaluation.assign(evaluates(recipe) ? recipe[evalRows] : 0, longestAllowed(recipe, 1));
        workload.isUpperBound = true;
        return workload;
    }
    // Past the sample, a batch repeats the sizes that it has so far.
    int64_t tokens = 0;
    const auto batchOf = [&](const std::vector<RowRef> &rows, int64_t count) {
        std::vector<Example> examples;
        WorkBatch batch;
        for (size_t repeated = 0; const RowRef row : rows) {
            const bool isRead = batch.empty() || tokens < 2 * sampledTokens;
            batch.push_back(isRead ? itemOf(examples.emplace_back(data.example(row)), recipe, count)
                                   : WorkItem(batch[repeated++]));
            tokens += batch.back().tokens();
        }
        const int64_t common = sharesStarts(plan) ? commonStart(examples) : 0;
        for (WorkItem &item : batch)
            item.common = common;
        return batch;
    };
    Sampler sampler = makeSampler(plan);
    const int64_t total = recipe[settings::steps].value_or(INT64_MAX);
    for (int64_t position = 0; std::ssize(workload.steps) < total && tokens < sampledTokens;)
        position +=
            std::ssize(workload.steps.emplace_back(batchOf(sampler.batchAt(position, recipe[batchSize]), replies)));
    if (std::ssize(workload.steps) < total || !data.isWhole || tokens >= 2 * sampledTokens)
        workload.longest = longestOf(plan);
    tokens = sampledTokens;
    workload.evaluation = batchOf(data.evalRows, 1);
    return workload;
}

Workload Workload::cutTo(int64_t length, const Recipe &recipe) const
{
    const auto cut = [&](WorkItem &item) {
        item.shared = std::min(item.shared, length - std::max<int64_t>(1, needsOf(recipe).drawnTokens));
        for (int64_t &text : item.texts)
            text = std::min(text, length - item.shared);
        item.scored = std::min(item.scored, item.tokens());
        item.common = std::min(item.common, item.tokens() - 1);
    };
    Workload shorter = *this;
    for (WorkBatch &batch : shorter.steps)
        std::ranges::for_each(batch, cut);
    std::ranges::for_each(shorter.evaluation, cut);
    if (shorter.longest)
        cut(*shorter.longest);
    return shorter;
}

std::vector<int64_t> Workload::partsOf(const WorkBatch &batch, int64_t limit, bool splitsItems)
{
    std::vector<int64_t> lengths;
    for (const WorkItem &item : batch) {
        lengths.push_back(item.shared);
        for (const int64_t text : item.texts) {
            if (splitsItems && lengths.back() > item.shared && !replyFitsInPiece(lengths.back(), text, limit))
                lengths.push_back(item.shared);
            lengths.back() += text;
        }
    }
    // Items with a shared start of their own are packed by their whole length.
    const int64_t common = batch.empty() ? 0 : batch[0].common;
    const bool packsByRest = !batch.empty() && batch[0].shared == 0;
    std::vector<int64_t> parts;
    for (const std::vector<size_t> &group : packByLength(lengths, limit, 1, packsByRest ? common : 0)) {
        int64_t &tokens = parts.emplace_back(common);
        for (const size_t index : group)
            tokens += lengths[index] - common;
    }
    return parts;
}

} // namespace luthier
