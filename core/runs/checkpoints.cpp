#include "core/runs/checkpoints.h"

#include "core/base/checksum/checksum.h"
#include "core/base/error.h"
#include "core/base/json.h"
#include "core/base/message.h"
#include "core/base/strings.h"
#include "core/base/units.h"

#include <future>
#include <map>
#include <ranges>

namespace luthier {
namespace {

Json describeFile(const fs::path &path)
{
    const File file(path, File::Mode::Read);
    Checksum checksum;
    uint64_t bytes = 0;
    file.readBlocks([&](std::string_view block) {
        checksum.add(block);
        bytes += block.size();
        if (bytes % (64 * mebibyte) == 0)
            file.release();
    });
    return {{"bytes", bytes}, {"sha256", checksum.finish()}};
}

std::vector<std::string> namesIn(const Json &files)
{
    if (!files.is_object() || files.empty())
        throw badInput(tr("It names no file."), {}, {});
    std::vector<std::string> names;
    for (const auto &file : files.items()) {
        if (file.key().empty() || file.key().starts_with('/') || contains(file.key(), ".."))
            throw badInput(tr("It names the file %1, which lies outside it.", inQuotes(file.key())), {}, {});
        names.push_back(file.key());
    }
    return names;
}

Error newerCheckpoint(const std::string &where)
{
    return badInput(tr("This checkpoint is from a newer Luthier."), where, tr("Use that version."));
}

} // namespace

void refuseNewerCheckpoint(const fs::path &checkpoint)
{
    if (hasNewerFormat(checkpoint / manifestFile))
        throw newerCheckpoint(checkpoint);
}

void writeCheckpoint(const RunFolder &run, int64_t step, const std::function<void(const fs::path &)> &fill)
{
    const fs::path draft = run.checkpointsFolder() / ".unfinished";
    fs::remove_all(draft);
    fs::create_directories(draft);
    try {
        fill(draft);
        std::map<std::string, std::future<Json>> descriptions; // by name, as each file system has its own order
        for (const fs::directory_entry &entry : fs::recursive_directory_iterator(draft)) {
            if (entry.is_regular_file())
                descriptions[entry.path().lexically_relative(draft)] =
                    std::async(entry.file_size() > 16 * mebibyte ? std::launch::async : std::launch::deferred,
                               describeFile, entry.path());
        }
        Json files = Json::object();
        for (auto &[name, description] : descriptions)
            files[name] = description.get();
        writeJsonFile(draft / manifestFile, {{"format", runFormat}, {"step", step}, {"files", files}});
        commitRename(draft, run.checkpoint(step));
    } catch (...) {
        std::error_code ignored; // on a full disk, this gives back room to record the failure
        fs::remove_all(draft, ignored);
        throw;
    }
}

std::optional<std::string> findDamage(const fs::path &checkpoint)
{
    return findDamage(checkpoint, [&](const std::string &name, const std::string &sha256) {
        return fs::is_regular_file(checkpoint / name) && Checksum().addFile(checkpoint / name).finish() == sha256;
    });
}

std::optional<std::string>
findDamage(const fs::path &checkpoint,
           const std::function<bool(const std::string &name, const std::string &sha256)> &isIntact)
{
    refuseNewerCheckpoint(checkpoint);
    try {
        return interpretJson(checkpoint / manifestFile, [&]() -> std::optional<std::string> {
            const Json files = readJsonFile(checkpoint / manifestFile).at("files");
            for (const std::string &name : namesIn(files)) {
                if (!isIntact(name, files.at(name).at("sha256")))
                    return tr("%1 is missing or has changed", name);
            }
            return std::nullopt;
        });
    } catch (const Error &error) {
        if (error.kind() != Error::Kind::BadInput) // a disk that fails to read proves nothing about the files
            throw;
        return tr("its manifest is missing or unreadable");
    }
}

std::optional<File> holdCheckpoint(const fs::path &checkpoint)
{
    try {
        File manifest(checkpoint / manifestFile, File::Mode::Read);
        const bool isHeld = manifest.tryFlock(File::Sharing::Shared) && !manifest.wasReplaced();
        return isHeld ? std::optional(std::move(manifest)) : std::nullopt;
    } catch (const Error &) {
        if (std::error_code unreadable; fs::exists(checkpoint / manifestFile, unreadable) || unreadable)
            throw;
        return std::nullopt;
    }
}

bool moveUnlessHeld(const fs::path &checkpoint, const fs::path &target)
{
    const File manifest(checkpoint / manifestFile, File::Mode::Append); // NFS locks only what is open for writing
    if (!manifest.tryFlock(File::Sharing::Exclusive))
        return false;
    fs::rename(checkpoint, target);
    return true;
}

int64_t findResumeStep(const RunFolder &run, const NoticeSink &notice)
{
    const std::vector<int64_t> steps = run.checkpointSteps();
    for (const int64_t step : std::views::reverse(steps)) {
        const auto damage = findDamage(run.checkpoint(step));
        if (!damage)
            return step;
        fs::path aside = run.checkpointsFolder() / ("damaged-" + run.checkpoint(step).filename().string());
        while (fs::exists(aside))
            aside += "-again";
        fs::rename(run.checkpoint(step), aside);
        notice(tr("The checkpoint of step %1 is damaged: %2. It is now %3, and the one before it is used.", step,
                  *damage, aside));
    }
    return 0;
}

std::vector<std::string> filesInManifest(const std::string &manifest)
{
    return interpretJson(manifestFile, [&] {
        const Json json = parseJson(manifest);
        if (valueOr<int64_t>(json, "format", runFormat) > runFormat)
            throw newerCheckpoint({});
        return namesIn(json.at("files"));
    });
}

void adoptCheckpoint(const RunFolder &run, int64_t step, const std::string &manifest,
                     const std::function<void(const std::string &name, const fs::path &target)> &bring)
{
    // Named after its contents, so that what an earlier attempt brought is of use.
    const fs::path draft = run.checkpointsFolder() / (".coming-" + Checksum().add(manifest).finish().substr(0, 16));
    for (const std::string &name : filesInManifest(manifest)) {
        fs::create_directories((draft / name).parent_path());
        bring(name, draft / name);
    }
    writeFileAtomically(draft / manifestFile, manifest);
    if (const auto damage = findDamage(draft)) {
        fs::remove_all(draft);
        throw badInput(tr("The checkpoint of step %1 arrived damaged: %2.", step, *damage), run.path(),
                       tr("Try again."));
    }
    fs::remove_all(run.checkpoint(step));
    commitRename(draft, run.checkpoint(step));
}

} // namespace luthier
