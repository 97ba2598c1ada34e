#include "widgets/newrun/goals.h"

#include "core/recipe/method.h"
#include "core/tasks/plan/datasource.h"

#include <QObject>

namespace luthier {
namespace {

constexpr const char *usualShare = "0.05";

} // namespace

std::vector<GoalInfo> allGoals()
{
    using namespace settings;
    using enum Goal;
    return {{Examples,
             "examples",
             "playground",
             QObject::tr("To answer like my examples"),
             QObject::tr("Learn a tone, a format or a task from questions with good answers."),
             QObject::tr("A table or a file of conversations, with a prompt and its answer in each row."),
             {{&epochs, "3"}}},
            {Labels,
             "labels",
             "label",
             QObject::tr("To sort text into labels"),
             QObject::tr("Route tickets, tag reviews or spot spam, from texts that are sorted already."),
             QObject::tr("A table with a text and its label in each row."),
             {{&trainScore, "label"}, {&epochs, "5"}, {&learningRate, "5e-4"}}},
            {Documents,
             "documents",
             "document",
             QObject::tr("To know my documents"),
             QObject::tr("A larger model writes questions and answers from your files, and yours learns them."),
             QObject::tr("First have questions written from your PDF, Word, HTML or text files."),
             {{&epochs, "15"}, {&learningRate, "5e-4"}}},
            {Preferences,
             "preferences",
             "scales",
             QObject::tr("To prefer better answers"),
             QObject::tr("Learn from pairs of a better and a worse answer, or from thumbs up and down."),
             QObject::tr("A table with a prompt in each row, and either two answers or one with its rating."),
             {{&method, "dpo"}, {&epochs, "2"}}},
            {Problems,
             "problems",
             "checked",
             QObject::tr("To solve problems that can be checked"),
             QObject::tr("The model tries each problem several times, and learns from the tries that were right."),
             QObject::tr("A table with a problem and its right answer in each row."),
             {{&method, "grpo"}, {&evalRows, "64"}}},
            {Images,
             "images",
             "image",
             QObject::tr("To read images"),
             QObject::tr("Turn receipts, forms, screenshots or charts into text or JSON."),
             QObject::tr("A table with an image's path and its answer in each row, or a folder of images with captions "
                         "or a subfolder for each label."),
             {{&epochs, "3"}, {&learningRate, "5e-4"}}}};
}

GoalInfo infoOf(Goal goal)
{
    return allGoals().at(static_cast<size_t>(goal));
}

Recipe recipeFor(Goal goal)
{
    Recipe recipe;
    recipe.set(settings::evalData, usualShare);
    for (const GoalInfo info = infoOf(goal); const auto &[setting, value] : info.settings)
        recipe.set(*setting, value);
    return recipe;
}

std::optional<Goal> goalOf(const Recipe &recipe, std::optional<Goal> earlier)
{
    using namespace settings;
    if (earlier && recipeFor(*earlier).text(method) == recipe.text(method))
        return earlier;
    if (readsPairs(recipe) || readsRatings(recipe))
        return Goal::Preferences;
    if (usesRewards(recipe))
        return Goal::Problems;
    if (recipe.text(method) != method.defaultText)
        return std::nullopt;
    return recipe.isGiven(maxImageTokens) || recipe.isGiven(imagesColumn) ? Goal::Images
           : recipe.text(trainScore) == "label"                           ? Goal::Labels
                                                                          : Goal::Examples;
}

std::vector<std::pair<const SettingInfo *, std::string>> leftoversOf(const Recipe &starter, const Recipe &edited)
{
    using namespace settings;
    std::vector<const SettingInfo *> tied{&name,      &evalData,  &evalRows,        &dataWeights,       &systemPrompt,
                                          &ignored,   &maxLength, &maxPromptLength, &maxResponseLength, &maxImageTokens,
                                          &longRows,  &steps,     &epochs,          &learningRate,      &warmupSteps,
                                          &evalEvery, &saveEvery, &trainScore,      &samplePrompts,     &sampleTokens};
    for (const auto &[setting, part] : columnSettings)
        tied.push_back(setting);
    std::vector<std::pair<const SettingInfo *, std::string>> leftovers;
    for (const SettingInfo *setting : tied) {
        if (starter.isGiven(*setting) && starter.text(*setting) == edited.text(*setting))
            leftovers.emplace_back(setting, setting == &evalData ? usualShare : "");
    }
    return leftovers;
}

} // namespace luthier
