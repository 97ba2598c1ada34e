#include "core/runs/runwriter.h"

#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/runs/diagnosis.h"
#include "core/runs/linetailer.h"
#include "core/runs/metrics.h"

#include <array>
#include <ctime>

namespace luthier {
namespace {

void removeCompletionsAfter(const RunFolder &run, int64_t step)
{
    const fs::path folder = run.completionsFile(step).parent_path();
    removeDraftsOf(folder / "step-");
    // By listing, as an attempt that was killed while it did this has left a gap.
    std::error_code absent;
    for (const fs::directory_entry &entry : fs::directory_iterator(folder, absent)) {
        const std::string name = entry.path().stem();
        if (name.starts_with("step-") && parseInteger(name.substr(5)) > step)
            fs::remove(entry);
    }
}

} // namespace

void writeCompletions(const RunFolder &run, int64_t step, const std::vector<Json> &completions)
{
    std::string lines;
    for (const Json &completion : completions)
        lines += jsonLine(completion);
    fs::create_directories(run.completionsFile(step).parent_path());
    writeFileAtomically(run.completionsFile(step), lines);
}

RunWriter::RunWriter(RunClaim claim)
    : m_claim(std::move(claim))
    , m_metrics(folder().metricsFile(), File::Mode::Append)
    , m_status(folder().status())
    , m_clockStart(steadySeconds() - m_status.secondsTaken().value_or(0))
    , m_heartbeat([this](const std::stop_token &stop) { beat(stop); })
{
}

RunStatus RunWriter::status() const
{
    const std::scoped_lock lock(m_mutex);
    return m_status;
}

void RunWriter::update(const std::function<void(RunStatus &)> &change)
{
    const std::scoped_lock lock(m_mutex);
    const auto before = std::pair(m_status.state, m_status.attempt);
    change(m_status);
    m_status.wallSeconds = steadySeconds() - m_clockStart;
    m_changed = true;
    if (before != std::pair(m_status.state, m_status.attempt))
        writeStatus();
}

RunWriter::~RunWriter()
{
    const std::scoped_lock lock(m_mutex);
    try {
        if (m_changed)
            writeStatus();
    } catch (const Error &) {
        m_changed = false; // only figures are lost: a change of state was written at once
    }
}

void RunWriter::writeStatus()
{
    m_status.heartbeat = unixTime();
    writeJsonFile(folder().statusFile(), m_status.toJson());
    m_changed = false;
}

void RunWriter::beat(const std::stop_token &stop)
{
    constexpr int ticksPerBeat = 20;
    std::condition_variable_any sleeper;
    std::unique_lock lock(m_mutex);
    for (int tick = 1;
         !sleeper.wait_for(lock, stop, std::chrono::milliseconds(250), [&] { return stop.stop_requested(); }); ++tick) {
        try {
            if (m_changed || tick % ticksPerBeat == 0)
                writeStatus();
        } catch (const Error &) {
            m_changed = true; // tried again at the next tick; a lasting fault also fails the trainer's own next write
        }
    }
}

void RunWriter::log(const std::string &text) const
{
    appendToLog(folder(), text);
}

void appendToLog(const RunFolder &run, const std::string &text)
{
    const std::time_t now = std::time(nullptr);
    std::tm parts{};
    std::array<char, 32> stamp{};
    std::strftime(stamp.data(), stamp.size(), "%Y-%m-%d %H:%M:%S  ", localtime_r(&now, &parts));
    File(run.logFile(), File::Mode::Append).write(stamp.data() + text + '\n');
}

bool tryAppendToLog(const RunFolder &run, const std::string &text)
{
    try {
        appendToLog(run, text);
        return true;
    } catch (const Error &) {
        return false;
    }
}

void RunWriter::warn(const Message &text)
{
    if (std::ranges::count(status().warnings, text) > 0)
        return;
    log(filled("Warning: %1", text));
    update([&](RunStatus &status) { status.warnings.push_back(text); });
}

void RunWriter::addMetrics(const char *kind, int64_t step, const Json &figures)
{
    m_metrics.write(MetricsLine::write(kind, step, figures));
}

void RunWriter::syncMetrics()
{
    m_metrics.sync();
}

std::vector<std::string> RunWriter::rewindTo(int64_t step)
{
    std::string kept;
    std::vector<std::string> kinds;
    LineTailer tailer(folder().metricsFile());
    for (LineTailer::Update update; !(update = tailer.read()).lines.empty();) {
        for (const std::string &line : update.lines) {
            const auto metrics = MetricsLine::parse(line);
            // With no checkpoint to vouch for the data and settings, even the first evaluation is made again.
            if (!metrics || step == 0 || metrics->step > step)
                continue;
            kept += line + '\n';
            if (metrics->step == step)
                kinds.push_back(metrics->kind);
        }
    }
    removeCompletionsAfter(folder(), step);
    writeFileAtomically(folder().metricsFile(), kept);
    m_metrics = File(folder().metricsFile(), File::Mode::Append);
    update([step](RunStatus &status) {
        status.step = step;
        ++status.attempt;
    });
    return kinds;
}

bool RunWriter::isStopRequested() const
{
    std::error_code unreadable;
    return fs::exists(folder().stopFile(), unreadable);
}

bool RunWriter::isSaveRequested() const
{
    return fs::exists(folder().saveFile());
}

void RunWriter::endSaveRequest() const
{
    fs::remove(folder().saveFile());
}

void RunWriter::end(RunState state, const Message &message)
{
    const auto divergence = state == RunState::Finished ? findDivergence(RunHistory::read(folder())) : std::nullopt;
    tryAppendToLog(folder(), divergence ? message + ' ' + *divergence : message);
    std::error_code ignored;
    for (const fs::path &request : {folder().stopFile(), folder().profileRequestFile(), folder().saveFile()})
        fs::remove(request, ignored);
    try {
        update([&](RunStatus &status) {
            status.state = state;
            status.hasDiverged = divergence.has_value();
            status.error = state == RunState::Failed ? message : "";
            status.activity.clear();
            status.secondsLeft.reset();
        });
    } catch (const Error &) {
        if (state != RunState::Failed) // else the caller has the first fault to report
            throw;
    }
}

} // namespace luthier
