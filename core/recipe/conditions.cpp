#include "core/recipe/method.h"

namespace luthier::settings {

bool usesAdapter(const Recipe &recipe)
{
    return recipe[adapterKind] != "none";
}

bool trainsAllWeights(const Recipe &recipe)
{
    return !usesAdapter(recipe);
}

bool usesDropout(const Recipe &recipe)
{
    // The other methods compare probabilities from two passes, which dropout would set apart at random.
    return usesAdapter(recipe) && imitates(recipe);
}

bool evaluates(const Recipe &recipe)
{
    return recipe.text(evalData) != "none";
}

bool mayScore(const Recipe &recipe)
{
    return evaluates(recipe) && methodOf(recipe).rows == RowShape::Replies;
}

bool hasSamplePrompts(const Recipe &recipe)
{
    return recipe.isGiven(samplePrompts);
}

bool evaluatesOrSamples(const Recipe &recipe)
{
    return evaluates(recipe) || hasSamplePrompts(recipe);
}

bool startsFromScratch(const Recipe &recipe)
{
    return recipe[fromScratch] != "no";
}

bool isSynthetic(const Recipe &recipe)
{
    return recipe.text(trainData) == "synthetic";
}

bool imitates(const Recipe &recipe)
{
    return methodOf(recipe).imitates;
}

bool packsText(const Recipe &recipe)
{
    return methodOf(recipe).rows == RowShape::Text;
}

bool readsPairs(const Recipe &recipe)
{
    return methodOf(recipe).rows == RowShape::Pairs;
}

bool readsRatings(const Recipe &recipe)
{
    return methodOf(recipe).rows == RowShape::Rated;
}

bool drawsReplies(const Recipe &recipe)
{
    return methodOf(recipe).rows == RowShape::Prompts;
}

bool usesRewards(const Recipe &recipe)
{
    return methodOf(recipe).usesRewards;
}

bool hasPrompts(const Recipe &recipe)
{
    return !packsText(recipe);
}

bool hasResponseColumn(const Recipe &recipe)
{
    return hasPrompts(recipe) && !readsPairs(recipe);
}

bool learnsGivenReplies(const Recipe &recipe)
{
    return hasPrompts(recipe) && !drawsReplies(recipe);
}

bool isSimpo(const Recipe &recipe)
{
    return recipe[dpoLoss] == "simpo";
}

bool penalisesKl(const Recipe &recipe)
{
    return parseNumber(recipe.text(grpoBeta)) > 0;
}

bool countsWarmupInSteps(const Recipe &recipe)
{
    return !recipe.isGiven(warmupRatio);
}

bool rewardsRegex(const Recipe &recipe)
{
    return !recipe[rewardRegex].empty();
}

bool rewardsLength(const Recipe &recipe)
{
    return recipe[rewardLength].has_value();
}

bool rewardsByProgram(const Recipe &recipe)
{
    return !recipe[rewardProgram].empty();
}

bool rewardsByJudge(const Recipe &recipe)
{
    return !recipe[rewardJudge].empty();
}

std::string revisionOf(const SettingInfo &model, const Recipe &recipe)
{
    return &model == &teacher ? recipe[teacherRevision] : &model == &rewardJudge ? "" : recipe[modelRevision];
}

std::string_view adapterKindDefault(const Recipe &recipe)
{
    return startsFromScratch(recipe) ? "none" : "";
}

std::string_view dpoBetaDefault(const Recipe &recipe)
{
    return isSimpo(recipe) ? "2" : "";
}

std::string_view keepBestDefault(const Recipe &recipe)
{
    return recipe[earlyStopping] || !recipe[saveEvery] ? "true" : "";
}

std::string_view finalNumberDefault(const Recipe &recipe)
{
    const bool hasOther = parseNumber(recipe.text(exactMatchReward)) != 0 || parseNumber(recipe.text(jsonReward)) != 0
                          || rewardsRegex(recipe) || rewardsLength(recipe) || rewardsByProgram(recipe)
                          || rewardsByJudge(recipe);
    return hasOther ? "" : "1";
}

} // namespace luthier::settings
