#pragma once

#include "core/runs/claim.h"
#include "core/runs/runstatus.h"

#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>

namespace luthier {

/// The trainer's side of a run folder. It writes only to files, so no viewer can hold it up.
class RunWriter
{
public:
    explicit RunWriter(RunClaim claim);
    ~RunWriter();

    const RunFolder &folder() const { return m_claim.folder; }
    RunStatus status() const;

    /// A change of state is written at once; anything else with the next heartbeat.
    void update(const std::function<void(RunStatus &)> &change);
    void log(const std::string &text) const;
    /// Logs it and puts it in run.json, once.
    void warn(const Message &text);
    /// `figures` follow the line's kind, step and time.
    void addMetrics(const char *kind, int64_t step, const Json &figures);
    /// Before a checkpoint appears, the curve that leads to it must be on the disk.
    void syncMetrics();

    /// Starts a new attempt from `step`: drops later metrics, completions and any torn line, and returns the kinds of
    /// the lines kept for that step.
    std::vector<std::string> rewindTo(int64_t step);

    bool isStopRequested() const;
    bool isSaveRequested() const;
    /// Tells whoever asked that the checkpoint is there, or will not come.
    void endSaveRequest() const;
    /// Logs the message, withdraws all requests, and records the state. A failure that the disk has no room for is no
    /// further error, and readers then see the run as interrupted.
    void end(RunState state, const Message &message);

private:
    void writeStatus();
    void beat(const std::stop_token &stop);

    RunClaim m_claim;
    File m_metrics;
    mutable std::mutex m_mutex;
    RunStatus m_status;
    double m_clockStart; ///< as if the earlier attempts had led straight up to this one
    bool m_changed = false;
    std::jthread m_heartbeat; ///< last, so that it ends before what it uses
};

/// With the time before it. For those who share a run's log with its writer.
void appendToLog(const RunFolder &run, const std::string &text);
/// For the report of a fault, which may be that the disk is full.
bool tryAppendToLog(const RunFolder &run, const std::string &text);

/// For whoever holds the run's claim, or works for its holder.
void writeCompletions(const RunFolder &run, int64_t step, const std::vector<Json> &completions);

} // namespace luthier
