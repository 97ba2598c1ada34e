#include "core/tasks/plan/modelplan.h"

#include "core/model/configfile.h"
#include "core/model/quantizationconfig.h"
#include "core/model/sizepresets.h"
#include "core/net/buckets/bucket.h"
#include "core/net/hub/modeldownload.h"
#include "core/tasks/models/remotecheckpoint.h"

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

std::string alsoTrainOf(const AdapterConfig &adapter)
{
    return adapter.ownsEmbedding ? (adapter.ownsHead ? "both" : "embeddings") : adapter.ownsHead ? "head" : "none";
}

/// The recipe takes the shape of the adapter that it continues. If it asks for another, this returns that setting.
const SettingInfo *adoptAdapter(Recipe &recipe, const fs::path &folder, const ModelConfig &model)
{
    using namespace settings;
    const AdapterConfig stored = readAdapterConfig(folder);
    std::vector<LinearModule> adapted = adaptedModules(folder, model, stored);
    if (!usesAdapter(recipe))
        return &adapterKind;
    // No recipe describes modules of several ranks, some of the experts, or LoRA on a router or a table.
    if (!stored.rankPattern.empty() || !stored.alphaPattern.empty())
        return stored.rankPattern.empty() ? static_cast<const SettingInfo *>(&loraAlpha) : &loraRank;
    const size_t stacks = std::erase_if(adapted, isStack);
    const size_t ofEncoder = std::erase_if(adapted, isOfEncoder);
    if (ofEncoder > 0 && ofEncoder != encoderModules(model).size())
        return &adaptVision;
    const std::vector<std::string> modules = namesOf(adapted);
    const std::vector<std::string> adaptable = namesOf(allLinearModules(model));
    const auto isAdaptable = [&](const std::string &name) { return std::ranges::count(adaptable, name) > 0; };
    if (modules.empty() || !std::ranges::all_of(modules, isAdaptable)
        || (stacks > 0 && stacks != expertStacks(model).size()))
        return &loraTargets;
    Recipe adopted = recipe;
    const SettingInfo *conflict = nullptr;
    const auto adopt = [&](const SettingInfo &setting, bool matches, const std::string &value) {
        if (!matches && recipe.isGiven(setting))
            conflict = &setting;
        if (!matches)
            adopted.set(setting, value);
    };
    adopt(loraRank, recipe[loraRank] == stored.rank, std::to_string(stored.rank));
    adopt(loraAlpha, recipe[loraAlpha] == stored.alpha, formatNumber(stored.alpha));
    adopt(loraTargets, namesOf(selectModules(model, recipe[loraTargets])) == modules, listText(modules));
    adopt(adaptExperts, recipe[adaptExperts] == (stacks > 0), stacks > 0 ? "true" : "false");
    adopt(adaptVision, recipe[adaptVision] == (ofEncoder > 0), ofEncoder > 0 ? "true" : "false");
    adopt(rsLora, recipe[rsLora] == stored.rankStabilized, stored.rankStabilized ? "true" : "false");
    adopt(dora, recipe[dora] == stored.decomposed, stored.decomposed ? "true" : "false");
    adopt(alsoTrain, recipe[alsoTrain] == alsoTrainOf(stored), alsoTrainOf(stored));
    adopt(quantize, recipe[quantize] == nameOf(stored.baseQuantization), nameOf(stored.baseQuantization));
    if (!conflict)
        recipe = adopted;
    return conflict;
}

ModelConfig scratchConfig(const std::string &shape, const ModelPlan &plan)
{
    const Tokenizer &tokenizer = plan.format->tokenizer();
    if (shape == "same")
        return readModelConfig(plan.location.base);
    if (auto preset = presetConfig(shape, tokenizer.size())) {
        preset->source["bos_token_id"] = tokenizer.leadingIds().empty() ? Json() : Json(tokenizer.leadingIds()[0]);
        preset->source["eos_token_id"] = plan.format->stopIds();
        return *preset;
    }
    const fs::path file = fs::is_directory(shape) ? fs::path(shape) / "config.json" : fs::path(shape);
    return interpretJson(file, [&] { return parseModelConfig(readConfigFile(file)); });
}

AdapterPlan planAdapter(const Recipe &recipe, const ModelPlan &plan)
{
    using namespace settings;
    // First, as GCC destroys a nested aggregate twice if an initializer after it throws.
    std::vector<LinearModule> modules = selectModules(plan.config, recipe[loraTargets]);
    std::vector<std::string> stacks;
    if (recipe[adaptExperts]) {
        if (!plan.config.experts())
            throw badInput(tr("This model has no experts to adapt."), std::string(adaptExperts.key),
                           tr("Set it to false."));
        std::ranges::move(expertStacks(plan.config), std::back_inserter(modules));
        const FusedExperts &names = plan.config.family->files.experts;
        stacks = {std::string(names.input), std::string(names.output)};
    }
    if (recipe[adaptVision])
        std::ranges::move(encoderModules(plan.config), std::back_inserter(modules));
    return {{.baseModel = plan.fromScratch ? "" : plan.location.baseId,
             .baseRevision = plan.fromScratch || plan.mergesAdapter ? "" : plan.location.baseRevision,
             .rank = recipe[loraRank],
             .alpha = recipe[loraAlpha],
             .dropout = recipe[loraDropout],
             .rankStabilized = recipe[rsLora],
             .decomposed = recipe[dora],
             .ownsEmbedding = recipe[alsoTrain] == "embeddings" || recipe[alsoTrain] == "both",
             .ownsHead = recipe[alsoTrain] == "head" || recipe[alsoTrain] == "both",
             .baseQuantization = quantizationNamed(recipe[quantize]),
             .targetParameters = std::move(stacks)},
            std::move(modules)};
}

