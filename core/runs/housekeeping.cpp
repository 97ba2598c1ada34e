#include "core/runs/housekeeping.h"

#include "core/base/json.h"
#include "core/base/strings.h"
#include "core/base/trash.h"
#include "core/runs/claim.h"
#include "core/runs/identity.h"
#include "core/runs/lineage.h"
#include "core/runs/runstatus.h"

#include <string>

namespace luthier {

void relabelRun(const RunFolder &run, const RunLabels &labels)
{
    run.refuseNewerFormat();
    if (!labels.name.empty() && labels.name != run.labels().name) {
        if (safeRunName(labels.name) != labels.name)
            throw badInput(
                tr("A run cannot be called %1.", inQuotes(labels.name)), {},
                tr("Use up to 120 characters without / or @, such as %1.", inQuotes(safeRunName(labels.name))));
        for (const RunListing &other : listRuns()) {
            std::error_code absent;
            if (other.path != run.path()
                && (other.status.name == labels.name || fs::equivalent(other.path, runsFolder() / labels.name, absent)))
                throw badInput(tr("Another run is, or was, called %1.", inQuotes(labels.name)), {},
                               tr("Choose another name."));
        }
    }
    writeJsonFile(run.labelsFile(), labels.toJson());
}

uint64_t diskBytesOf(const RunFolder &run)
{
    uint64_t bytes = 0;
    std::error_code gone; // the trainer may be deleting checkpoints
    for (fs::recursive_directory_iterator file(run.path(), gone), end; !gone && file != end; file.increment(gone)) {
        std::error_code notAFile;
        if (const uint64_t size = file->file_size(notAFile); !notAFile)
            bytes += size;
    }
    return bytes;
}

std::vector<std::string> lostChildrenOf(const RunFolder &run)
{
    std::vector<std::string> names;
    for (const ChildRun &child : childrenOf(run)) {
        if (child.isLost)
            names.push_back(child.name);
    }
    return names;
}

void trashRun(const RunFolder &run, LostChildren lost)
{
    if (run.hasProcess() || run.status().state == RunState::Stale)
        throw badInput(tr("This run is going on."), run.path(), tr("Stop it first."));
    const RunClaim nobodyResumesIt = claimRun(run);
    for (const ChildRun &child : childrenOf(run)) {
        if (!child.isLost)
            throw badInput(tr("Its step %1 is the start of %2.", child.step, child.name), run.path(),
                           tr("Delete that first."));
        if (lost == LostChildren::Protect)
            throw badInput(tr("Its step %1 is the start of %2, which was in %3 and has been moved or removed.",
                              child.step, child.name, child.folder),
                           run.path(), tr("Delete that first. If it is gone for good, pass --force."));
    }
    const std::vector<std::string> names = namesOf(run);
    const std::string id = RunIdentity::of(run).id;
    const std::string model = run.status().model;
    if (fs::exists(run.jobFile()))
        fs::remove(secretsFile(valueOr<std::string>(readJsonFile(run.jobFile()), "id", {})));
    moveToTrash(run.path());
    std::ranges::for_each(names, forgetName);
    forgetChild(id, model);
}

} // namespace luthier
