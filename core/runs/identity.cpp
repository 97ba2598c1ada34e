#include "core/runs/identity.h"

#include "core/base/disk.h"
#include "core/base/strings.h"
#include "core/base/system.h"

#include <fstream>

namespace luthier {

namespace {

fs::path namesFolder()
{
    return dataHome() / "names";
}

std::string idOfName(const std::string &name)
{
    std::string id;
    std::ifstream(namesFolder() / name) >> id;
    return id;
}

/// A run whose own files are damaged must still be listed, so that it can be looked at and deleted.
std::optional<std::string> textIn(const fs::path &file, const char *key)
{
    try {
        const Json value = readJsonFile(file).value(key, Json());
        return value.is_string() ? std::optional(value.get<std::string>()) : std::nullopt;
    } catch (const Error &) {
        return std::nullopt;
    }
}

} // namespace

RunIdentity RunIdentity::of(const RunFolder &run)
{
    return {textIn(run.identityFile(), "id").value_or(""), textIn(run.identityFile(), "folder").value_or("")};
}

void RunIdentity::write(const RunFolder &run) const
{
    writeJsonFile(run.identityFile(), {{"id", id}, {"folder", folder.string()}});
}

void christenRun(const RunFolder &run, const std::string &name)
{
    const RunIdentity identity{randomId(), run.path()};
    identity.write(run);
    fs::create_directories(namesFolder());
    writeFileAtomically(namesFolder() / name, identity.id);
}

bool isStaleName(const std::string &name)
{
    const RunFolder run(runsFolder() / name);
    if (std::error_code absent; name.empty() || contains(name, "/") || !fs::is_symlink(run.path(), absent))
        return false;
    if (!run.exists())
        return true;
    const std::string id = idOfName(name);
    // Without an id, there is the name that the run was made with, which renaming it leaves alone.
    return id.empty() ? textIn(run.statusFile(), "name").value_or(name) != name : id != RunIdentity::of(run).id;
}

void refuseStaleName(const std::string &name)
{
    if (isStaleName(name))
        throw badInput(tr("This run was in %1, and has been moved or removed.", fs::read_symlink(runsFolder() / name)),
                       name, tr("Give the folder that it is in now."));
}

void followMovedRun(const RunFolder &run)
{
    const std::string name = textIn(run.statusFile(), "name").value_or("");
    const std::string id = RunIdentity::of(run).id;
    const fs::path entry = runsFolder() / name;
    std::error_code readOnly;
    if (id.empty() || contains(name, "/") || idOfName(name) != id || (isThere(entry) && !isStaleName(name))
        || fs::equivalent(run.path().parent_path(), runsFolder(), readOnly))
        return;
    fs::remove(entry, readOnly);
    fs::create_directory_symlink(run.path(), entry, readOnly);
}

std::vector<std::string> namesOf(const RunFolder &run)
{
    std::vector<std::string> names;
    std::error_code absent;
    for (const fs::directory_entry &entry : fs::directory_iterator(runsFolder(), absent)) {
        if (fs::equivalent(entry, run.path(), absent) && !isStaleName(entry.path().filename()))
            names.push_back(entry.path().filename());
    }
    return names;
}

void forgetName(const std::string &name)
{
    if (fs::is_symlink(runsFolder() / name))
        fs::remove(runsFolder() / name);
    fs::remove(namesFolder() / name);
}

} // namespace luthier
