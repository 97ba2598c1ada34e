#include "core/tasks/plan/batchrows.h"

#include "core/base/utf8.h"
#include "core/data/encoder.h"
#include "core/tasks/models/relocation.h"
#include "core/tasks/plan/plan.h"

namespace luthier {

std::vector<BatchRow> readBatch(const RunFolder &run, int64_t step, const Watcher &watcher)
{
    const RunStatus status = run.status();
    if (step < 1 || step > status.totalSteps || status.dataFingerprint.empty())
        throw badInput(tr("This run has no step %1.", step), run.path(), tr("Choose one from 1 to %1.", status.step));
    const Plan plan = makePlan(recipeOf(run), status.created, {}, {.stopRequested = watcher.stopRequested});
    if (plan.data.fingerprint() != status.dataFingerprint)
        throw badInput(tr("The data has changed since this run, so its batches can no longer be told."), run.path(),
                       tr("Put the data back as it was."));
    std::vector<BatchRow> rows;
    for (const RowRef row : makeSampler(plan).batchAfter(step - 1, plan.recipe[settings::batchSize])) {
        const Example example = plan.data.example(row);
        const Tokenizer &tokenizer = plan.model.format->tokenizer();
        const auto textOf = [&](const TokenIds &ids, const ImageRuns &images) {
            const auto stretches =
                stretchesOf({.ids = ids, .trained = std::vector<uint8_t>(ids.size()), .images = images}, tokenizer);
            return stretches.empty() ? std::string() : stretches[0].text;
        };
        std::string text = textOf(example.ids, example.images);
        if (!example.rejectedIds.empty())
            text += filled("\n\n%1\n%2", tr("Rejected:"), textOf(example.rejectedIds, example.rejectedImages));
        rows.push_back({plan.data.place(row), example.ids.size() + example.rejectedIds.size(), utf8::repaired(text),
                        imagesOf(example.images)});
    }
    return rows;
}

} // namespace luthier
