#pragma once

#include <map>
#include <string>

namespace luthier {

enum class ZipMethod { Store, Deflate };

/// An archive of these files, by their names. The same files give the same bytes.
std::string zipOf(const std::map<std::string, std::string> &files, ZipMethod method = ZipMethod::Store);

} // namespace luthier
