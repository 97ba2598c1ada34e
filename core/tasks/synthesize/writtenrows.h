#pragma once

#include "core/base/json.h"

#include <set>

namespace luthier {

/// What is written for --out NAME.jsonl. A folder of them is read as a training and an evaluation split.
struct WrittenFiles {
    explicit WrittenFiles(const fs::path &out);

    fs::path train;
    fs::path eval;
    fs::path evalWithPassage;
    fs::path journal; ///< there until the others are
};

/// One answer, with the ways to ask for it.
struct WrittenFact {
    int64_t number = 0; ///< from 1
    std::vector<std::string> questions;
    std::string answer;
    Json source; ///< the place, the evidence and the writer

    Json rowFor(const std::string &question) const;
};

/// Those of the training file.
std::vector<WrittenFact> readWrittenFacts(const WrittenFiles &files);
/// Takes their rows out of all the files.
void dropWrittenFacts(const WrittenFiles &files, const std::set<int64_t> &numbers);

} // namespace luthier
