#pragma once

#include "core/runs/runfolder.h"

#include <map>

namespace luthier {

/// The evaluation loss by step.
std::map<int64_t, double> readEvalLosses(const RunFolder &run);

struct CheckpointInfo {
    int64_t step = 0;
    std::optional<double> evalLoss;
    bool isBest = false; ///< of the checkpoints, it has the lowest evaluation loss
    bool isPinned = false;
    std::vector<std::string> children; ///< the runs that start from it
    uint64_t bytes = 0;
    bool isOnHost = false; ///< and not here

    bool operator==(const CheckpointInfo &) const = default;
    /// Why it is kept, in a few words.
    std::string describeProtection() const;
    bool isProtected() const { return isBest || isPinned || !children.empty(); }
};

/// Oldest first.
std::vector<CheckpointInfo> listCheckpoints(const RunFolder &run);
/// Deletes what is neither among the last `keepLast` nor protected, and returns those steps. While it cannot tell
/// what is protected, it deletes nothing and logs why.
std::vector<int64_t> pruneCheckpoints(const RunFolder &run, int64_t keepLast);
/// The rule in words. Nothing stands for all.
std::string describeRetention(std::optional<int64_t> keepLast);

} // namespace luthier
