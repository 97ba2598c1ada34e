#include "core/engine/train/startingmodel.h"

#include "core/engine/load/mergedweights.h"

namespace luthier {

namespace {

void writeMergedBase(const ModelLocation &location, const ChatFormat &format, const fs::path &folder,
                     const Watcher &watcher)
{
    const fs::path partial = folder.string() + ".partial";
    fs::remove_all(partial);
    fs::create_directory(partial);
    try {
        MergedWeights(location).save(partial, "F32", [&](double) { throwIfStopped(watcher.stopRequested); });
        format.saveTo(partial);
        commitRename(partial, folder);
    } catch (...) {
        std::error_code ignored;
        fs::remove_all(partial, ignored); // on a full disk, the run needs the room to say why it failed
        throw;
    }
}

} // namespace

StartingModel prepareStartingModel(const Plan &plan, const RunFolder &run, const Watcher &watcher)
{
    const ModelPlan &model = plan.model;
    StartingModel start{.config = model.config, .trainedAdapter = model.adapter};
    if (model.fromScratch)
        return start;

    HubClient hub(watcher);
    if (plan.teacher)
        start.teacher =
            locateModel(plan.teacher->location.id, plan.teacher->location.revision, ModelParts::Weights, hub);
    const ModelLocation location = locateModel(model.location.id, model.location.revision, ModelParts::Weights, hub);
    if (model.mergesAdapter && !fs::exists(run.mergedBase()))
        writeMergedBase(location, *model.format, run.mergedBase(), watcher);
    if (model.mergesAdapter && start.trainedAdapter)
        start.trainedAdapter->config.baseModel = run.mergedBase();

    const ModelFiles &files = start.files.emplace(model.mergesAdapter ? run.mergedBase() : location.base);
    start.config = files.config();
    if (plan.data.hasImages() || plan.recipe[settings::adaptVision]) // the plan may not have seen the weights
        interpretJson(files.folder(), [&] { requireVision(start.config); });
    start.config.source[originalTypeKey] = originalTypeOf(files);
    start.adapter = model.mergesAdapter ? std::nullopt : location.adapter;
    return start;
}

} // namespace luthier
