#include "core/recipe/import/translation.h"

#include "core/base/error.h"
#include "core/base/json.h"
#include "core/base/system.h"
#include <algorithm>
#include <cmath>

namespace luthier {

using namespace settings;

Translation::Translation(ForeignConfig source, std::optional<int64_t> devices)
    : config(std::move(source))
    , m_devices(devices)
{
    set(name, config.path().stem());
}

void Translation::set(const SettingInfo &setting, const std::string &text)
{
    if (const auto problem = text.empty() ? std::nullopt : setting.problemWith(text))
        lack(setting, *problem);
    else
        m_result.recipe.setFrom(folder(), setting, text);
}

void Translation::set(const SettingInfo &setting, double number)
{
    const bool isWhole = number == std::floor(number) && std::abs(number) < 1e15;
    set(setting, isWhole ? std::to_string(std::llround(number)) : formatNumber(number));
}

void Translation::carry(const SettingInfo &setting, const std::string &key, std::optional<double> fallback)
{
    if (const auto number = config.peek(key) ? config.takeNumber(key) : fallback)
        set(setting, *number);
}

void Translation::carryFlag(const SettingInfo &setting, const std::string &key)
{
    if (const auto flag = config.takeFlag(key); flag && *flag != (setting.defaultText == "true"))
        set(setting, *flag ? "true" : "false");
}

void Translation::setBatch(double perDevice, int64_t likelyDevices)
{
    const int64_t devices = m_result.devices.emplace(m_devices.value_or(likelyDevices));
    set(batchSize, perDevice * static_cast<double>(devices));
    if (!m_devices)
        note(tr("The file gives a batch of %1 for each device, but no number of devices. It is taken to be %2.",
                perDevice, devices));
}

void Translation::setSchedule(const std::string &name)
{
    const std::string shape = replaceAll(name, "_with_warmup", "");
    if (schedule.isWord(shape))
        set(schedule, shape);
    else
        note(tr("There is no schedule like %1, so it is cosine.", inQuotes(name)));
}

void Translation::setOptimizer(const std::string &name)
{
    const std::string lower = asciiLower(name);
    if (!contains(lower, "adam"))
        note(tr("The optimizer is AdamW, not %1, so the learning rate may not suit it.", inQuotes(name)));
    else if (contains(lower, "8bit"))
        set(optimizer, "adamw8bit");
}

void Translation::setWarmup(double amount)
{
    if (amount > 0)
        amount < 1 ? set(warmupRatio, amount) : set(warmupSteps, amount);
}

void Translation::carryInterval(const SettingInfo &setting, const std::string &key, std::optional<double> fallback)
{
    const std::optional<double> amount = config.takeNumber(key);
    if (!amount || *amount <= 0 || *amount >= 1)
        carry(setting, key, fallback);
    else if (const auto total = parseNumber(recipe().text(steps)))
        set(setting, std::ceil(*amount * *total));
    else
        note(tr("%1 is a share of a run whose steps are not known yet, so %2 keeps its default.", key, setting.key));
}

void Translation::carryHeldOut(const std::string &key)
{
    if (const auto amount = config.takeNumber(key); amount >= 1)
        lack(evalData, tr("%1 holds out %2 rows. Give that as a share of the data, such as 0.05.", key, *amount));
    else if (amount > 0)
        set(evalData, *amount);
}

void Translation::carryWholeModules(const std::string &key)
{
    bool hasEmbeddings = false;
    bool hasHead = false;
    for (const std::string &module : config.takeList(key)) {
        const std::string last = split(module, ".").back();
        if (last == "lm_head" || last == "embed_tokens" || last == "wte")
            (last == "lm_head" ? hasHead : hasEmbeddings) = true;
        else
            lack(alsoTrain, tr("Only the embeddings and the head can be trained whole, not %1.", inQuotes(module)));
    }
    if (hasEmbeddings || hasHead)
        set(alsoTrain, !hasHead ? "embeddings" : hasEmbeddings ? "both" : "head");
}

void Translation::carryStartingAdapter(const std::string &key)
{
    const std::vector<std::string> adapters = config.takeList(key);
    if (adapters.empty())
        return;
    set(modelId, adapters.size() == 1 ? adapters[0] : "");
    set(modelRevision, std::string());
    if (adapters.size() > 1)
        lack(modelId, tr("The run starts from several adapters. Merge them, and give that model."));
}

void Translation::noteTemplate(const std::string &key)
{
    if (const auto named = config.take(key); named && !named->starts_with("tokenizer_default"))
        note(tr("Conversations go through the model's own chat template, not the one called %1.", inQuotes(*named)));
}

void Translation::carryThinking(const std::string &key)
{
    if (const auto thinks = config.takeFlag(key))
        set(thinking, *thinks ? "on" : "off");
}

void Translation::carryTemplateVariables(const std::string &key)
{
    carryThinking(key + ".enable_thinking");
    std::vector<std::string> assignments;
    for (const std::string &inner : config.leftOver(key + '.')) {
        const std::string variable = inner.substr(key.size() + 1);
        if (contains(variable, ".")) {
            data.refuse(inner);
            continue;
        }
        const std::optional<std::string> value = config.take(inner);
        assignments.push_back(variable + '='
                              + (value ? *value : std::string(trimmed(jsonLine(config.takeList(inner))))));
    }
    if (!assignments.empty())
        set(templateVariables, listText(assignments));
}

fs::path Translation::folder() const
{
    return absolutePath(config.path().string()).parent_path();
}

void Translation::noteFloor(double share)
{
    if (share > 0 && recipe().text(schedule) != "constant")
        note(tr("The learning rate falls to 0, not to %1 of its peak.", share));
}

void Translation::notePacking()
{
    if (!packsText(recipe()))
        note(tr("The original's batch counts packed sequences, each of several examples; here it counts examples. "
                "Raise train.batch_size to match."));
}

void Translation::note(const std::string &text)
{
    if (std::ranges::count(m_result.notes, text) == 0)
        m_result.notes.push_back(text);
}

void Translation::lack(const SettingInfo &setting, const std::string &text)
{
    m_result.missing.push_back(filled("%1: %2", setting.key, text));
}

void Translation::refuseMethod(const std::string &name) const
{
    throw badInput(tr("This trains with %1, which Luthier does not offer.", inQuotes(name)), config.path(),
                   tr("Its methods are %1.", join(method.words, ", ")));
}

Import Translation::finish(const std::string &format)
{
    data.finish();
    for (const SettingProblem &problem : recipe().problems()) {
        const auto isAbout = [&](const std::string &text) {
            return text.starts_with(filled("%1:", problem.setting->key));
        };
        if (std::ranges::none_of(m_result.missing, isAbout))
            lack(*problem.setting, recipe().isGiven(*problem.setting) ? problem.message : tr("The file names none."));
    }
    for (const SettingInfo *setting : allSettings()) {
        if (recipe().isGiven(*setting) && !recipe().applies(*setting)) {
            if (recipe().text(*setting) != recipe().defaultOf(*setting))
                note(tr("%1=%2 is left out, as it has no effect with this method here.", setting->key,
                        recipe().text(*setting)));
            set(*setting, std::string());
        }
    }
    m_result.format = format;
    m_result.dropped = config.leftOver();
    return m_result;
}

} // namespace luthier
