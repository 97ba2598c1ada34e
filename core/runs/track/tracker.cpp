#include "core/runs/track/tracker.h"

#include "core/base/system.h"
#include "core/runs/linetailer.h"
#include "core/runs/metrics.h"
#include <condition_variable>
#include <fstream>
#include <mutex>
#include <thread>

namespace luthier {
namespace {

/// Joins a step's lines, and so holds back the newest step until another follows.
class StepReader
{
public:
    StepReader(const RunFolder &run, Tracker &tracker)
        : m_tailer(run.metricsFile())
        , m_tracker(tracker)
    {
    }

    void read(bool isLast)
    {
        const auto restart = [this] {
            m_step = {};
            m_tracker.restart();
        };
        while (m_tailer.visit(restart, [this](std::string_view line) { take(line); })) {
        }
        if (isLast)
            pass();
    }

private:
    void take(std::string_view text)
    {
        const std::optional<MetricsLine> line = MetricsLine::parse(text);
        if (!line)
            return;
        // A save that ends in the background counts with the step that the run has come to.
        const int64_t step = line->kind == "save" ? std::max(line->step, m_step.step) : line->step;
        if (step != m_step.step)
            pass();
        m_step.step = step;
        m_step.time = line->time;
        for (const auto &[key, value] : line->figures)
            m_step.figures[line->kind + '/' + key] = value;
    }

    void pass()
    {
        if (!m_step.figures.empty())
            m_tracker.add(m_step);
        m_step.figures.clear();
    }

    LineTailer m_tailer;
    Tracker &m_tracker;
    TrackedStep m_step;
};

std::vector<std::shared_ptr<Tracker>> trackersOf(const RunFolder &run, const Recipe &recipe, const StopCheck &giveUp)
{
    std::vector<std::shared_ptr<Tracker>> trackers;
    if (recipe[settings::tensorBoard])
        trackers.push_back(makeTensorBoard(run));
    if (!recipe[settings::wandb].empty())
        trackers.push_back(makeWandb(run, recipe, giveUp));
    return trackers;
}

void follow(const RunFolder &run, Tracker &tracker, const std::stop_token &stop)
{
    StepReader reader(run, tracker);
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any sleeper;
    bool wasDown = false;
    for (bool isLast = false; !isLast;) {
        isLast = sleeper.wait_for(lock, stop, std::chrono::seconds(wasDown ? 60 : 15),
                                  [&] { return stop.stop_requested(); });
        try {
            reader.read(isLast);
            tracker.flush();
            if (isLast)
                tracker.finish(run.status().state != RunState::Failed);
            wasDown = false;
        } catch (...) {
            const std::string next =
                isLast ? "\"luthier-cli track\" sends what is left." : "The run goes on, and it is tried again.";
            if (!std::exchange(wasDown, true) || isLast)
                std::ofstream(run.logFile(), std::ios::app)
                    << filled("A tracker failed. %1 %2\n", currentError().what(), next);
        }
    }
}

} // namespace

void trackOnce(const RunFolder &run, const Recipe &recipe)
{
    const RunState state = run.status().state;
    if (isActive(state))
        throw badInput(tr("This run is going on."), run.path(),
                       tr("Wait for its end, or resume it with the tracker's setting."));
    for (const std::shared_ptr<Tracker> &tracker : trackersOf(run, recipe, {})) {
        StepReader(run, *tracker).read(true);
        tracker->flush();
        tracker->finish(state != RunState::Failed);
    }
}

LiveTracking::LiveTracking(const RunFolder &run, const Recipe &recipe)
{
    for (const auto &tracker : trackersOf(run, recipe, [this] { return steadySeconds() > m_deadline; }))
        m_threads.emplace_back([run, tracker](const std::stop_token &stop) { follow(run, *tracker, stop); });
}

LiveTracking::~LiveTracking()
{
    m_deadline = steadySeconds() + 5;
    for (std::jthread &thread : m_threads)
        thread.request_stop();
}

} // namespace luthier
