#pragma once

#include "core/runs/runfolder.h"

#include <map>

namespace luthier {

/// On the eval lines of a run whose examples changed when it was resumed: the step at which they did.
inline constexpr const char *examplesSinceKey = "examples_since";

/// What an evaluation says of a step.
struct EvalMark {
    double loss = 0;
    std::optional<double> accuracy; ///< with train.score

    bool operator==(const EvalMark &) const = default;
    /// Lower is better. The loss decides between equal accuracies.
    std::pair<double, double> rank() const { return {-accuracy.value_or(0), loss}; }
};

/// By step, as far back as they were measured on the same examples.
std::map<int64_t, EvalMark> readEvalMarks(const RunFolder &run);

struct CheckpointInfo {
    int64_t step = 0;
    std::optional<EvalMark> mark;
    bool isBest = false; ///< of the checkpoints, by their marks
    bool isPinned = false;
    std::vector<std::string> children; ///< the runs that start from it
    uint64_t bytes = 0;
    bool isOnHost = false; ///< and not here

    bool operator==(const CheckpointInfo &) const = default;
    /// Its loss, and its accuracy if it has one.
    std::string describeMark() const;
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
