#include "core/plan/modelplan.h"

#include "core/checksum/checksum.h"

namespace luthier {
namespace {

std::vector<std::string> namesOf(const std::vector<LinearModule> &modules)
{
    std::vector<std::string> names;
    names.reserve(modules.size());
    for (const LinearModule &module : modules)
        names.push_back(module.name);
    return names;
}

/// The recipe takes the shape of the adapter that it continues, and may not ask for another.
void adoptAdapter(Recipe &recipe, const fs::path &folder, const ModelConfig &model)
{
    using namespace settings;
    const AdapterConfig stored = readAdapterConfig(folder);
    const std::vector<std::string> modules = namesOf(adaptedModules(folder, model, stored.rank));
    const auto adopt = [&](const SettingInfo &setting, bool matches, const std::string &value) {
        if (!matches && recipe.isGiven(setting)) {
            throw badInput(
                tr("The model is a LoRA adapter, which this run would continue, and its %1 is another.", setting.key),
                std::string(setting.key), tr("Leave this setting out, or start from the base model."));
        }
        if (!matches)
            recipe.set(setting, value);
    };
    adopt(adapterKind, usesAdapter(recipe), "lora");
    adopt(loraRank, recipe[loraRank] == stored.rank, std::to_string(stored.rank));
    adopt(loraAlpha, recipe[loraAlpha] == stored.alpha, formatNumber(stored.alpha));
    adopt(loraTargets, namesOf(selectModules(model, recipe[loraTargets])) == modules, listText(modules));
}

void explainChoices(Recipe &recipe, const ModelPlan &plan, const Watcher &watcher)
{
    const ModelConfig &config = plan.config;
    if (recipe[settings::maxLength] > config.maxPositions) {
        watcher.tell(tr("data.max_length is lowered to %1, the most that this model reads.", config.maxPositions));
        recipe.set(settings::maxLength, std::to_string(config.maxPositions));
    }
    if (plan.format->usesPlainTemplate())
        watcher.tell(tr("This model has no chat template, so conversations are written as plain \"User:\" and "
                        "\"Assistant:\" turns."));
    if (config.asksForDropout)
        watcher.tell(tr("The dropout in this model's config.json is not applied; only adapter.dropout is."));
    if (config.insideVisionModel)
        watcher.tell(tr("Only the text part of this model is used."));
    if (config.experts.count > 0 && plan.adapter)
        watcher.tell(tr("In a mixture of experts, LoRA adapts the attention layers; the experts stay as they are."));
}

} // namespace

ModelPlan planModel(Recipe &recipe, double created, HubClient &hub)
{
    using namespace settings;
    ModelPlan plan{.location = locateModel(recipe[modelId], recipe[modelRevision], ModelParts::Config, hub)};
    const ModelLocation &location = plan.location;
    if (location.revision.empty() && recipe[modelRevision] != modelRevision.defaultText)
        throw badInput(tr("A revision is given, but the model is not on the Hub."), std::string(modelRevision.key),
                       tr("Leave it out."));
    recipe.set(modelId, location.id);
    recipe.set(modelRevision, location.revision);

    const bool canCheckWeights = location.baseRevision.empty() || hasAllWeights(location.base);
    plan.config = canCheckWeights ? ModelFiles(location.base).config() : readModelConfig(location.base);
    plan.format = std::make_shared<const ChatFormat>(location.chatFolder(), static_cast<std::time_t>(created));
    if (recipe[balanceLoss] > 0 && plan.config.experts.count == 0)
        throw badInput(tr("This model has no experts to balance."), std::string(balanceLoss.key), tr("Set it to 0."));

    if (location.adapter)
        adoptAdapter(recipe, *location.adapter, plan.config);
    if (usesAdapter(recipe)) {
        plan.adapter = {
            {location.baseId, location.baseRevision, recipe[loraRank], recipe[loraAlpha], recipe[loraDropout]},
            selectModules(plan.config, recipe[loraTargets])};
    }
    explainChoices(recipe, plan, hub.watcher());
    return plan;
}

std::string modelFingerprint(const ModelFiles &files)
{
    Checksum sum;
    sum.add(files.config().source.dump());
    for (const TensorSpec &spec : expectedTensors(files.config())) {
        const StoredTensor &tensor = files.tensor(spec.name);
        const size_t length = std::min<size_t>(tensor.bytes.size(), 4096);
        sum.add(tensor.bytes.substr(0, length)).add(tensor.bytes.substr(tensor.bytes.size() - length));
        tensor.release();
    }
    return sum.finish();
}

} // namespace luthier
