#pragma once

#include "core/base/file.h"

#include <map>
#include <string>

namespace luthier {

/// The settings that Python's configparser writes, by section and by key in lower case.
using IniFile = std::map<std::string, std::map<std::string, std::string>>;

/// Empty if there is no such file. A line that is neither a section, a setting nor a comment is an Error.
IniFile readIniFile(const fs::path &path);
std::string iniText(const IniFile &sections);

} // namespace luthier
