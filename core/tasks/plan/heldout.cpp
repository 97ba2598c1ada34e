#include "core/tasks/plan/heldout.h"

#include "core/recipe/method.h"
#include "core/tasks/models/relocation.h"
#include "core/tasks/plan/plan.h"

namespace luthier {
namespace {

std::vector<uint32_t> rowsOfShare(const RunFolder &run, const Recipe &recipe, const Watcher &watcher)
{
    const RunStatus status = run.status();
    const Plan plan = makePlan(recipe, status.created, {}, {.stopRequested = watcher.stopRequested});
    if (plan.data.fingerprint() != status.dataFingerprint)
        throw badInput(tr("The data has changed since this run, so its held-out rows can no longer be told."),
                       run.path(), tr("Put the data back as it was, or give other data."));
    std::vector<uint32_t> rows;
    for (const RowRef row : plan.data.rowsEvaluated())
        rows.push_back(row.row);
    std::ranges::sort(rows);
    return rows;
}

} // namespace

bool takeHeldOutRows(EvalRequest &request, const RunFolder &run, const Watcher &watcher)
{
    using namespace settings;
    const Recipe recipe = recipeOf(run);
    const bool isShare = parseNumber(recipe.text(evalData)).has_value();
    const auto &source = isShare ? trainData : evalData;
    if (methodOf(recipe).rows != RowShape::Replies || !evaluates(recipe) || recipe[source].size() != 1)
        return false;
    if (isShare)
        request.heldOutRows = rowsOfShare(run, recipe, watcher);

    Recipe &reading = request.recipe;
    reading.set(trainData, recipe.text(source));
    for (const SettingInfo *setting : std::initializer_list<const SettingInfo *>{&encoding, &ignored, &skipInvalid}) {
        if (!reading.isGiven(*setting))
            reading.set(*setting, recipe.text(*setting));
    }
    if (columnsOf(reading) == Columns()) {
        for (const auto &[setting, part] : columnSettings)
            reading.set(*setting, recipe.text(*setting));
    }
    return true;
}

} // namespace luthier
