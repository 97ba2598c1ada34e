#pragma once

#include "core/base/message.h"

#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace luthier {

class Recipe;

/// Everything about one setting. The YAML key, the override, the form field, the validation and the reference page
/// all come from it.
struct SettingInfo {
    enum class Kind {
        Text,
        Paragraph, ///< a text that may have several lines
        Integer,
        Number,
        Flag,
        Choice,      ///< one of `words`
        Names,       ///< a list
        Numbers,     ///< a list
        Lines,       ///< a list of texts, which may hold commas
        Path,        ///< a file
        Model,       ///< a folder, RUN@STEP or a Hub id
        Data,        ///< one source of rows, or a list of them
        DataOrShare, ///< or a share of the training rows
    };
    struct Range {
        double min = -std::numeric_limits<double>::infinity();
        double max = std::numeric_limits<double>::infinity();
    };

    std::string_view key;
    std::string_view label;
    Kind kind;
    std::string_view defaultText;
    /// Accepted beside the kind's own values, such as "auto".
    std::vector<std::string_view> words;
    Range range;
    bool required = false;
    bool basic = false;             ///< shown before the advanced settings are unfolded
    bool mayChangeOnResume = false; ///< it changes the result by rounding at most
    bool (*appliesWhen)(const Recipe &) = nullptr;
    /// A default that follows other settings. Where it gives nothing, `defaultText` holds.
    std::string_view (*defaultWith)(const Recipe &) = nullptr;
    std::string_view replaces; ///< the key of a setting that says the same thing another way
    std::string_view help;

    std::string_view section() const { return key.substr(0, key.find('.') == key.npos ? 0 : key.find('.')); }
    bool isWord(std::string_view text) const;
    bool takesList() const;
    /// Why `text` is no value for this setting, or nothing.
    std::optional<Message> problemWith(const std::string &text) const;
    /// What it accepts, in words.
    Message accepted() const;
};

/// A setting that reads as a T. With an optional T, its words and the empty text read as nothing.
template <typename T>
struct Setting : SettingInfo {
    Setting(SettingInfo info);
};

/// In the order of settings.h.
const std::vector<const SettingInfo *> &allSettings();
const SettingInfo *findSetting(std::string_view key);
/// Such as "data" or "data.columns".
bool isSection(const std::string &key);
void registerSetting(const SettingInfo *setting);

template <typename T>
Setting<T>::Setting(SettingInfo info)
    : SettingInfo(std::move(info))
{
    registerSetting(this);
}

/// The items of a list's text, which is "[a, b]" as in YAML. Without brackets, names and numbers are parted by
/// commas, and a path is one item. Empty for a list that is malformed or past the limits of yamltext.h.
std::vector<std::string> listItems(const SettingInfo &setting, const std::string &text);
std::string listText(const std::vector<std::string> &items);

} // namespace luthier
