#pragma once

#include "core/runs/runfolder.h"

// A run leaves a note in the run that it starts from, so that this is kept wherever either of them is moved.
namespace luthier {

struct ChildRun {
    int64_t step; ///< that it starts from
    std::string name;
    fs::path folder;
    bool isLost = false; ///< it has been moved or removed, which cannot be told apart
};

/// Does nothing unless the run starts from another's checkpoint, and that can be written.
void noteChild(const RunFolder &child, const RunStatus &status);
/// For a run that is being deleted. `model` is what it started from.
void forgetChild(const std::string &id, const std::string &model);

/// Those that left a note, and those of this home and its queue.
std::vector<ChildRun> childrenOf(const RunFolder &run);

} // namespace luthier
