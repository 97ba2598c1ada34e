#include "core/engine/train/startingmodel.h"

#include "core/engine/load/mergedweights.h"

#include <ATen/ops/empty.h>

#include <set>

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

at::Tensor rowsOf(StoredTensor table, int64_t first, int64_t count)
{
    const size_t rowBytes = table.bytes.size() / table.shape[0];
    table.bytes = table.bytes.substr(first * rowBytes, count * rowBytes);
    table.shape[0] = count;
    at::Tensor rows = at::empty(table.shape, at::kFloat);
    copyStored(table, rows);
    return rows;
}

} // namespace

StartingModel prepareStartingModel(const Plan &plan, const RunFolder &run, const Watcher &watcher)
{
    const ModelPlan &model = plan.model;
    StartingModel start{.config = model.config, .trainedAdapter = model.adapter};
    if (model.fromScratch)
        return start;

    HubClient hub(watcher);
    const ModelLocation location = locateModel(model.location.id, model.location.revision, ModelParts::Weights, hub);
    if (model.mergesAdapter && !fs::exists(run.mergedBase()))
        writeMergedBase(location, *model.format, run.mergedBase(), watcher);
    if (model.mergesAdapter && start.trainedAdapter)
        start.trainedAdapter->config.baseModel = run.mergedBase();

    const ModelFiles &files = start.files.emplace(model.mergesAdapter ? run.mergedBase() : location.base);
    start.config = files.config();
    start.config.source[originalTypeKey] = originalTypeOf(files);
    start.adapter = model.mergesAdapter ? std::nullopt : location.adapter;
    return start;
}

std::vector<std::string> findUntrainedTokens(const ModelFiles &files, const Tokenizer &tokenizer, const TokenIds &ids)
{
    const StoredTensor &table = files.tensor(embeddingName(files.config()));
    const int64_t size = table.shape[0];
    const auto usualNorm =
        rowsOf(table, size / 8, std::min<int64_t>(size / 2, 1024)).norm(2, {1}).median().item<double>();

    std::vector<std::string> untrained;
    for (const TokenId id : std::set(ids.begin(), ids.end())) {
        if (!tokenizer.addedToken(id))
            continue;
        // Tokens that no text ever held stay as alike as they began, and are numbered side by side.
        const int64_t first = std::max(0, id - 16);
        const at::Tensor near = rowsOf(table, first, std::min<int64_t>(size - first, 33));
        const at::Tensor own = near[id - first];
        const auto norm = own.norm().item<double>();
        if (norm < usualNorm / 1000 || near.sub(own).norm(2, {1}).lt(norm / 100).sum().item<int64_t>() > 1)
            untrained.push_back(tokenizer.vocabulary().spellings[id]);
    }
    return untrained;
}

} // namespace luthier
