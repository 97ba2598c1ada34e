#include "core/base/ini.h"

#include "core/base/strings.h"
#include "core/base/units.h"

#include <optional>

namespace luthier {

IniFile readIniFile(const fs::path &path)
{
    IniFile sections;
    if (std::error_code unreadable; !fs::is_regular_file(path, unreadable))
        return sections;
    std::optional<std::string> section;
    std::string *value = nullptr;
    size_t valueIndent = 0;
    int64_t number = 0;
    for (const std::string &whole : split(readFile(path, mebibyte), "\n")) {
        ++number;
        const std::string_view line = trimmed(whole);
        if (line.empty() || line.starts_with('#') || line.starts_with(';'))
            continue;
        const size_t indent = whole.find_first_not_of(" \t");
        if (value && indent > valueIndent) {
            value->append(1, '\n').append(line);
            continue;
        }
        value = nullptr;
        valueIndent = indent;
        if (line.starts_with('[') && line.ends_with(']')) {
            section = line.substr(1, line.size() - 2);
            sections.try_emplace(*section);
            continue;
        }
        const size_t sign = line.find_first_of("=:");
        if (!section || sign == line.npos || sign == 0) // the line is not shown, as it may be a secret
            throw badInput(tr("This is neither a [section] nor a setting within one."), tr("%1, line %2", path, number),
                           tr("Correct the line, or delete it."));
        value = &sections[*section][asciiLower(trimmed(line.substr(0, sign)))];
        *value = trimmed(line.substr(sign + 1));
    }
    return sections;
}

std::string iniText(const IniFile &sections)
{
    std::string text;
    for (const auto &[name, settings] : sections) {
        text += filled("[%1]\n", name);
        for (const auto &[key, value] : settings)
            text += filled("%1 = %2\n", key, replaceAll(value, "\n", "\n\t"));
        text += '\n';
    }
    return text;
}

} // namespace luthier
