#include "core/tasks/predict/fitting.h"

#include "core/base/units.h"
#include "core/recipe/method.h"

namespace luthier {
namespace {

using namespace settings;

/// With room for the estimate's own error, which the program's fixed part does not have.
double withMargin(const MemoryEstimate &memory)
{
    return memory.total() + 0.1 * (memory.total() - memory.program);
}

struct Option {
    const SettingInfo *setting;
    std::string value;
    double slowdown; ///< roughly; only the order matters
    int distance;    ///< from what was asked for; 0 changes only rounding
};

struct Candidate {
    Recipe recipe;
    double slowdown = 1;
    int distance = 0;
};

/// At most one of each group is applied.
std::vector<std::vector<Option>> optionsFor(const Plan &plan, const Target &target)
{
    const Recipe &recipe = plan.recipe;
    std::vector<Option> sizes;
    const int64_t current =
        microBatchOf(recipe, plan.model.config, plan.data.hasImages(), ComputePlan::of(recipe, target), 0);
    // Larger parts than these are no faster.
    for (int64_t tokens = target.onGpu ? 16384 : 2048; tokens >= 128; tokens /= 2) {
        if (tokens < current)
            sizes.push_back({&microBatchTokens, std::to_string(tokens), 1 + 32 / static_cast<double>(tokens), 0});
    }
    std::vector<std::vector<Option>> groups{
        sizes, {{&checkpointing, "true", 1.4, 0}}, {{&optimizer, "adamw8bit", 1.02, 1}}};
    if (target.onGpu)
        groups.push_back({{&offload, "optimizer", 1.5, 0}, {&offload, "both", 2.2, 0}});
    if (!usesAdapter(recipe) && !startsFromScratch(recipe))
        groups.push_back({{&adapterKind, "lora", 0.7, 8}});
    if (!plan.model.location.adapter && recipe[quantize] != "nf4")
        groups.push_back({{&quantize, "int8", 1.1, 2}, {&quantize, "nf4", 1.2, 4}});
    return groups;
}

} // namespace

std::string Fitting::assignments() const
{
    std::vector<std::string> parts;
    parts.reserve(changes.size());
    for (const auto &[setting, value] : changes)
        parts.push_back(filled("%1=%2", setting->key, value));
    return join(parts, ", ");
}

Message Fitting::describe() const
{
    if (changes.empty())
        return tr("It fits as it is.");
    if (isOfDisk)
        return tr("With %1 it needs %2.", assignments(), formatBytes(std::llround(bytes)));
    return tr("With %1 it needs %2. %3", assignments(), formatBytes(std::llround(bytes)),
              changesResult ? tr("That changes what the model learns.")
                            : tr("That changes the result only by rounding."));
}

std::optional<Fitting> findFitting(const Plan &plan, const Workload &workload, const Target &target)
{
    std::vector<Candidate> candidates{{plan.recipe}};
    for (const std::vector<Option> &group : optionsFor(plan, target)) {
        for (const Candidate &before : std::vector(candidates)) {
            for (const Option &option : group) {
                Candidate next{before.recipe, before.slowdown * option.slowdown, before.distance + option.distance};
                next.recipe.set(*option.setting, option.value);
                if (next.recipe.applies(*option.setting))
                    candidates.push_back(std::move(next));
            }
        }
    }
    std::ranges::stable_sort(
        candidates, {}, [](const Candidate &candidate) { return std::pair(candidate.distance, candidate.slowdown); });
    for (const Candidate &candidate : candidates) {
        const MemoryEstimate memory = estimateMemory(plan, candidate.recipe, workload, target);
        if ((&candidate == candidates.data() ? memory.total() : withMargin(memory))
            > static_cast<double>(target.freeBytes))
            continue;
        Fitting fitting{.changesResult = candidate.distance > 0, .bytes = memory.total()};
        for (const SettingInfo *setting : allSettings()) {
            if (candidate.recipe.text(*setting) != plan.recipe.text(*setting))
                fitting.changes.emplace_back(setting, candidate.recipe.text(*setting));
        }
        return fitting;
    }
    return std::nullopt;
}

std::optional<int64_t> lengthWithinMemory(const Plan &plan, const Target &target)
{
    const Recipe &recipe = plan.recipe;
    if (plan.asked[maxLength] || packsText(recipe) || !plan.data.isWhole)
        return std::nullopt;
    const Workload workload = Workload::of(plan);
    const auto needs = [&](int64_t length) {
        return estimateMemory(plan, recipe, workload.cutTo(length, recipe), target);
    };
    const auto free = static_cast<double>(target.freeBytes);
    int64_t tooLong = *recipe[maxLength];
    if (needs(tooLong).total() <= free)
        return std::nullopt;
    std::vector<int64_t> lengths;
    for (uint32_t dataset = 0; dataset < plan.data.trainRows.size(); ++dataset) {
        for (const uint32_t row : plan.data.trainRows[dataset])
            lengths.push_back(static_cast<int64_t>(plan.data.length({dataset, row})));
    }
    std::ranges::sort(lengths, std::greater());
    const int64_t mustStayWhole = plan.asked.isGiven(longRows) ? 0 : lengths.at(lengths.size() / 50);
    int64_t fitting = std::max<int64_t>(16, mustStayWhole) + needsOf(recipe).drawnTokens;
    if (fitting >= tooLong || withMargin(needs(fitting)) > free)
        return std::nullopt;
    while (tooLong - fitting > 1) {
        const int64_t middle = std::midpoint(fitting, tooLong);
        (withMargin(needs(middle)) <= free ? fitting : tooLong) = middle;
    }
    return fitting;
}

Plan withLengthLowered(const Plan &plan, int64_t length, DataExtent extent, const Watcher &watcher)
{
    extent.longestThatFits = length;
    Plan shorter = makePlan(plan.asked, plan.created, extent, {.stopRequested = watcher.stopRequested});
    watcher.tell(shorter.notices.emplace_back(
        tr("data.max_length is %1, as the longest rows would need more memory than is free.", length)));
    return shorter;
}

} // namespace luthier
