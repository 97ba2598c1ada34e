#include "core/recipe/cadence.h"

#include "core/recipe/method.h"

#include <algorithm>

namespace luthier {

namespace {

constexpr int64_t usualCheckpoints = 10;

int64_t dividedUp(int64_t count, int64_t divisor)
{
    return (count + divisor - 1) / divisor;
}

int64_t stepsOf(const Recipe &recipe)
{
    return recipe[settings::steps].value_or(1);
}

int64_t tenthOf(const Recipe &recipe)
{
    return std::max<int64_t>(10, dividedUp(stepsOf(recipe), usualCheckpoints));
}

} // namespace

int64_t saveInterval(const Recipe &recipe)
{
    return recipe[settings::saveEvery].value_or(tenthOf(recipe));
}

int64_t saveIntervalWithoutClock(const Recipe &recipe)
{
    return recipe[settings::saveEvery].value_or(20);
}

int64_t evalInterval(const Recipe &recipe, size_t evalRowCount)
{
    using namespace settings;
    if (const auto given = recipe[evalEvery])
        return *given;
    const int64_t total = stepsOf(recipe);
    const int64_t saves = saveInterval(recipe);
    const int64_t unit = saves > 0 && saves < tenthOf(recipe) ? saves : tenthOf(recipe);
    if (recipe[earlyStopping] || recipe[trainScore] != "none") // which would have nothing to go by
        return unit;
    const int64_t rowsPerStep = recipe[batchSize] * (drawsReplies(recipe) ? needsOf(recipe).textsPerRow : 1);
    // Answering the sample prompts counts as a step.
    const int64_t cost = static_cast<int64_t>(evalRowCount) + (hasSamplePrompts(recipe) ? rowsPerStep : 0);
    const int64_t afterTheFirst = total * rowsPerStep / 10 / std::max<int64_t>(1, cost) - 1;
    return afterTheFirst < 2 ? 0 : unit * dividedUp(total, afterTheFirst * unit);
}

std::optional<int64_t> keptInterval(const Recipe &recipe)
{
    if (recipe.text(settings::keepLast) != "auto")
        return std::nullopt;
    const int64_t saves = std::max<int64_t>(1, saveInterval(recipe));
    return saves * std::max<int64_t>(1, (stepsOf(recipe) / saves + usualCheckpoints / 2) / usualCheckpoints);
}

std::optional<int64_t> lastCheckpointsKept(const Recipe &recipe)
{
    return keptInterval(recipe) ? usualCheckpoints : recipe[settings::keepLast];
}

std::string describeRetention(const Recipe &recipe)
{
    if (keptInterval(recipe))
        return tr("Kept: about ten spread over the run, the newest, the best, pinned ones, those that you asked for, "
                  "and any that another run starts from.");
    const auto last = recipe[settings::keepLast];
    return last ? tr("Kept: the last %1, the best, pinned ones, and any that another run starts from.", *last)
                : tr("Every checkpoint is kept.");
}

} // namespace luthier
