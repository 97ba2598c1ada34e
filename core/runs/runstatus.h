#pragma once

#include "core/base/json.h"

#include <optional>
#include <string>

namespace luthier {

constexpr int runFormat = 1;

/// Whether one of a run's JSON files says so. One that cannot be read does not.
bool hasNewerFormat(const fs::path &file);

/// Interrupted is how a reader shows a run whose process is gone, and Stale one whose host is out of reach.
enum class RunState { Queued, Preparing, Running, Stopped, Finished, Failed, Interrupted, Stale };

inline constexpr const char *localHost = "local";

const char *stateName(RunState state);
bool isActive(RunState state);

/// The contents of run.json.
struct RunStatus {
    std::string name;
    RunState state = RunState::Queued;
    int64_t step = 0;
    int64_t totalSteps = 0;
    int64_t attempt = 0;
    double created = 0;
    double heartbeat = 0;
    int64_t pid = 0;
    Json versions = Json::object();
    std::string model;
    std::string modelRevision;
    std::string dataFingerprint;
    Message activity; ///< what it is doing when it is not taking steps
    std::optional<double> loss;
    std::optional<double> evalLoss;
    std::optional<double> secondsLeft;
    Message error;
    std::vector<Message> warnings; ///< what may make the run worthless although it goes on

    std::optional<double> wallSeconds; ///< over all attempts, with loading, evaluating and saving
    /// Over all attempts, for the steps alone.
    std::optional<double> trainSeconds;
    std::optional<double> energyJoules;
    std::optional<double> peakBytes;
    std::optional<double> predictedBytes;
    std::map<std::string, Message> unavailable; ///< by metric, why it has no counter

    std::string host = localHost;
    std::optional<double> staleSince;
    bool hasDiverged = false; ///< it finished, with a loss far above what it had been

    /// That of its state, unless it has diverged.
    const char *outcomeName() const { return hasDiverged ? "diverged" : stateName(state); }
    /// An earlier release timed only the steps.
    std::optional<double> secondsTaken() const { return wallSeconds ? wallSeconds : trainSeconds; }
    bool isRemote() const { return host != localHost; }
    bool isActiveHere() const { return isActive(state) && !isRemote(); }
    bool operator==(const RunStatus &) const = default;
    Json toJson() const;
    /// Refuses a newer format.
    static RunStatus fromJson(const Json &json);
};

} // namespace luthier
