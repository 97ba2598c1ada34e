#pragma once

#include <string>

namespace luthier {

/// `yaml`, as recipeYaml() wrote it, with the comments of an earlier text. Each stays above or behind its key; those of
/// a key that is gone move to the next one.
std::string withCommentsOf(const std::string &earlier, const std::string &yaml);

} // namespace luthier
