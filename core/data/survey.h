#pragma once

#include "core/data/dataset.h"

namespace luthier {

/// What one pass over a dataset learnt about a row.
struct RowSummary {
    uint64_t hash = 0; ///< of all that training takes from it
    uint32_t fullLength = 0;
    RowIssues issues;
};

uint64_t hashOf(const Example &example);
/// Reads a row again, and refuses it if it is no longer what the survey saw.
Example unchangedExample(const Dataset &dataset, size_t row, uint64_t hash);

/// Encodes every row on all cores, so that whatever is wrong with one shows before training starts. Refuses ids
/// from `vocabularySize` on. Of several malformed rows, it reports the first.
std::vector<RowSummary> survey(const Dataset &dataset, size_t maxRows, int64_t vocabularySize,
                               const StopCheck &stopRequested);

/// Marks each usable row that repeats an earlier one.
void markDuplicates(std::vector<RowSummary> &rows);

struct IssueInfo {
    RowIssue issue;
    const char *key; ///< in JSON
    std::string description;
};

/// Every issue, with what it means for a row and what to do about it.
std::vector<IssueInfo> describeIssues();

} // namespace luthier