void explainChoices(Recipe &recipe, const ModelPlan &plan, const Watcher &watcher)
{
    const ModelConfig &config = plan.config;
    if (recipe[settings::maxLength] > config.maxPositions) {
        watcher.tell(tr("data.max_length is lowered to %1, the most that this model reads.", config.maxPositions));
        recipe.set(settings::maxLength, std::to_string(config.maxPositions));
    }
    if (plan.format->usesPlainTemplate() && settings::hasPrompts(recipe))
        watcher.tell(tr("This model has no chat template, so conversations are written as plain \"User:\" and "
                        "\"Assistant:\" turns."));
    if (config.asksForDropout)
        watcher.tell(tr("The dropout in this model's config.json is not applied; only adapter.dropout is."));
    if (const char *format = titleOf(config.quantized); config.quantized.exists()) {
        watcher.tell(
            !plan.adapter ? tr("This model's %1 weights are expanded to fp32, as all weights are trained.", format)
            : recipe[settings::quantize] == "none"
                ? tr("This model's %1 weights stay as they are stored.", format)
                : tr("This model's %1 weights stay as they are stored; model.quantize applies to its other layers.",
                     format));
    }
    if (config.experts() && plan.adapter && !recipe[settings::adaptExperts])
        watcher.tell(tr("The experts of this model stay as they are. Set adapter.experts to adapt them too."));
}

} // namespace

ModelPlan planModel(Recipe &recipe, double created, HubClient &hub)
{
    using namespace settings;
    const bool needsConfig = !startsFromScratch(recipe) || recipe[fromScratch] == "same";
    ModelPlan plan{.location = locateModel(recipe[modelId], recipe[modelRevision],
                                           needsConfig ? ModelParts::Config : ModelParts::Tokenizer, hub),
                   .fromScratch = startsFromScratch(recipe)};
    const ModelLocation &location = plan.location;
    if (location.revision.empty() && recipe[modelRevision] != modelRevision.defaultText)
        throw badInput(tr("A revision is given, but the model is not on the Hub."), std::string(modelRevision.key),
                       tr("Leave it out."));
    recipe.set(modelId, location.id);
    recipe.set(modelRevision, location.revision);

    if (!plan.fromScratch) {
        const bool isElsewhere =
            !location.baseRevision.empty() || isBucketUrl(location.baseId) || isOnHost(location.base);
        const bool canCheckWeights = !isElsewhere || hasAllWeights(location.base);
        plan.config = canCheckWeights ? ModelFiles(location.base).config() : readModelConfig(location.base);
    }
    plan.format = std::make_shared<const ChatFormat>(location.chatFolder(), static_cast<std::time_t>(created));
    if (plan.fromScratch) {
        plan.config = scratchConfig(recipe[fromScratch], plan);
        plan.config.vision = nullptr;
    }
    if (recipe[balanceLoss] > 0 && !plan.config.experts())
        throw badInput(tr("This model has no experts to balance."), std::string(balanceLoss.key), tr("Set it to 0."));
    if (recipe[balanceLoss] > 0 && !plan.config.experts()->hasBalanceLoss())
        throw badInput(tr("This model's kind of router has no balance loss."), std::string(balanceLoss.key),
                       tr("Set it to 0."));

    const int64_t baseTokens = plan.config.vocabularySize;
    if (!plan.fromScratch)
        plan.config = configUnder(location.adapter, plan.config);
    if (plan.config.vocabularySize != baseTokens) {
        plan.mergesAdapter = true;
        hub.watcher().tell(tr("The model's adapter has another number of tokens than its base, so it is first merged "
                              "into a copy of the model, in the run's folder."));
    } else if (location.adapter && !plan.fromScratch) {
        const SettingInfo *conflict = adoptAdapter(recipe, *location.adapter, plan.config);
        plan.mergesAdapter = conflict != nullptr;
        hub.watcher().tell(conflict ? tr("The model's adapter has another %1, so it is first merged into a copy of the "
                                         "model, in the run's folder.",
                                         conflict->key)
                                    : tr("The run continues the model's adapter."));
    }
    if (plan.fromScratch || plan.mergesAdapter) // then the run reads none of those files
        plan.config.quantized = {};
    if (recipe[adaptVision])
        interpretJson(adaptVision.key, [&] { requireVision(plan.config); });
    if (usesAdapter(recipe))
        plan.adapter = planAdapter(recipe, plan);
    plan.trainsEncoder = recipe[adaptVision] && !plan.adapter;
    explainChoices(recipe, plan, hub.watcher());
    recipe.validate(); // what was adopted or lowered may clash with the rest
    return plan;
}

} // namespace luthier
