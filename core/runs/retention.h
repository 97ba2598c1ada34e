#pragma once

#include "core/runs/runfolder.h"

#include <map>

namespace luthier {

/// On the eval lines of a run whose examples changed when it was resumed: the step at which they did.
inline constexpr const char *examplesSinceKey = "examples_since";

/// The evaluation loss by step, as far back as it was measured on the same examples.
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
// These return the steps that they delete, which are never protected or being read. While they cannot tell what is
// protected, they delete nothing and log why.

/// Keeps the last `keepLast`.
std::vector<int64_t> pruneCheckpoints(const RunFolder &run, int64_t keepLast);
/// Keeps the last of every `interval` steps, and those that were asked for.
std::vector<int64_t> thinCheckpoints(const RunFolder &run, int64_t interval);

} // namespace luthier
