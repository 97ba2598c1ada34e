#include "core/hosts/mirror.h"

#include "core/base/file.h"
#include "core/base/json.h"
#include "core/base/message.h"
#include "core/base/process.h"
#include "core/base/system.h"
#include "core/buckets/bucket.h"
#include "core/hosts/channel.h"
#include "core/hosts/dispatch.h"
#include "core/hosts/rayjob.h"
#include "core/hub/hubclient.h"
#include "core/node/digest.h"
#include "core/remote/host.h"
#include "core/remote/link.h"
#include "core/remote/ray.h"
#include "core/remote/ssh.h"
#include "core/runs/runfolder.h"
#include "core/runs/runstatus.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <utility>

namespace luthier {

namespace {

class Mirror
{
public:
    Mirror(const RunFolder &run, const StopCheck &interrupted)
        : m_run(run)
        , m_interrupted(interrupted)
        , m_link(Link::read(run).value())
        , m_status(run.status())
    {
    }

    void keep()
    {
        for (m_pause = 1; !m_interrupted(); m_pause = std::min(2 * m_pause, 10.0)) {
            try {
                if (m_link.stage != Link::Stage::Started)
                    dispatch();
                return follow();
            } catch (const LinkError &error) {
                showStale(error);
                m_pause = error.needsPerson() ? 60 : m_pause;
            } catch (const Cancelled &) {
                return m_interrupted() ? void() : end(RunState::Stopped, {});
            } catch (...) {
                const Error error = currentError();
                if (m_link.stage != Link::Stage::Started)
                    return end(RunState::Failed, error.what());
                if (error.kind() == Error::Kind::BadInput) // the host or the run is gone
                    return end(RunState::Interrupted, error.what());
                showStale(error);
            }
            sleepUnless([this] { return m_interrupted() || isCalledOff(); }, m_pause);
        }
    }

private:
    bool isCalledOff() const { return m_link.stage == Link::Stage::Wanted && fs::exists(m_run.stopFile()); }

    void show(RunStatus status)
    {
        status.name = m_status.name;
        status.model = m_status.model;
        status.host = m_status.host;
        status.heartbeat = m_status.heartbeat;
        if (status == m_status && unixTime() < status.heartbeat + 5)
            return;
        if (status.state != RunState::Stale)
            status.heartbeat = unixTime();
        writeJsonFile(m_run.statusFile(), status.toJson());
        m_status = status;
    }

    void showAs(RunState state, const std::string &activity, const std::string &error = {})
    {
        RunStatus status = m_status;
        status.state = state;
        status.activity = activity;
        status.error = error;
        status.secondsLeft.reset();
        status.staleSince = state == RunState::Stale
                                ? status.staleSince.value_or(std::max(m_lastHeard, status.heartbeat))
                                : std::optional<double>();
        show(status);
    }

    void showStale(const Error &reason) { showAs(RunState::Stale, reason.at({}).what()); }

    void end(RunState state, const std::string &error)
    {
        for (const fs::path &request : {m_run.stopFile(), m_run.saveFile(), m_run.profileRequestFile()})
            fs::remove(request);
        showAs(state, {}, error);
    }

    void dispatch()
    {
        double shown = 0;
        const auto report = [&](double, const std::string &activity) {
            if (steadySeconds() > shown + 0.3 || activity.find(':') == activity.npos) { // the others count bytes
                showAs(RunState::Preparing, activity);
                shown = steadySeconds();
            }
        };
        const Watcher watcher{.stopRequested = [this] { return m_interrupted() || isCalledOff(); },
                              .downloadProgress =
                                  [&](const DownloadProgress &progress) {
                                      report(0, tr("Downloading %1: %2", progress.file, progress.describe()));
                                  },
                              .progress = report};
        throwIfStopped(watcher.stopRequested);
        dispatchRun(m_run, m_link, watcher);
        m_link.stage = Link::Stage::Started;
        m_link.write(m_run);
    }

