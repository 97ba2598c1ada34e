#include "core/recipe/setting.h"

#include "core/base/error.h"
#include "core/base/strings.h"
#include "core/base/utf8.h"
#include "core/recipe/settings.h"
#include "core/recipe/straycharacters.h"
#include "core/recipe/yamltext.h"

#include <algorithm>
#include <cmath>
#include <yaml-cpp/yaml.h>

namespace luthier {
namespace {

using Kind = SettingInfo::Kind;

std::vector<const SettingInfo *> &registry()
{
    static std::vector<const SettingInfo *> settings;
    return settings;
}

Message rangeText(const SettingInfo::Range &range)
{
    const auto text = [](double value) {
        return value == std::floor(value) ? tr("%1", std::llround(value)) : tr("%1", value);
    };
    return std::isfinite(range.max) ? tr("from %1 to %2", text(range.min), text(range.max))
                                    : tr("from %1 up", text(range.min));
}

bool isInRange(const SettingInfo &setting, const std::string &text)
{
    const auto number = parseNumber(text);
    return number && *number >= setting.range.min && *number <= setting.range.max;
}

bool fits(const SettingInfo &setting, const std::string &text)
{
    switch (setting.kind) {
    case Kind::Integer:
        return parseInteger(text) && isInRange(setting, text);
    case Kind::Number:
        return isInRange(setting, text);
    case Kind::Flag:
        return text == "true" || text == "false";
    case Kind::Choice:
        return false;
    case Kind::Names:
    case Kind::Lines:
    case Kind::Data:
        return !listItems(setting, text).empty();
    case Kind::Numbers:
        return !listItems(setting, text).empty()
               && std::ranges::all_of(listItems(setting, text),
                                      [&](const std::string &item) { return isInRange(setting, item); });
    case Kind::DataOrShare:
        return parseNumber(text) ? isInRange(setting, text) : !listItems(setting, text).empty();
    default:
        return true;
    }
}

} // namespace

bool SettingInfo::isWord(std::string_view text) const
{
    return std::ranges::find(words, text) != words.end();
}

bool SettingInfo::takesList() const
{
    return kind == Kind::Names || kind == Kind::Numbers || kind == Kind::Lines || kind == Kind::Data
           || kind == Kind::DataOrShare;
}

std::optional<Message> SettingInfo::problemWith(const std::string &text) const
{
    if (text.empty())
        return required ? std::optional(tr("This is required.")) : std::nullopt;
    if (utf8::findInvalid(text) != text.npos) // which a run could not store
        return tr("%1 is not valid UTF-8. If it is a path, rename the file or folder, or link to it.",
                  inQuotes(utf8::repaired(text)));
    if (isWord(text) || fits(*this, text))
        return std::nullopt;
    if (const auto space = nameOfOddSpaceIn(text))
        return tr("%1 holds %2. Remove it.", inQuotes(text), *space);
    if (const std::string small = replaceAll(text, "e", "e-"); kind == Kind::Number && fits(*this, small))
        return tr("%1 is not accepted. Use %2. Did you mean %3?", inQuotes(text), accepted(), small);
    return tr("%1 is not accepted. Use %2.", inQuotes(text), accepted());
}

Message SettingInfo::accepted() const
{
    std::vector<Message> forms;
    forms.reserve(words.size() + 1);
    for (const std::string_view word : words)
        forms.emplace_back(std::string(word));
    switch (kind) {
    case Kind::Text:
    case Kind::Paragraph:
        forms.push_back(tr("text"));
        break;
    case Kind::Integer:
        forms.push_back(range.min == range.max ? Message(formatNumber(range.min))
                                               : tr("a whole number %1", rangeText(range)));
        break;
    case Kind::Number:
        forms.push_back(tr("a number %1", rangeText(range)));
        break;
    case Kind::Flag:
        forms = {"true", "false"};
        break;
    case Kind::Choice:
        break;
    case Kind::Names:
        forms.push_back(tr("a list of names"));
        break;
    case Kind::Numbers:
        forms.push_back(tr("a list of numbers %1", rangeText(range)));
        break;
    case Kind::Lines:
        forms.push_back(tr("a list of texts"));
        break;
    case Kind::Path:
        forms.push_back(tr("a file"));
        break;
    case Kind::Model:
        forms.push_back(tr("a Hub id, a folder or RUN@STEP"));
        break;
    case Kind::Data:
        forms.push_back(tr("a file, folder, glob or Hub dataset, or a list of them"));
        break;
    case Kind::DataOrShare:
        forms.push_back(tr("data as in data.train, or a share %1", rangeText(range)));
        break;
    }
    const Message last = forms.back();
    forms.pop_back();
    return forms.empty() ? last : tr("%1 or %2", join(forms, ", "), last);
}

const std::vector<const SettingInfo *> &allSettings()
{
    return registry();
}

const SettingInfo *findSetting(std::string_view key)
{
    const auto found = std::ranges::find(registry(), key, &SettingInfo::key);
    return found == registry().end() ? nullptr : *found;
}

bool isSection(const std::string &key)
{
    return std::ranges::any_of(registry(),
                               [&](const SettingInfo *setting) { return setting->key.starts_with(key + '.'); });
}

void registerSetting(const SettingInfo *setting)
{
    registry().push_back(setting);
}

std::vector<std::string> listItems(const SettingInfo &setting, const std::string &text)
{
    std::vector<std::string> items{text};
    if (text.starts_with('[') && text.ends_with(']')) {
        try {
            const std::vector<YAML::Node> documents = loadYamlDocuments(text);
            items = yamlItems(documents.size() == 1 ? documents[0] : YAML::Node()).value_or(std::vector<std::string>());
        } catch (const YAML::Exception &) {
            return {};
        }
    } else if (setting.kind == Kind::Names || setting.kind == Kind::Numbers) {
        items = split(text, ",");
        for (std::string &item : items)
            item = std::string(trimmed(item));
    }
    std::erase(items, "");
    // What a recipe's file could not hold is no list either.
    const auto isTooLong = [](const std::string &item) { return item.size() > maxItemBytes; };
    return items.size() > maxListItems || std::ranges::any_of(items, isTooLong) ? std::vector<std::string>() : items;
}

std::string listText(const std::vector<std::string> &items)
{
    YAML::Emitter out;
    out << YAML::Flow << YAML::BeginSeq;
    for (const std::string &item : items) // yaml-cpp would write a question mark bare, and then not read it
        out << (contains(item, "?") ? YAML::DoubleQuoted : YAML::Auto) << item;
    out << YAML::EndSeq;
    return out.c_str();
}

} // namespace luthier
