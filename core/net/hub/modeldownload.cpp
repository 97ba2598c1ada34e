#include "core/net/hub/modeldownload.h"

#include "core/model/adapterconfig.h"
#include "core/model/modelfiles.h"
#include "core/model/modelfolder.h"
#include "core/model/quantizationconfig.h"

#include <algorithm>

namespace luthier {
namespace {

void fetchTokenizer(Snapshot &snapshot)
{
    for (const char *name : {"tokenizer_config.json", "special_tokens_map.json", "added_tokens.json",
                             "generation_config.json", "chat_template.json"})
        snapshot.fetchIfPresent(name);
    if (snapshot.fetchIfPresent("chat_template.jinja"))
        snapshot.fetchIfPresent("additional_chat_templates/tool_use.jinja");
    if (!snapshot.fetchIfPresent("tokenizer.json") && !snapshot.fetchIfPresent("tokenizer.model")
        && snapshot.fetchIfPresent("vocab.json"))
        snapshot.fetch({"merges.txt"});
}

void fetchWeights(Snapshot &snapshot)
{
    if (!snapshot.has(singleWeightFile) && snapshot.fetchIfPresent(weightIndexFile))
        snapshot.fetch(readShardNames(snapshot.folder() / weightIndexFile));
    else
        snapshot.fetch({singleWeightFile});
}

} // namespace

Snapshot fetchModel(HubClient &client, const std::string &id, const std::string &revision, ModelParts parts,
                    Snapshot::Freshness freshness)
{
    Snapshot snapshot(client, {.id = id}, revision, freshness);
    const auto check = [&](const auto &readConfig) {
        try {
            return readConfig(snapshot.folder());
        } catch (const Error &error) {
            throw error.at(id);
        }
    };
    if (snapshot.fetchIfPresent(adapterConfigFile) && parts != ModelParts::Tokenizer) {
        check(readAdapterConfig);
        snapshot.fetch({adapterWeightFile});
        // Only weights on the disk show that the adapter's base is here, and not the one that it names.
        const bool hasOwnBase = snapshot.offers(singleWeightFile) || snapshot.offers(weightIndexFile);
        parts = hasOwnBase ? ModelParts::Weights : ModelParts::Tokenizer;
    }
    bool isMultimodal = snapshot.has(adapterConfigFile); // which may set a limit for images
    if (parts != ModelParts::Tokenizer) {
        snapshot.fetch({"config.json"});
        snapshot.fetchIfPresent(modelOptFile);
        isMultimodal = check(readModelConfig).wrapper != nullptr;
    }
    fetchTokenizer(snapshot);
    for (const char *name : processorFiles) {
        if (isMultimodal)
            snapshot.fetchIfPresent(name);
    }
    if (parts == ModelParts::Weights)
        fetchWeights(snapshot);
    return snapshot;
}

bool hasAllWeights(const fs::path &folder)
{
    const auto exists = [&](const std::string &name) { return fs::exists(folder / name); };
    return exists(singleWeightFile)
           || (exists(weightIndexFile) && std::ranges::all_of(readShardNames(folder / weightIndexFile), exists));
}

} // namespace luthier
