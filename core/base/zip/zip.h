#pragma once

#include <map>
#include <string>

namespace luthier {

/// An archive of these files, by their names, without compression.
std::string zipOf(const std::map<std::string, std::string> &files);

} // namespace luthier
