#include "core/recipe/recipe.h"

#include "core/base/disk.h"
#include "core/base/error.h"
#include "core/base/serviceaddress.h"
#include "core/base/system.h"
#include "core/model/modelfolder.h"
#include "core/recipe/method.h"

namespace luthier {
namespace {

using Kind = SettingInfo::Kind;

/// Switches and words are read in any case, and a switch also in YAML's older spellings.
std::string canonical(const SettingInfo &setting, std::string_view given)
{
    std::string lower = asciiLower(trimmed(given));
    if (setting.kind == Kind::Flag && (lower == "yes" || lower == "on" || lower == "no" || lower == "off"))
        return lower == "yes" || lower == "on" ? "true" : "false";
    if (setting.isWord("off") && (lower == "true" || lower == "false")) // what Python's YAML makes of on and off
        return lower == "true" ? "on" : "off";
    return setting.kind == Kind::Flag || setting.isWord(lower) ? lower : std::string(trimmed(given));
}

/// Another folder of the same name, such as the one that a run was named after, must not hide a run or a Hub id.
bool holdsModelOrRun(const fs::path &folder)
{
    return mayHoldModel(folder) || isThere(folder / "run.json");
}

std::string anchoredModel(const fs::path &base, const std::string &text)
{
    if (text.starts_with('.') || text.starts_with('~') || text.starts_with('/'))
        return absolutePath(text, base).string();
    const std::string name = holdsModelOrRun(base / text) ? text : text.substr(0, text.rfind('@'));
    if (!holdsModelOrRun(base / name))
        return text;
    // A name that a run has too stays as it is, and is settled or refused where runs are looked up.
    std::error_code absent;
    const fs::path namesake = dataHome() / "runs" / name;
    const bool isShared = holdsModelOrRun(namesake) && !fs::equivalent(namesake, base / name, absent)
                          && fs::equivalent(base, fs::current_path(), absent);
    return isShared ? text : absolutePath(text, base).string();
}

std::string anchoredData(const fs::path &base, const SettingInfo &setting, const std::string &text)
{
    std::vector<std::string> items = listItems(setting, text);
    if (items.empty() || setting.isWord(text) || (setting.kind == Kind::DataOrShare && parseNumber(text)))
        return text;
    for (std::string &item : items)
        item = contains(item, "://") ? item : absolutePath(item, base).string();
    return items.size() == 1 ? items[0] : listText(items);
}

/// For a recipe whose values are each acceptable.
std::vector<SettingProblem> methodProblems(const Recipe &recipe)
{
    using namespace settings;
    std::vector<SettingProblem> found;
    const auto refuse = [&](bool condition, const SettingInfo &setting, const Message &message) {
        if (condition)
            found.push_back({&setting, message});
    };
    refuse(isSynthetic(recipe) && !packsText(recipe), trainData, tr("Synthetic data is for the method pretrain."));
    refuse(packsText(recipe) && recipe[maxLength].value_or(1024) < 16, maxLength,
           tr("Text is packed to 16 tokens or more."));
    refuse(!packsText(recipe) && recipe.text(fromScratch) != "no", method,
           tr("Only pretrain can start from scratch. Use it, or leave out model.from_scratch."));
    refuse(!usesAdapter(recipe) && recipe.text(quantize) != "none", adapterKind,
           tr("Quantised weights cannot be trained. Use lora, or set model.quantize to none."));
    refuse(startsFromScratch(recipe) && usesAdapter(recipe) && !isSynthetic(recipe), adapterKind,
           tr("An adapter on random weights learns nothing of use. Set this to none."));
    refuse(readsRatings(recipe) && recipe[batchSize] < 2, batchSize,
           tr("This method gives each prompt another row's reply, so a batch needs two rows or more."));
    refuse(recipe[dora] && recipe[loraDropout] > 0, loraDropout, tr("DoRA runs without dropout. Set this to 0."));
    refuse(usesAdapter(recipe) && recipe[adaptExperts] && (recipe[dora] || recipe[loraDropout] > 0), adaptExperts,
           tr("PEFT could not load an adapter on experts that has DoRA or dropout. Turn those off."));
    refuse(recipe[sharded] && recipe[optimizer] == "adamw8bit", optimizer,
           tr("Moments in 8 bits cannot be sharded. Use adamw."));
    refuse(recipe.isGiven(bucket) && !recipe[bucket].starts_with("s3://") && !recipe[bucket].starts_with("gs://"),
           bucket, tr("Give an address such as s3://BUCKET/FOLDER or gs://BUCKET/FOLDER."));
    const int64_t length = recipe[maxLength].value_or(INT64_MAX);
    refuse(drawsReplies(recipe) && length < needsOf(recipe).drawnTokens + 16, maxCompletionLength,
           tr("This leaves a prompt under 16 of the %1 tokens in data.max_length. Lower it, or raise that.", length));
    refuse(usesRewards(recipe) && recipe[finalNumberReward] == 0 && recipe[exactMatchReward] == 0
               && recipe[jsonReward] == 0 && (!rewardsRegex(recipe) || recipe[regexWeight] == 0)
               && (!rewardsLength(recipe) || recipe[lengthWeight] == 0)
               && (!rewardsByProgram(recipe) || recipe[programWeight] == 0)
               && (!rewardsByJudge(recipe) || recipe[judgeWeight] == 0),
           finalNumberReward, tr("Give at least one reward a weight other than 0."));
    try {
        ServiceAddress::parse(recipe.text(rewardJudge));
    } catch (const Error &error) {
        refuse(true, rewardJudge, error.problem() + ' ' + error.next());
    }
    return found;
}

} // namespace

std::string Recipe::text(const SettingInfo &setting) const
{
    return isGiven(setting) ? m_entries.at(&setting).text : defaultOf(setting);
}

std::string Recipe::defaultOf(const SettingInfo &setting) const
{
    const std::string_view following = setting.defaultWith ? setting.defaultWith(*this) : "";
    return std::string(following.empty() ? setting.defaultText : following);
}

bool Recipe::applies(const SettingInfo &setting) const
{
    if (const Method *owner = findMethod(setting.section()); owner && owner != &methodOf(*this))
        return false;
    return !setting.appliesWhen || setting.appliesWhen(*this);
}

Message Recipe::originOf(const SettingInfo &setting) const
{
    return isGiven(setting) ? m_entries.at(&setting).origin : Message();
}

void Recipe::set(const SettingInfo &setting, const std::string &text, Message origin)
{
    if (trimmed(text).empty())
        m_entries.erase(&setting);
    else
        m_entries[&setting] = {canonical(setting, text), std::move(origin)};
}

void Recipe::setFrom(const fs::path &base, const SettingInfo &setting, const std::string &text, Message origin)
{
    std::string value = canonical(setting, text);
    if (!value.empty() && setting.kind == Kind::Model && !ServiceAddress::isOne(value))
        value = anchoredModel(base, value);
    else if (!value.empty() && setting.kind == Kind::Path && !setting.isWord(value))
        value = absolutePath(value, base).string();
    else if (setting.kind == Kind::Data || setting.kind == Kind::DataOrShare)
        value = anchoredData(base, setting, value);
    set(setting, value, std::move(origin));
}

std::vector<SettingProblem> Recipe::problems() const
{
    using namespace settings;
    std::vector<SettingProblem> found;
    for (const SettingInfo *setting : allSettings()) {
        if (const auto problem = setting->problemWith(text(*setting)); problem && applies(*setting))
            found.push_back({setting, *problem});
    }
    if (isGiven(steps) && isGiven(epochs))
        found.push_back({&epochs, tr("Give either steps or epochs, not both.")});
    if (isGiven(dataWeights) && (*this)[dataWeights].size() != (*this)[trainData].size())
        found.push_back({&dataWeights, tr("Give one weight for each entry of the training data.")});
    const auto names = [this](const Setting<std::string> &column) { return !(*this)[column].empty(); };
    if (names(messagesColumn) && names(promptColumn))
        found.push_back({&messagesColumn, tr("Give either a messages column or a prompt column, not both.")});
    if (names(textColumn) && (names(promptColumn) || names(responseColumn) || names(messagesColumn)))
        found.push_back({&textColumn, tr("Plain text has no prompt, response or messages. Give this column alone.")});
    if (found.empty())
        return methodProblems(*this);
    return found;
}

void Recipe::validate() const
{
    for (const auto &[setting, message] : problems()) {
        const Message origin = originOf(*setting);
        throw badInput(message, (origin.empty() ? origin : origin + ", ") + std::string(setting->key),
                       isGiven(*setting) ? "" : tr("Add it to the recipe, or pass %1=... after it.", setting->key));
    }
}

} // namespace luthier
