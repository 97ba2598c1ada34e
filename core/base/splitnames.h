#pragma once

#include <map>
#include <string>
#include <vector>

namespace luthier {

/// Sorts a dataset's files into splits by their relative paths, as Hugging Face's datasets does: "train",
/// "validation" and "test" by the words in the names of folders or else of files, or any split by
/// data/SPLIT-00000-of-00003.ext. Each split's files are in order of name. Empty if no name says a split; otherwise a
/// file that names none is in none.
std::map<std::string, std::vector<std::string>> splitsByName(const std::vector<std::string> &paths);

} // namespace luthier
