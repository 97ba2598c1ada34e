#include "core/recipe/method.h"

#include <algorithm>

namespace luthier {

const std::vector<Method> &allMethods()
{
    using namespace settings;
    const char *percent = trLater("%1%");
    // clang-format off
    const MethodMetric accuracy{.key = "accuracy", .chart = "accuracy", .title = trLater("Accuracy"), .pattern = percent,
                                .decimals = 1, .unit = 0.01, .isEvaluated = true, .isLogged = true};
    const MethodMetric macroF1{.key = "macro_f1", .chart = "f1", .title = trLater("Macro F1"), .isEvaluated = true};
    const MethodMetric margin{.key = "margin", .chart = "margin", .title = trLater("Margin"), .isEvaluated = true,
                              .isLogged = true};
    const MethodMetric chosen{.key = "chosen_reward", .chart = "chosen", .title = trLater("Reward of the chosen"),
                              .isEvaluated = true};
    const MethodMetric rejected{.key = "rejected_reward", .chart = "rejected",
                                .title = trLater("Reward of the rejected"), .isEvaluated = true};
    const MethodMetric kl{.key = "kl", .chart = "kl", .title = trLater("KL from the start"), .decimals = 4};
    static const std::vector<Method> methods{
        {.name = "sft", .rows = RowShape::Replies, .imitates = true,
         .rateWithAdapter = "2e-4", .rateWithoutAdapter = "2e-5", .metrics = {accuracy, macroF1}},
        {.name = "pretrain", .rows = RowShape::Text, .imitates = true,
         .rateWithAdapter = "2e-4", .rateWithoutAdapter = "2e-5"},
        {.name = "dpo", .rows = RowShape::Pairs, .settingsTitle = trLater("Preferences"),
         .rateWithAdapter = "2e-5", .rateWithoutAdapter = "2e-6",
         .needs = [](const Recipe &recipe) {
             return MethodNeeds{.reference = recipe[dpoLoss] == "sigmoid" || recipe[dpoLoss] == "ipo",
                                .textsPerRow = 2};
         },
         .metrics = {margin, accuracy, chosen, rejected}},
        {.name = "kto", .rows = RowShape::Rated, .settingsTitle = trLater("Ratings"),
         .rateWithAdapter = "2e-5", .rateWithoutAdapter = "2e-6",
         .needs = [](const Recipe &) { return MethodNeeds{.reference = true, .looksAhead = true}; },
         .metrics = {margin, chosen, rejected, kl}},
        {.name = "distill", .rows = RowShape::Replies, .imitates = true, .settingsTitle = trLater("Distillation"),
         .rateWithAdapter = "2e-4", .rateWithoutAdapter = "2e-5",
         .needs = [](const Recipe &) { return MethodNeeds{.teacher = true}; }, .metrics = {accuracy, macroF1}},
        {.name = "grpo", .rows = RowShape::Prompts, .usesRewards = true, .settingsTitle = trLater("Reinforcement"),
         .rateWithAdapter = "2e-5", .rateWithoutAdapter = "2e-6",
         .needs = [](const Recipe &recipe) {
             return MethodNeeds{.reference = penalisesKl(recipe), .textsPerRow = recipe[generations],
                                .drawnTokens = recipe[maxCompletionLength], .updates = recipe[grpoIterations]};
         },
         .metrics = {
             {.key = "reward", .chart = "reward", .title = trLater("Reward"), .isEvaluated = true, .isLogged = true},
             {.key = "reward_std", .chart = "spread", .title = trLater("Spread in a group")},
             {.key = "completion_length", .chart = "length", .title = trLater("Reply length"),
              .pattern = trLater("%1 tokens"), .decimals = 0},
             kl,
             {.key = "cut_share", .chart = "cut", .title = trLater("Cut at the limit"), .pattern = percent,
              .decimals = 0, .unit = 0.01},
             {.key = "equal_share", .chart = "equal", .title = trLater("Groups with equal rewards"),
              .pattern = percent, .decimals = 0, .unit = 0.01},
             {.key = "unjudged_share", .chart = "unjudged", .title = trLater("Unreadable verdicts"),
              .pattern = percent, .decimals = 0, .unit = 0.01}}},
    };
    // clang-format on
    return methods;
}

const Method *findMethod(std::string_view name)
{
    const auto found = std::ranges::find(allMethods(), name, &Method::name);
    return found == allMethods().end() ? nullptr : &*found;
}

const Method &methodOf(const Recipe &recipe)
{
    const Method *named = findMethod(recipe.text(settings::method));
    return named ? *named : *findMethod(settings::method.defaultText);
}

MethodNeeds needsOf(const Recipe &recipe)
{
    return methodOf(recipe).needs(recipe);
}

std::vector<std::string_view> settings::methodNames()
{
    std::vector<std::string_view> names(allMethods().size());
    std::ranges::transform(allMethods(), names.begin(), &Method::name);
    return names;
}

} // namespace luthier
