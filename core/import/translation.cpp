#include "core/import/translation.h"

#include "core/base/disk.h"
#include "core/base/error.h"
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
        m_result.recipe.setFrom(absolutePath(config.path().string()).parent_path(), setting, text);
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

std::string Translation::locateData(const std::string &name, const std::string &subset, const std::string &split) const
{
    const bool isFile = name.starts_with('.') || name.starts_with('/') || name.starts_with('~') || contains(name, "://")
                        || std::ranges::count(name, '/') > 1 || isThere(config.path().parent_path() / name)
                        || contains(name, ".json") || name.ends_with(".csv") || name.ends_with(".parquet");
    if (isFile)
        return name;
    std::vector<std::string> query;
    if (!subset.empty())
        query.push_back("config=" + subset);
    if (!split.empty())
        query.push_back("split=" + split);
    return "hf://datasets/" + name + (query.empty() ? "" : '?' + join(query, "&"));
}

void Translation::setData(const SettingInfo &setting, const std::vector<std::string> &locations)
{
    if (locations.empty())
        return;
    set(setting, listText(locations));
    for (const std::string &location : listItems(setting, recipe().text(setting))) {
        if (contains(location, "://") && !location.starts_with("hf://"))
            lack(setting, tr("%1 cannot be read from there. Download it, and give the files.", location));
        else if (!contains(location, "://") && !contains(location, "*") && !isThere(location))
            lack(setting, tr("There is no file %1.", location));
    }
}

void Translation::noteFloor(double share)
{
    if (share > 0 && recipe().text(schedule) != "constant")
        note(tr("The learning rate falls to 0, not to %1 of its peak.", share));
}

void Translation::notePacking()
{
    if (!isPretraining(recipe()))
        note(tr("The original's batch counts packed sequences, each of several examples; here it counts examples. "
                "Raise train.batch_size to match."));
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
