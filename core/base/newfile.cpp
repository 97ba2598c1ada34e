#include "core/base/newfile.h"

#include "core/base/disk.h"
#include "core/base/system.h"

#include <algorithm>

namespace luthier {

bool isTaken(const fs::path &path)
{
    std::error_code absent;
    return fs::exists(fs::symlink_status(path, absent));
}

void requireNewFile(const fs::path &path)
{
    const fs::path folder = fs::absolute(path).parent_path();
    if (isTaken(path) || !fs::is_directory(folder))
        throw badInput(tr("This file exists already, or its folder does not."), path,
                       tr("Give a new file in an existing folder."));
    if (!canWrite(folder))
        throw fileError(errno, path);
}

void renameToNew(const fs::path &from, const fs::path &to)
{
    if (isTaken(to))
        throw badInput(tr("There is something here already."), to, tr("Give a new name."));
    commitRename(from, to);
}

void writeNewFile(const fs::path &path, std::string_view bytes)
{
    if (!isTaken(path))
        return writeFileAtomically(path, bytes);
    const fs::path beside = path.parent_path() / filled("%1-%2%3", path.stem(), randomId(), path.extension());
    writeFileAtomically(beside, bytes);
    throw failure(tr("There is something here already."), path, tr("The result is in %1.", beside));
}

bool isEmptyFolder(const fs::path &path, const std::vector<fs::path> &ignoredNames)
{
    return fs::is_directory(path) && std::ranges::all_of(fs::directory_iterator(path), [&](const auto &entry) {
               const fs::path name = entry.path().filename();
               return name == "lost+found" || std::ranges::count(ignoredNames, name) > 0;
           });
}

void moveContents(const fs::path &from, const fs::path &to)
{
    std::vector<fs::path> names;
    for (const fs::directory_entry &entry : fs::directory_iterator(from))
        names.push_back(entry.path().filename());
    std::ranges::partition(names, [](const fs::path &name) {
        return name != "config.json" && name != "adapter_config.json" && name.extension() != ".gguf";
    });
    for (size_t moved = 0; moved < names.size(); ++moved) {
        try {
            renameToNew(from / names[moved], to / names[moved]);
        } catch (const Error &) { // even a rename may need room
            std::error_code ignored;
            while (moved-- > 0)
                fs::rename(to / names[moved], from / names[moved], ignored);
            throw;
        }
    }
}

} // namespace luthier
