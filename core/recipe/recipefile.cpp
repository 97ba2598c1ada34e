#include "core/recipe/recipefile.h"

#include "core/base/encoding.h"
#include "core/base/error.h"
#include "core/base/language.h"
#include "core/base/system.h"
#include "core/base/units.h"
#include "core/recipe/straycharacters.h"
#include "core/recipe/yamltext.h"

#include <algorithm>
#include <set>
#include <yaml-cpp/yaml.h>

namespace luthier {
namespace {

using Kind = SettingInfo::Kind;

Error unknownKey(const std::string &key, const Message &where)
{
    std::vector<std::string> keys;
    std::string suggestion;
    for (const SettingInfo *setting : allSettings()) {
        keys.emplace_back(setting->key);
        keys.emplace_back(setting->key.substr(0, setting->key.rfind('.')));
        if (suggestion.empty() && setting->key.ends_with('.' + key.substr(key.rfind('.') + 1)))
            suggestion = setting->key; // the right name in the wrong section
    }
    return badInput(tr("There is no setting called %1.", inQuotes(key)), where,
                    tr("Did you mean %1?", suggestion.empty() ? nearest(key, keys) : suggestion));
}

/// Walks only keys that are known, so no alias can make the work grow.
class Reader
{
public:
    Reader(Recipe &recipe, fs::path base, std::function<Message(const YAML::Node &)> placeOf)
        : m_recipe(recipe)
        , m_base(std::move(base))
        , m_placeOf(std::move(placeOf))
    {
    }

    void readSection(const YAML::Node &section, const std::string &prefix, const Message &where)
    {
        if (section.IsNull())
            return;
        if (!section.IsMap())
            throw badInput(tr("This should be a set of \"key: value\" lines."), where,
                           tr("See docs/recipe.md for the keys."));
        for (const auto &entry : section) {
            const std::string key = prefix + entry.first.Scalar();
            const Message place = m_placeOf(entry.first);
            if (!m_seen.insert(key).second)
                throw badInput(tr("%1 is given twice.", key), place, tr("Remove one of them."));
            if (const SettingInfo *setting = findSetting(key))
                m_recipe.setFrom(m_base, *setting, textOf(*setting, entry.second, place), place);
            else if (isSection(key))
                readSection(entry.second, key + '.', place);
            else
                throw unknownKey(key, place);
        }
    }

private:
    static std::string textOf(const SettingInfo &setting, const YAML::Node &node, const Message &place)
    {
        if (node.IsScalar() || node.IsNull())
            return node.IsNull() ? std::string() : node.Scalar();
        if (const auto items = yamlItems(node); items && setting.takesList())
            return listText(*items);
        throw badInput(tr("%1 cannot take this value.", setting.key), place, tr("Use %1.", setting.accepted()));
    }

