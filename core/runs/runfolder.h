#pragma once

#include "core/base/file.h"
#include "core/runs/labels.h"
#include "core/runs/runstatus.h"

#include <string>

namespace luthier {

/// In a mirror, a file of this name stands for a checkpoint's files until they are fetched, and holds their size.
inline constexpr const char *absenceName = "on-host";

/// A run, seen from outside. Only the requests, pins and labels change it.
class RunFolder
{
public:
    explicit RunFolder(fs::path path);

    const fs::path &path() const { return m_path; }
    fs::path statusFile() const { return m_path / "run.json"; }
    fs::path recipeFile() const { return m_path / "recipe.yaml"; }
    fs::path metricsFile() const { return m_path / "metrics.jsonl"; }
    fs::path logFile() const { return m_path / "log.txt"; }
    fs::path lockFile() const { return m_path / "run.lock"; }
    fs::path stopFile() const { return m_path / "control/stop"; }
    fs::path saveFile() const { return m_path / "control/save"; }
    fs::path profileRequestFile() const { return m_path / "control/profile"; }
    fs::path traceFile() const { return m_path / "profile/trace.json"; }
    fs::path labelsFile() const { return m_path / "labels.json"; }
    fs::path identityFile() const { return m_path / "identity.json"; }
    fs::path childrenFolder() const { return m_path / "children"; }
    /// What a supervisor is to do, on the machine that trains.
    fs::path jobFile() const { return m_path / "job.json"; }
    /// What ties a mirror to the run on its host.
    fs::path linkFile() const { return m_path / "remote.json"; }

    /// Where a process other than the first keeps its own log and figures.
    RunFolder helper(const std::string &name) const { return RunFolder(m_path / "workers" / name); }
    fs::path checkpointsFolder() const { return m_path / "checkpoints"; }
    fs::path checkpoint(int64_t step) const;
    fs::path completionsFile(int64_t step) const;
    /// How a command names that checkpoint; step 0 is the model that the run started from.
    std::string reference(int64_t step) const { return filled("%1@%2", m_path, step); }
    /// The model that the run starts from, if that had to be merged first.
    fs::path mergedBase() const { return m_path / "base"; }

    bool exists() const;
    /// Whether a process holds the run. Unlike a process id, the lock cannot outlive its owner.
    bool hasProcess() const;
    RunStatus status() const;
    /// For whoever is about to change the folder.
    void refuseNewerFormat() const;
    RunLabels labels() const;
    /// In rising order.
    std::vector<int64_t> checkpointSteps() const;

    bool isPinned(int64_t step) const;

    void requestStop() const;
    void requestSave() const;
    /// A pinned checkpoint is never deleted.
    void setPinned(int64_t step, bool pinned) const;
    /// Refuses a step that has no checkpoint, naming those that do.
    void requireCheckpoint(int64_t step) const;

private:
    fs::path pinFile(int64_t step) const { return m_path / "pins" / checkpoint(step).filename(); }

    fs::path m_path;
};

/// Where runs are kept by name. One that lives elsewhere has a link here.
fs::path runsFolder();

/// From the name of a checkpoint's folder.
std::optional<int64_t> stepOfCheckpoint(const fs::path &checkpoint);
/// The run that a checkpoint's folder lies in.
std::optional<RunFolder> runHolding(const fs::path &checkpoint);

/// For a reference that is both a folder here and the name of another run.
Error ambiguousName(const std::string &name, const RunFolder &run);

/// By name only.
std::optional<RunFolder> findRunNamed(const std::string &name);
/// By folder or by name. Refuses a reference that stands for one run as a folder and for another as a name.
std::optional<RunFolder> findRun(const std::string &reference);
/// The same, but a miss is an error that offers the nearest name.
RunFolder requireRun(const std::string &reference);

struct RunListing {
    fs::path path;
    RunStatus status; ///< of a run that cannot be read: failed, with the reason
    std::vector<int64_t> checkpoints;
    RunLabels labels;

    bool operator==(const RunListing &) const = default;
};

/// Keeps the list of runs current, reading again only those that are going on or whose folder has changed.
class RunIndex
{
public:
    /// Returns whether the list has changed.
    bool refresh();
    /// Newest first.
    std::vector<RunListing> runs() const;

private:
    struct Entry {
        fs::file_time_type changed;
        RunListing listing;
        bool isSeen = false;
    };

    std::map<std::string, Entry> m_entries; ///< by name in the runs folder
};

/// Newest first.
std::vector<RunListing> listRuns();

} // namespace luthier
