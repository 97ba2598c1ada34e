#pragma once

#include <optional>
#include <string>
#include <vector>
#include <yaml-cpp/yaml.h>

namespace luthier {

constexpr size_t maxListItems = 256;
constexpr size_t maxItemBytes = 4096;

/// Every document of the text. Like yaml-cpp, it throws YAML::Exception.
std::vector<YAML::Node> loadYamlDocuments(const std::string &text);

/// The items of a list of texts that is within the limits, which keep aliases from multiplying it; else nothing.
std::optional<std::vector<std::string>> yamlItems(const YAML::Node &list);

} // namespace luthier
