#pragma once

#include "core/runs/runfolder.h"

namespace luthier {

/// The sole right to write a run, for as long as the lock is open in this process or a child.
struct RunClaim {
    RunFolder folder;
    File lock;
};

/// A name that is one harmless path component, and holds no "@", which starts a step.
std::string safeRunName(std::string_view name);
/// Refuses a folder that holds anything, so that no run or other file is ever overwritten.
void requireUnusedFolder(const fs::path &folder);

/// Makes a queued run, in `out` or else in the runs folder. If `status.name` is taken, a number is added to it.
RunClaim createRun(RunStatus status, const std::string &recipeYaml, const std::optional<fs::path> &out);

/// Takes an existing run in order to resume it. Refuses one that is running.
RunClaim claimRun(const RunFolder &folder);

} // namespace luthier
