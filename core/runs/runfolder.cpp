#include "core/runs/runfolder.h"

#include "core/base/strings.h"
#include "core/base/system.h"

#include <algorithm>

namespace luthier {
namespace {

void dropMarker(const fs::path &path)
{
    fs::create_directories(path.parent_path());
    const File marker(path, File::Mode::Replace);
}

} // namespace

RunFolder::RunFolder(fs::path path)
    : m_path(std::move(path))
{
}

fs::path RunFolder::checkpoint(int64_t step) const
{
    const std::string digits = std::to_string(step);
    return checkpointsFolder() / ("step-" + std::string(6 - std::min<size_t>(6, digits.size()), '0') + digits);
}

fs::path RunFolder::completionsFile(int64_t step) const
{
    return m_path / "completions" / checkpoint(step).filename().concat(".jsonl");
}

bool RunFolder::exists() const
{
    std::error_code unreadable;
    return fs::is_regular_file(statusFile(), unreadable);
}

bool RunFolder::hasProcess() const
{
    return fs::exists(lockFile()) && File(lockFile(), File::Mode::Read).isLockedElsewhere();
}

RunStatus RunFolder::status() const
{
    const auto read = [this] {
        return interpretJson(statusFile(), [this] { return RunStatus::fromJson(readJsonFile(statusFile())); });
    };
    RunStatus status = read();
    if (!isActive(status.state) || hasProcess())
        return status;
    status = read(); // it may have ended properly since the first look
    if (isActive(status.state) && !hasProcess()) {
        status.state = RunState::Interrupted;
        status.activity.clear();
        status.secondsLeft.reset();
    }
    return status;
}

std::vector<int64_t> RunFolder::checkpointSteps() const
{
    std::vector<int64_t> steps;
    std::error_code absent;
    for (const fs::directory_entry &entry : fs::directory_iterator(checkpointsFolder(), absent)) {
        const std::string name = entry.path().filename();
        if (const auto step = name.starts_with("step-") ? parseInteger(name.substr(5)) : std::nullopt)
            steps.push_back(*step);
    }
    std::ranges::sort(steps);
    return steps;
}

bool RunFolder::isPinned(int64_t step) const
{
    return fs::exists(pinFile(step));
}

void RunFolder::requestStop() const
{
    dropMarker(stopFile());
}

void RunFolder::requestSave() const
{
    dropMarker(saveFile());
}

void RunFolder::setPinned(int64_t step, bool pinned) const
{
    requireCheckpoint(step);
    if (pinned)
        dropMarker(pinFile(step));
    else
        fs::remove(pinFile(step));
}

void RunFolder::requireCheckpoint(int64_t step) const
{
    const std::vector<int64_t> steps = checkpointSteps();
    if (steps.empty())
        throw badInput(tr("This run has no checkpoint yet."), m_path,
                       tr("Wait for one, or ask for one with \"luthier-cli save\"."));
    if (!std::ranges::binary_search(steps, step))
        throw badInput(tr("This run has no checkpoint at step %1.", step), m_path,
                       tr("Its steps are %1.", Json(steps).dump()));
}

fs::path runsFolder()
{
    return dataHome() / "runs";
}

std::optional<RunFolder> findRun(const std::string &reference)
{
    for (const fs::path &path : {absolutePath(reference), runsFolder() / reference}) {
        if (!reference.empty() && RunFolder(path).exists())
            return RunFolder(fs::canonical(path));
    }
    return std::nullopt;
}

RunFolder requireRun(const std::string &reference)
{
    if (auto run = findRun(reference))
        return *run;
    std::vector<std::string> names;
    for (const RunListing &listing : listRuns())
        names.push_back(listing.status.name);
    throw badInput(tr("There is no run with this name or folder."), reference,
                   names.empty()
                       ? tr("Start one with \"luthier-cli train\".")
                       : tr("Did you mean %1? \"luthier-cli runs\" lists them all.", nearest(reference, names)));
}

std::vector<RunListing> listRuns()
{
    std::vector<RunListing> listings;
    std::error_code absent;
    for (const fs::directory_entry &entry : fs::directory_iterator(runsFolder(), absent)) {
        const RunFolder run(fs::canonical(entry, absent));
        if (absent || !run.exists())
            continue;
        RunListing listing{.path = run.path(), .checkpoints = run.checkpointSteps()};
        try {
            listing.status = run.status();
        } catch (const Error &error) {
            listing.status = {.state = RunState::Failed, .error = error.what()};
        }
        listing.status.name = entry.path().filename(); // the name that finds it, should the folder have been renamed
        listings.push_back(std::move(listing));
    }
    std::ranges::sort(listings, std::greater(),
                      [](const RunListing &run) { return std::tie(run.status.created, run.status.name); });
    return listings;
}

} // namespace luthier
