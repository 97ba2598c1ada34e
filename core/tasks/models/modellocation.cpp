#include "core/tasks/models/modellocation.h"

#include "core/base/disk.h"
#include "core/base/system.h"
#include "core/model/adapterconfig.h"
#include "core/model/modelfolder.h"
#include "core/net/buckets/bucket.h"
#include "core/net/buckets/bucketcache.h"
#include "core/runs/checkpoints.h"
#include "core/runs/identity.h"
#include "core/runs/retention.h"
#include "core/tasks/models/basemodel.h"
#include "core/tasks/models/integrity.h"
#include "core/tasks/models/relocation.h"
#include "core/tasks/models/remotecheckpoint.h"
#include "core/text/chatformat.h"

#include <algorithm>
#include <array>

namespace luthier {
namespace {

struct Reference {
    std::string text;
    std::string revision;
    fs::path witness; ///< for RUN@0, a checkpoint that records what the run started from

    bool operator==(const Reference &) const = default;
};

/// Turns RUN[@STEP] into the folder or Hub id that it stands for; leaves anything else alone.
Reference followRun(const Reference &reference)
{
    const size_t at = reference.text.rfind('@');
    const auto step = at == std::string::npos ? std::nullopt : parseInteger(reference.text.substr(at + 1));
    const fs::path asFolder = absolutePath(reference.text);
    if (mayHoldModel(asFolder) && !RunFolder(asFolder).exists()) {
        if (const auto namesake = findRunNamed(reference.text))
            throw ambiguousName(reference.text, *namesake);
        return reference;
    }
    const bool wantsBest = reference.text.ends_with("@best");
    const auto run = step || wantsBest ? requireRun(reference.text.substr(0, at)) : findRun(reference.text);
    if (!run) {
        refuseStaleName(reference.text);
        return reference;
    }
    if (step == 0) {
        const Recipe recipe = recipeOf(*run);
        if (settings::startsFromScratch(recipe))
            throw badInput(tr("This run started from random weights, which were not saved."), reference.text,
                           tr("Choose a later step."));
        const std::vector<int64_t> steps = run->checkpointSteps();
        const bool hasWitness = !steps.empty() && !isThere(run->mergedBase());
        return {recipe[settings::modelId], recipe[settings::modelRevision],
                hasWitness ? run->checkpoint(steps.back()) : fs::path()};
    }

    if (wantsBest) {
        for (const CheckpointInfo &checkpoint : listCheckpoints(*run)) {
            if (checkpoint.isBest)
                return {run->checkpoint(checkpoint.step)};
        }
        throw badInput(tr("No checkpoint of this run was evaluated."), reference.text,
                       tr("Give a step in place of best."));
    }
    const std::vector<int64_t> steps = run->checkpointSteps();
    const int64_t chosen = step.value_or(steps.empty() ? 0 : steps.back());
    run->requireCheckpoint(chosen);
    return {run->checkpoint(chosen)};
}

/// Nothing for a folder that is no checkpoint. One that a mirror has fetched was checked as it came.
std::vector<std::shared_ptr<const void>> holdIntact(const fs::path &folder, ModelParts parts)
{
    const std::optional<RunFolder> run = runHolding(folder);
    if (run ? isThere(run->linkFile()) : !hasManifest(folder))
        return {};
    std::optional<File> hold = holdCheckpoint(folder);
    if (!hold && !(isThere(folder) && !isThere(folder / manifestFile)))
        throw badInput(tr("This checkpoint is no longer there."), folder, tr("Choose another step."));
    requireIntact(folder, parts);
    return {std::make_shared<const File>(std::move(hold.value()))};
}

/// As from the Hub, a model that Luthier lacks is refused before its weights are fetched.
fs::path fetchModelFromBucket(const std::string &url, bool withWeights, const StopCheck &stopRequested)
{
    const auto fetch = [&](bool weightsToo) {
        const auto isWanted = [&](const std::string &name) {
            return isModelFile(name) && (weightsToo || !isWeightFile(name))
                   && (!contains(name, "/") || name.starts_with("additional_chat_templates/"));
        };
        return fetchFromBucket(url, isWanted, stopRequested);
    };
    fs::path copy = fetch(false);
    if (!withWeights)
        return copy;
    try {
        if (fs::exists(copy / "config.json") && !fs::exists(copy / adapterConfigFile))
            readModelConfig(copy);
    } catch (const Error &error) {
        throw error.at(url);
    }
    return fetch(true);
}

ModelLocation locateFiles(const Reference &reference, ModelParts parts, HubClient &hub)
{
    const bool withWeights = parts == ModelParts::Weights;
    if (isBucketUrl(reference.text)) {
        const fs::path copy = fetchModelFromBucket(reference.text, withWeights, hub.watcher().stopRequested);
        return {.id = reference.text, .base = copy, .baseId = reference.text, .holds = holdIntact(copy, parts)};
    }
    const fs::path folder = absolutePath(reference.text);
    fetchIfOnHost(folder, withWeights, hub.watcher());
    if (runHolding(folder) || (fs::is_directory(folder) && (mayHoldModel(folder) || !isRepositoryId(reference.text))))
        return {.id = folder, .base = folder, .baseId = folder, .holds = holdIntact(folder, parts)};
    if (isGgufFile(reference.text))
        throw badInput(tr("A GGUF file can only answer and be scored, and only on this computer."), folder,
                       tr("Use the checkpoint that it was made from."));
    if (fs::exists(folder) && !fs::is_directory(folder))
        throw badInput(tr("This is a file, and a model is a folder."), folder,
                       tr("Give the folder that holds config.json."));
    if (!isRepositoryId(reference.text))
        throw badInput(tr("There is no such model folder or run, and this is not a Hub id."), reference.text,
                       tr("Check the path, or give an id of the form owner/name."));
    const Snapshot snapshot =
        fetchModel(hub, reference.text, reference.revision.empty() ? "main" : reference.revision, parts);
    return {reference.text, snapshot.commit(), snapshot.folder(), reference.text, snapshot.commit()};
}

/// If the files are an adapter's, finds and checks its base.
ModelLocation withBase(ModelLocation location, ModelParts parts, HubClient &hub)
{
    if (!fs::exists(location.base / adapterConfigFile))
        return location;

    location.adapter = location.base;
    if (parts == ModelParts::Tokenizer && Tokenizer::isInFolder(location.base))
        return location;
    if (fs::exists(location.base / singleWeightFile) || fs::exists(location.base / weightIndexFile))
        return location; // as in Transformers, the weights beside an adapter are its base
    const AdapterConfig adapter = readAdapterConfig(location.base);
    if (adapter.baseModel.empty())
        throw badInput(tr("This adapter names no base model; one from a hardware check has none."), location.base,
                       tr("Choose another model."));
    const ModelLocation base =
        locateFiles({findBaseOf(*location.adapter, adapter.baseModel, parts), adapter.baseRevision}, parts, hub);
    requireBaseOf(*location.adapter, base.base, parts);
    location.holds.insert(location.holds.end(), base.holds.begin(), base.holds.end());
    location.base = base.base;
    location.baseId = base.id;
    location.baseRevision = base.revision;
    return location;
}

} // namespace

fs::path ModelLocation::chatFolder() const
{
    return adapter && Tokenizer::isInFolder(*adapter) ? *adapter : base;
}

ModelLocation locateModel(const std::string &reference, const std::string &revision, ModelParts parts, HubClient &hub)
{
    // A live run may prune its newest or best checkpoint between the look and the hold. It then has another.
    for (;;) {
        const Reference settled = followRun({reference, revision});
        try {
            ModelLocation location = withBase(locateFiles(settled, parts, hub), parts, hub);
            if (!settled.witness.empty() && parts != ModelParts::Tokenizer && hasAllWeights(location.base))
                requireStartOf(settled.witness, location);
            return location;
        } catch (const Error &) {
            if (followRun({reference, revision}) == settled)
                throw;
        }
    }
}

bool isGgufFile(const std::string &reference)
{
    return reference.ends_with(".gguf") && fs::is_regular_file(absolutePath(reference));
}

std::string settleReference(const std::string &reference)
{
    return followRun({reference}).text;
}

bool isWeightFile(const std::string &name)
{
    return name.starts_with("model") && name.ends_with(".safetensors");
}

bool isModelFile(const std::string &name)
{
    constexpr std::array extensions{".json", ".safetensors", ".model", ".txt", ".jinja"};
    return std::ranges::count(extensions, fs::path(name).extension()) > 0 && name != optimizerFile
           && !name.starts_with("consolidated");
}

} // namespace luthier
