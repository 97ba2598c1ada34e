#pragma once

#include "core/base/system.h"
#include "core/runs/runfolder.h"

#include <optional>
#include <string>

namespace luthier {

/// The sole right to write a run, for as long as the lock is open in this process or a child.
struct RunClaim {
    RunFolder folder;
    File lock;

    /// Another holder of the same lock.
    RunClaim share() const;
};

/// A name that is one harmless path component, and holds no "@", which starts a step.
std::string safeRunName(std::string_view name);
/// Where the secrets of the job with this id lie, outside its run's folder.
inline fs::path secretsFile(const std::string &id)
{
    return dataHome() / "secrets" / (safeRunName(id) + ".json");
}

/// Refuses a folder that holds anything, so that no run or other file is ever overwritten.
void requireUnusedFolder(const fs::path &folder);

/// Refuses one that could not be read again.
void requireStorableRecipe(const std::string &yaml);

/// Makes a queued run, in `out` or else in the runs folder. If `status.name` is taken, a number is added to it.
RunClaim createRun(RunStatus status, const std::string &recipeYaml, const std::optional<fs::path> &out);

/// Takes an existing run in order to resume it. Refuses one that is running.
RunClaim claimRun(const RunFolder &folder);

/// The same for a process that nobody is waiting for, so a request to stop still stands. Nothing if it is running.
std::optional<RunClaim> claimIfIdle(const RunFolder &folder);

/// An empty run folder inside `run`, for a process that helps to train it.
RunClaim claimHelper(const RunFolder &run, const std::string &name);

} // namespace luthier
