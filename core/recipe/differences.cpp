#include "core/recipe/differences.h"

#include "core/base/error.h"
#include "core/base/quoting.h"
#include "core/recipe/recipefile.h"
#include "core/recipe/yamltext.h"

#include <algorithm>
#include <utility>
#include <yaml-cpp/yaml.h>

namespace luthier {
namespace {

constexpr size_t maxSweepRuns = 256;

bool agree(const SettingInfo &setting, const std::string &a, const std::string &b)
{
    if (setting.takesList())
        return listItems(setting, a) == listItems(setting, b);
    return a == b || (setting.kind == SettingInfo::Kind::Number && parseNumber(a) && parseNumber(a) == parseNumber(b));
}

std::vector<std::string> valuesOf(const std::string &axis)
{
    std::vector<std::string> values;
    try {
        for (const YAML::Node &item : YAML::Load('[' + axis.substr(axis.find('=') + 1) + ']')) {
            const auto items = yamlItems(item);
            values.push_back(items ? listText(*items) : item.as<std::string>());
            if (values.size() > maxSweepRuns) // enough to refuse it, however far aliases would take it
                break;
        }
    } catch (const YAML::Exception &) {
        values.clear();
    }
    if (values.empty() || !contains(axis, "="))
        throw badInput(tr("%1 is not a setting with its values.", inQuotes(axis)), tr("The sweep"),
                       tr("Write it as key=first,second, such as adapter.rank=8,16."));
    return values;
}

} // namespace

std::vector<Difference> differencesOf(const std::vector<Recipe> &recipes)
{
    std::vector<Difference> differences;
    for (const SettingInfo *setting : allSettings()) {
        Difference row{setting};
        for (const Recipe &recipe : recipes)
            row.values.push_back(recipe.applies(*setting) ? recipe.text(*setting) : "");
        const auto isLikeFirst = [&](const std::string &value) { return agree(*setting, value, row.values[0]); };
        if (setting != &settings::name && !std::ranges::all_of(row.values, isLikeFirst))
            differences.push_back(std::move(row));
    }
    return differences;
}

Recipe withoutDefaults(const Recipe &recipe)
{
    Recipe lean = recipe;
    for (const SettingInfo *setting : allSettings()) {
        if (agree(*setting, recipe.text(*setting), recipe.defaultOf(*setting)))
            lean.set(*setting, {});
    }
    return lean;
}

std::string commandLineOf(const Recipe &recipe)
{
    std::string command = "luthier-cli train";
    for (const SettingInfo *setting : allSettings()) {
        if (recipe.isGiven(*setting) && recipe.applies(*setting))
            command += ' ' + shellQuoted(filled("%1=%2", setting->key, recipe.text(*setting)));
    }
    return command;
}

std::vector<SweepPoint> expandSweep(const Recipe &recipe, const std::vector<std::string> &axes)
{
    std::vector<SweepPoint> points{{recipe}};
    for (const std::string &axis : axes) {
        const std::string key(trimmed(axis.substr(0, axis.find('='))));
        const std::vector<std::string> values = valuesOf(axis);
        if (points[0].values.contains(key))
            throw badInput(tr("%1 is swept twice.", key), tr("The sweep"), tr("Give all its values at once."));
        if (points.size() * values.size() > maxSweepRuns)
            throw badInput(tr("This makes more than %1 runs.", maxSweepRuns), tr("The sweep"),
                           tr("Give fewer values."));
        for (const SweepPoint &before : std::exchange(points, {})) {
            for (const std::string &value : values) {
                SweepPoint &point = points.emplace_back(before);
                applyOverride(point.recipe, filled("%1=%2", key, value));
                point.values[key] = value;
            }
        }
    }
    for (const auto &entry : points[0].values) {
        const SettingInfo *setting = findSetting(entry.first);
        if (!setting
            || std::ranges::none_of(points, [&](const SweepPoint &point) { return point.recipe.applies(*setting); }))
            throw badInput(tr("This is no setting that has an effect in this recipe."), entry.first,
                           tr("Leave it out of the sweep."));
    }
    return points;
}

} // namespace luthier
