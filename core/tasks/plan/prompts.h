#pragma once

#include "core/base/file.h"
#include <vector>

namespace luthier {

/// Each line of a .txt file, or the prompt column of any other data file.
std::vector<std::string> readPrompts(const fs::path &path);

/// Adds JSON lines to a file of training rows, all of them or none.
void appendRows(const fs::path &path, const std::string &lines);

/// Refuses a file that holds something other than votes, as they would spoil it.
void requireVoteFile(const fs::path &path);

/// Adds a row for each loser to a JSON lines file that DPO can train on. An answer like the winner's is left out.
/// Returns how many rows that were.
size_t recordVote(const fs::path &path, const std::string &system, const std::string &prompt,
                  const std::vector<std::string> &answers, size_t winner);

} // namespace luthier
