#include "core/runs/lineage.h"

#include "core/base/disk.h"
#include "core/runs/claim.h"
#include "core/runs/identity.h"
#include "core/runs/queue.h"

#include <algorithm>

namespace luthier {

namespace {

fs::path noteFile(const RunFolder &parent, const std::string &id)
{
    return parent.childrenFolder() / (safeRunName(id) + ".json");
}

ChildRun readNote(const fs::path &file, const std::vector<RunListing> &runs)
{
    ChildRun child = interpretJson(file, [&]() -> ChildRun {
        const Json note = readJsonFile(file);
        return {note.at("step"), note.at("name"), note.at("folder").get<std::string>()};
    });
    const auto isIt = [&](const fs::path &folder) { return RunIdentity::of(RunFolder(folder)).id == file.stem(); };
    if (isIt(child.folder))
        return child;
    const auto moved = std::ranges::find_if(runs, isIt, &RunListing::path);
    child.isLost = moved == runs.end();
    child.folder = child.isLost ? child.folder : moved->path;
    return child;
}

} // namespace

void noteChild(const RunFolder &child, const RunStatus &status)
{
    const std::optional<RunFolder> parent = runHolding(status.model);
    const auto step = stepOfCheckpoint(status.model);
    if (!parent || !step || !canWrite(parent->path()) || hasNewerFormat(parent->statusFile()))
        return;
    fs::create_directories(parent->childrenFolder());
    writeJsonFile(noteFile(*parent, RunIdentity::of(child).id),
                  {{"step", *step}, {"name", status.name}, {"folder", child.path().string()}});
}

void forgetChild(const std::string &id, const std::string &model)
{
    std::error_code readOnly;
    if (const std::optional<RunFolder> parent = runHolding(model))
        fs::remove(noteFile(*parent, id), readOnly);
    for (const RunListing &run : listRuns()) // the parent may have been moved
        fs::remove(noteFile(RunFolder(run.path), id), readOnly);
}

std::vector<ChildRun> childrenOf(const RunFolder &run)
{
    std::vector<ChildRun> children;
    std::error_code absent;
    const auto add = [&](const fs::path &model, const std::string &name, const fs::path &folder) {
        if (const auto step = stepOfCheckpoint(model); step && fs::equivalent(model, run.checkpoint(*step), absent))
            children.push_back({*step, name, folder});
    };
    const std::vector<RunListing> runs = listRuns();
    for (const RunListing &other : runs)
        add(other.status.model, other.status.name, other.path);
    for (const QueueEntry &entry : Queue::read().entries) {
        if (entry.run.empty())
            add(entry.model, entry.name, {});
    }
    for (const fs::directory_entry &file : fs::directory_iterator(run.childrenFolder(), absent)) {
        if (file.path().extension() != ".json")
            continue;
        const ChildRun child = readNote(file, runs);
        if (child.isLost || std::ranges::count(children, child.folder, &ChildRun::folder) == 0)
            children.push_back(child);
    }
    return children;
}

} // namespace luthier