    Recipe &m_recipe;
    fs::path m_base;
    std::function<Message(const YAML::Node &)> m_placeOf;
    std::set<std::string> m_seen;
};

Error notYaml(const YAML::Exception &exception, const Message &where)
{
    return badInput(tr("This is not valid YAML: %1.", exception.msg), where,
                    tr("Indent with plain spaces, not tabs, check its colons and brackets, and put quotation marks "
                       "around list items that hold punctuation."));
}

std::string yamlValue(const SettingInfo &setting, const std::string &text)
{
    if (setting.takesList() && !setting.isWord(text)) {
        const std::vector<std::string> items = listItems(setting, text);
        if (items.size() > 1 || (setting.kind != Kind::Data && setting.kind != Kind::DataOrShare))
            return listText(items);
    }
    // YAML 1.1, which Python reads, takes "2e-4" for text and a name like "007" or "no" for something else.
    if (setting.kind == Kind::Number && parseNumber(text) && contains(text, "e-") && !contains(text, "."))
        return replaceAll(text, "e-", ".0e-");
    bool flag = false;
    const bool looksTyped = parseNumber(text) || YAML::convert<bool>::decode(YAML::Node(text), flag);
    const bool isText = setting.kind == Kind::Text || setting.kind == Kind::Paragraph || setting.kind == Kind::Model
                        || setting.kind == Kind::Choice;
    YAML::Emitter out;
    out << (looksTyped && isText ? YAML::DoubleQuoted : YAML::Auto) << text;
    return out.c_str();
}

} // namespace

Recipe parseRecipe(const std::string &yaml, const fs::path &base, const std::function<Message(int)> &placeOf)
{
    Recipe recipe;
    const std::string text = withUnixLines(yaml);
    const auto blameStrayCharacter = [&] {
        if (const auto stray = findStrayCharacter(text))
            throw badInput(tr("This line has %1, where YAML takes only plain spaces.", stray->name),
                           placeOf(stray->line), tr("Replace each of them with spaces."));
    };
    try {
        // Later documents are read into the same recipe, so nothing after a "---" is ignored.
        Reader reader(recipe, base, [&](const YAML::Node &node) { return placeOf(node.Mark().line + 1); });
        for (const YAML::Node &document : loadYamlDocuments(text))
            reader.readSection(document, {}, placeOf(std::max(0, document.Mark().line) + 1));
    } catch (const YAML::Exception &exception) {
        blameStrayCharacter();
        throw notYaml(exception, placeOf(exception.mark.line + 1));
    } catch (const Error &) {
        blameStrayCharacter();
        throw;
    }
    return recipe;
}

std::string readRecipeText(const fs::path &path)
{
    return readTextFile(path, mebibyte);
}

Recipe readRecipe(const fs::path &path)
{
    return parseRecipe(readRecipeText(path), absolutePath(path.string()).parent_path(),
                       [&](int line) { return tr("%1, line %2", path, line); });
}

void applyOverride(Recipe &recipe, const std::string &assignment)
{
    const Message where = tr("On the command line");
    const size_t equals = assignment.find('=');
    if (equals == assignment.npos)
        throw badInput(tr("%1 is not an override.", inQuotes(assignment)), where,
                       tr("Write it as key=value, such as train.steps=60."));
    const std::string key = assignment.substr(0, equals);
    const std::string value = assignment.substr(equals + 1);

    if (const SettingInfo *setting = findSetting(key)) {
        const bool clears = value == "null" || value == "~" || value.empty();
        recipe.setFrom(fs::current_path(), *setting, clears ? "" : value, where);
        if (const SettingInfo *other = findSetting(setting->replaces); other && !clears)
            recipe.set(*other, {});
        return;
    }
    if (!isSection(key))
        throw unknownKey(key, where);
    for (const SettingInfo *setting : allSettings()) { // a whole section replaces the recipe's
        if (setting->key.starts_with(key + '.'))
            recipe.set(*setting, {});
    }
    try {
        Reader(recipe, fs::current_path(), [&](const YAML::Node &) {
            return Message(where);
        }).readSection(YAML::Load(value), key + '.', where);
    } catch (const YAML::Exception &exception) {
        throw notYaml(exception, where);
    }
}

std::string recipeYaml(const Recipe &recipe, Defaults defaults)
{
    std::string yaml;
    std::vector<std::string> open;
    for (const SettingInfo *setting : allSettings()) {
        const std::string text = recipe.text(*setting);
        if (text.empty() || !recipe.applies(*setting) || (defaults == Defaults::LeftOut && !recipe.isGiven(*setting)))
            continue;
        const std::vector<std::string> path = split(setting->key, ".");
        for (size_t level = std::ranges::mismatch(path, open).in1 - path.begin(); level < path.size(); ++level) {
            yaml += std::string(2 * level, ' ') + path[level] + ':';
            yaml += level + 1 == path.size() ? ' ' + yamlValue(*setting, text) + '\n' : "\n";
        }
        open = path;
    }
    return yaml;
}

std::string settingsReference()
{
    const PlainEnglish plain;
    std::string table = "| Key | Default | Values | Meaning |\n|---|---|---|---|\n";
    for (const SettingInfo *setting : allSettings()) {
        const std::string fallback = setting->required              ? "required"
                                     : setting->defaultText.empty() ? ""
                                                                    : filled("`%1`", setting->defaultText);
        table += filled("| `%1` | %2 | %3 | %4%5 |\n", setting->key, fallback, setting->accepted(), setting->help,
                        setting->mayChangeOnResume ? " May change on resume." : "");
    }
    return table;
}

} // namespace luthier
