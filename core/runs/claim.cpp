#include "core/runs/claim.h"

#include "core/base/json.h"
#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/base/units.h"
#include "core/base/utf8.h"
#include "core/runs/checkpoints.h"
#include "core/runs/identity.h"
#include "core/runs/lineage.h"
#include "core/runs/runstatus.h"

namespace luthier {
namespace {

/// Creating a folder or link fails if it exists, so two runs that start together cannot get one name.
fs::path reserveName(const std::string &wanted, const std::optional<fs::path> &out)
{
    fs::create_directories(runsFolder());
    if (out && fs::equivalent(out->parent_path(), runsFolder()))
        return *out;
    const std::vector<RunListing> runs = listRuns();
    for (int number = 1;; ++number) {
        fs::path entry = runsFolder() / (number == 1 ? wanted : filled("%1-%2", wanted, number));
        if (std::ranges::any_of(runs, [&](const RunListing &run) { return run.labels.name == entry.filename(); }))
            continue;
        std::error_code problem;
        if (out && fs::equivalent(entry, *out, problem)) // left by an earlier run in that folder
            return entry;
        if (out)
            fs::create_directory_symlink(*out, entry, problem);
        if (out ? !problem : fs::create_directory(entry, problem))
            return entry;
        if (problem && problem != std::errc::file_exists)
            throw fileError(problem.value(), entry);
    }
}

RunClaim lockRun(const RunFolder &folder)
{
    RunClaim claim{folder, File(folder.lockFile(), File::Mode::Append)};
    if (!claim.lock.tryLock())
        throw badInput(tr("This run is already running."), folder.path(),
                       tr("Stop it first, or follow it with \"luthier-cli logs --follow\"."));
    return claim;
}

} // namespace

std::string safeRunName(std::string_view name)
{
    std::string safe = utf8::repaired(name.substr(0, utf8::completeLength(name.substr(0, 120))));
    for (char &c : safe)
        c = static_cast<unsigned char>(c) < ' ' || c == '/' || c == '\\' || c == '@' ? '-' : c;
    safe.erase(0, safe.find_first_not_of(".- "));
    return safe.empty() ? "run" : safe;
}

void requireUnusedFolder(const fs::path &folder)
{
    if (utf8::findInvalid(folder.native()) != std::string::npos)
        throw badInput(tr("This path is not valid UTF-8, so a run could not record it."),
                       utf8::repaired(folder.native()), tr("Rename it, or choose another folder."));
    if (RunFolder(folder).exists())
        throw badInput(tr("This folder already holds a run, which is never overwritten."), folder,
                       tr("Choose another folder, or go on with \"luthier-cli resume\"."));
    if (fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder)))
        throw badInput(tr("This is not an empty folder."), folder, tr("Choose a new or empty one for the run."));
}

void requireStorableRecipe(const std::string &yaml)
{
    constexpr uint64_t maxBytes = mebibyte - 16384; // a run adds the values that it settles
    if (yaml.size() > maxBytes)
        throw badInput(
            tr("This recipe comes to %1, and the limit is %2.", formatBytes(yaml.size()), formatBytes(maxBytes)), {},
            tr("Shorten its lists, such as train.sample_prompts."));
}

RunClaim createRun(RunStatus status, const std::string &recipeYaml, const std::optional<fs::path> &out)
{
    requireStorableRecipe(recipeYaml);
    requireUnusedFolder(fs::weakly_canonical(out.value_or(runsFolder() / randomId())));
    if (out)
        fs::create_directories(*out);
    const fs::path entry = reserveName(safeRunName(status.name), out);
    RunClaim claim = lockRun(RunFolder(fs::canonical(entry)));
    const RunFolder &folder = claim.folder;
    if (folder.exists()) // another run came and went since the first look
        requireUnusedFolder(folder.path());

    status.name = entry.filename();
    status.heartbeat = unixTime();
    fs::create_directories(folder.stopFile().parent_path());
    fs::create_directories(folder.checkpointsFolder());
    christenRun(folder, status.name);
    noteChild(folder, status);
    writeFileAtomically(folder.recipeFile(), recipeYaml);
    writeJsonFile(folder.statusFile(), status.toJson());
    return claim;
}

RunClaim claimRun(const RunFolder &folder)
{
    folder.status(); // a newer format is refused before anything is touched
    for (const int64_t step : folder.checkpointSteps())
        refuseNewerCheckpoint(folder.checkpoint(step));
    RunClaim claim = lockRun(folder);
    fs::remove(folder.stopFile());
    for (const fs::path &file :
         {folder.statusFile(), folder.recipeFile(), folder.metricsFile(), folder.traceFile(), folder.identityFile()})
        removeDraftsOf(file);
    return claim;
}

std::optional<RunClaim> claimIfIdle(const RunFolder &folder)
{
    folder.refuseNewerFormat();
    RunClaim claim{folder, File(folder.lockFile(), File::Mode::Append)};
    return claim.lock.tryLock() ? std::optional(std::move(claim)) : std::nullopt;
}

RunClaim claimHelper(const RunFolder &run, const std::string &name)
{
    run.refuseNewerFormat();
    const RunFolder folder = run.helper(name);
    fs::create_directories(folder.path());
    RunClaim claim = lockRun(folder);
    fs::remove(folder.stopFile());
    fs::remove(folder.metricsFile());
    writeJsonFile(folder.statusFile(), RunStatus{.name = name, .created = run.status().created}.toJson());
    return claim;
}

RunClaim RunClaim::share() const
{
    return {folder, lock.duplicate()};
}

} // namespace luthier