    void follow()
    {
        const Host host = requireHost(m_link.host);
        const std::unique_ptr<Channel> channel = isBucketUrl(m_link.path)
                                                     ? openBucketChannel(m_run, m_link, m_interrupted)
                                                     : openSshChannel(m_run, membersOf(host)[0], m_link, m_interrupted);
        std::optional<RayClient> ray;
        if (host.kind == "ray")
            ray.emplace(host, m_interrupted);
        for (int looksSinceRayEnded = 0;;) {
            const Requests requests = Requests::of(m_run);
            std::optional<Digest> digest = channel->next(requests);
            m_lastHeard = unixTime();
            m_pause = 1;
            if (digest && digest->launch == m_link.launch)
                copy(*digest, requests);
            else
                digest = {.status = {.state = RunState::Interrupted,
                                     .step = m_status.step,
                                     .totalSteps = m_status.totalSteps,
                                     .attempt = m_status.attempt,
                                     .created = m_status.created}};
            if (ray && !askRay(*ray, *digest, requests) && ++looksSinceRayEnded < 3)
                continue; // the run's last word may be on its way
            if (!digest->hasProcess && !digest->isWaiting && !isActive(digest->status.state))
                return conclude(digest->status);
            if (digest->isWaiting || !isActive(digest->status.state)) // it is not over until it can be resumed
                digest->status.state = digest->isWaiting ? RunState::Queued : m_status.state;
            show(digest->status);
        }
    }

    /// Only Ray knows whether a run that shows no process will get one, or one that does still has it. Returns false
    /// if the job has ended and the run does not say so.
    bool askRay(RayClient &ray, Digest &digest, const Requests &requests) const
    {
        RunStatus &status = digest.status;
        if (!digest.hasProcess && !isActive(status.state) && status.state != RunState::Interrupted)
            return true;
        const auto job = ray.state(rayJobId(m_link.launch));
        if (job && job->isActive()) {
            const bool isSilent = isBucketUrl(m_link.path) && digest.hasProcess && steadySeconds() > m_lastBeat + 60;
            digest.hasProcess &= !isSilent;
            digest.isWaiting = !digest.hasProcess;
            if (digest.isWaiting)
                status.activity = tr("Waiting for Ray's nodes");
            if (digest.isWaiting && requests.asks.contains(m_run.stopFile().filename()))
                ray.stop(rayJobId(m_link.launch));
            return true;
        }
        digest.hasProcess = false;
        if (isActive(status.state) || status.state == RunState::Interrupted) {
            status.state = !job                       ? RunState::Interrupted
                           : job->status == "STOPPED" ? RunState::Stopped
                                                      : RunState::Failed;
            status.error = !job                               ? tr("Ray no longer knows the job.")
                           : status.state == RunState::Failed ? job->message
                                                              : "";
        }
        return false;
    }

    void copy(const Digest &digest, const Requests &requests)
    {
        if (std::exchange(m_beat, digest.beat) != digest.beat)
            m_lastBeat = steadySeconds();
        for (const auto &[step, bytes] : digest.checkpoints) {
            if (fs::exists(m_run.checkpoint(step)))
                continue;
            const fs::path draft = m_run.checkpointsFolder() / ".unfinished";
            fs::create_directories(draft);
            writeFileAtomically(draft / absenceName, std::to_string(bytes));
            fs::rename(draft, m_run.checkpoint(step));
        }
        for (const int64_t step : m_run.checkpointSteps()) {
            if (!digest.checkpoints.contains(step) && isOnHost(m_run.checkpoint(step)))
                fs::remove_all(m_run.checkpoint(step));
        }
        if (std::exchange(m_recipe, digest.recipe) != digest.recipe)
            writeFileAtomically(m_run.recipeFile(), digest.recipe);
        requests.withdraw(m_run, digest.answered);
    }

    void conclude(RunStatus status)
    {
        try {
            dismissFollowers(m_link);
        } catch (const Error &error) {
            status.warnings.emplace_back(error.what());
        }
        status.activity.clear();
        show(status);
        end(status.state, status.error);
    }

    const RunFolder &m_run;
    const StopCheck &m_interrupted;
    Link m_link;
    RunStatus m_status;
    std::string m_recipe;
    std::string m_beat;
    double m_lastBeat = 0;
    double m_lastHeard = 0;
    double m_pause = 1;
};

} // namespace

void mirrorRun(const RunClaim &claim, const StopCheck &interrupted)
{
    setSshPrompts(SshPrompts::Never);
    Mirror(claim.folder, interrupted).keep();
}

} // namespace luthier
