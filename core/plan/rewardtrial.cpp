#include "core/plan/rewardtrial.h"

#include "core/plan/dataplan.h"

namespace luthier {

Question questionAt(const Recipe &recipe, size_t row, HubClient &hub)
{
    if (!settings::isGrpo(recipe))
        throw badInput(tr("Only grpo has rewards."), std::string(settings::method.key), tr("Set it to grpo."));
    std::string location = recipe[settings::trainData].at(0);
    const Columns given = columnsOf(recipe);
    size_t before = 0;
    for (const fs::path &file : fetchDataFiles(location, "train", hub)) {
        RowOptions options = withColumnHints({.startOnly = true, .stopRequested = hub.watcher().stopRequested}, given);
        auto rows = openRows(file, options);
        options.startOnly = false;
        if (row - before >= rows->size() && !rows->isWhole())
            rows = openRows(file, options);
        if (row - before < rows->size()) {
            return interpretJson(rows->place(row - before), [&] {
                const Json cells = rows->row(row - before);
                return readQuestion(cells, resolveColumns(cells, given, Task::Answer)).second;
            });
        }
        before += rows->size();
    }
    throw badInput(tr("There is no such row."), location, tr("Choose one from 1 to %1.", before));
}

} // namespace luthier
