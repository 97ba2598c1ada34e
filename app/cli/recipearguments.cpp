#include "app/cli/recipearguments.h"

#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/net/buckets/bucket.h"
#include "core/recipe/recipefile.h"
#include "core/tasks/plan/evalrequest.h"

namespace luthier::cli {

Option overridesOption(std::vector<std::string> *target, std::string help, bool (*takes)(const SettingInfo &))
{
    Option option{"OVERRIDES", target, std::move(help)};
    for (const SettingInfo *setting : allSettings()) {
        if (takes(*setting))
            option.keys.emplace_back(setting->key);
    }
    return option;
}

Option readingOption(std::string name, std::vector<std::string> *target)
{
    Option option = overridesOption(target, "How the data is read, such as data.columns.prompt=question",
                                    [](const SettingInfo &setting) { return shapesRows(setting.key); });
    option.name = std::move(name);
    return option;
}

Option tellLabelsOption(std::string *target)
{
    return {"--tell-labels",
            target,
            "Whether each question lists the labels; auto does unless a run taught them to the model",
            false,
            {"auto", "yes", "no"}};
}

std::optional<bool> tellsLabels(const std::string &word, const std::string &score)
{
    if (word != "auto" && score != "label" && score != "auto")
        throw badInput(tr("Only a score by label has labels to tell."), "--tell-labels", tr("Add --score label."));
    return word == "auto" ? std::nullopt : std::optional(word == "yes");
}

Option forceOption(bool *target)
{
    return {"--force", target, "Start although the run is predicted not to fit"};
}

std::vector<Option> RecipeArguments::options(std::vector<Option> own)
{
    own.insert(own.begin(), {{"RECIPE", &path, "A YAML file, or the first key=value", true},
                             overridesOption(&overrides, "key=value, such as train.steps=60",
                                             [](const SettingInfo &) { return true; })});
    return own;
}

Recipe RecipeArguments::read() const
{
    Recipe recipe;
    std::error_code unreadable;
    if (contains(path, "=") && findSetting(path.substr(0, path.find('='))) && !fs::exists(path, unreadable))
        applyOverride(recipe, path);
    else
        recipe = readRecipe(path);
    for (const std::string &assignment : overrides)
        applyOverride(recipe, assignment);
    return recipe;
}

Recipe RecipeArguments::load() const
{
    Recipe recipe = read();
    recipe.validate();
    return recipe;
}

std::vector<Option> RunArguments::options(std::vector<Option> own)
{
    own.insert(own.begin(),
               {{"--out", &out, "A new or empty folder for the run, here or in a bucket"}, hostOption(&host)});
    return recipe.options(std::move(own));
}

std::optional<fs::path> RunArguments::folder() const
{
    return out.empty() || isBucketUrl(out) ? std::nullopt : std::optional(absolutePath(out));
}

} // namespace luthier::cli
