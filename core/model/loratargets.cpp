#include "core/model/loratargets.h"

#include "core/base/strings.h"
#include "core/model/layout.h"

#include <algorithm>
#include <set>

namespace luthier {

bool isStack(const LinearModule &module)
{
    return module.role.ends_with("_exps");
}

std::vector<LinearModule> allLinearModules(const ModelConfig &model)
{
    std::vector<LinearModule> modules = quantizableModules(model);
    std::erase_if(modules, [](const LinearModule &module) { return isStack(module) || !module.peftAdapts; });
    return modules;
}

std::vector<LinearModule> expertStacks(const ModelConfig &model)
{
    std::vector<LinearModule> stacks;
    for (const LayerSpec &layer : model.layers) {
        if (const auto &experts = layer.experts) {
            const MlpSpec &each = experts->each;
            stacks.push_back({experts->inputStack, each.input.inputs(), each.input.outputs(), "ffn_up_exps"});
            stacks.push_back({experts->outputStack, each.output.inputs(), each.output.outputs(), "ffn_down_exps"});
        }
    }
    return stacks;
}

std::vector<LinearModule> encoderModules(const ModelConfig &model)
{
    std::vector<LinearModule> modules;
    for (const ProjectionSpec &projection : model.vision ? model.vision->projections() : std::vector<ProjectionSpec>())
        std::ranges::copy_if(projection.modules, std::back_inserter(modules), &LinearModule::peftAdapts);
    return modules;
}

bool isOfEncoder(const LinearModule &module)
{
    return namesImageEncoder(module.name);
}

std::vector<LinearModule> loadableModules(const ModelConfig &model)
{
    std::vector<LinearModule> modules = quantizableModules(model);
    std::erase_if(modules, isStack);
    std::ranges::move(expertStacks(model), std::back_inserter(modules));
    std::ranges::move(encoderModules(model), std::back_inserter(modules));
    for (const LayerSpec &layer : model.layers) {
        if (!layer.experts)
            continue;
        modules.push_back(layer.experts->router.modules[0]);
        if (layer.experts->sharedGate)
            modules.push_back(layer.experts->sharedGate->modules[0]);
    }
    modules.push_back(
        {std::string(model.family->nameOf("token_embd")), model.vocabularySize, model.hiddenSize, "token_embd", true});
    modules.push_back({std::string(headModule), model.hiddenSize, model.vocabularySize, "output"});
    return modules;
}

bool endsWithWords(const std::string &name, const std::string &target)
{
    return name == target || name.ends_with('.' + target);
}

std::vector<LinearModule> selectModules(const ModelConfig &model, const std::vector<std::string> &targets)
{
    const auto selects = [](const std::string &target, const LinearModule &module) {
        return target == "all-linear" || endsWithWords(module.name, target);
    };
    std::vector<LinearModule> modules = allLinearModules(model);
    for (const std::string &target : targets) {
        if (std::ranges::any_of(modules, [&](const LinearModule &module) { return selects(target, module); }))
            continue;
        std::set<std::string> names;
        for (const LinearModule &module : modules)
            names.insert(lastWordOf(module.name));
        throw badInput(tr("This model has no layer called %1 that LoRA can adapt.", inQuotes(target)),
                       "adapter.targets", tr("Use all-linear, or some of: %1.", join(names, ", ")));
    }
    std::erase_if(modules, [&](const LinearModule &module) {
        return std::ranges::none_of(targets, [&](const std::string &target) { return selects(target, module); });
    });
    return modules;
}

} // namespace luthier
