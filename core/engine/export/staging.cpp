#include "core/engine/export/staging.h"

#include "core/base/disk.h"
#include "core/base/newfile.h"
#include "core/base/units.h"

namespace luthier {
namespace {

constexpr const char *nameInside = ".export.part";

fs::path lockPathOf(const fs::path &staging)
{
    return staging.string() + ".lock";
}

File lockBeside(const fs::path &staging)
{
    fs::create_directories(staging.parent_path());
    return {lockPathOf(staging), File::Mode::Append};
}

} // namespace

void requireVacant(const fs::path &out)
{
    if (isTaken(out) && (out.extension() == ".gguf" || !isEmptyFolder(out, {nameInside, lockPathOf(nameInside)})))
        throw badInput(tr("There is something here already."), out, tr("Choose a new or empty folder."));
}

Staging::Staging(const fs::path &out)
    : m_out(out)
    , m_path(pathFor(out))
    , m_lock(lockBeside(m_path))
{
    if (!m_lock.tryLock() || m_lock.wasReplaced())
        throw badInput(tr("Another export is being written here."), out, tr("Wait for it, or choose another place."));
    try {
        fs::remove_all(m_path);
        fs::create_directory(m_path);
    } catch (...) {
        clear();
        throw;
    }
}

fs::path Staging::pathFor(const fs::path &out)
{
    return fs::is_directory(out) ? out / nameInside : out.parent_path() / ('.' + out.filename().string() + ".part");
}

void Staging::requireRoom(uint64_t bytes) const
{
    if (const uint64_t free = fs::space(m_path).available; bytes > free)
        throw failure(tr("The disk is too full: the export needs %1, and %2 are free. It is mounted at %3.",
                         formatBytes(bytes), formatBytes(free), mountPointOf(m_path)),
                      m_path.parent_path(), tr("Free some space, or choose another disk."));
}

void Staging::publishFolder() const
{
    requireVacant(m_out); // it has been a while
    fs::is_directory(m_out) ? moveContents(m_path, m_out) : renameToNew(m_path, m_out);
}

std::vector<fs::path> Staging::publishFile(const std::optional<std::string> &companion) const
{
    fs::path modelfile = m_out.parent_path() / "Modelfile";
    for (int copy = 1; isTaken(modelfile); ++copy)
        modelfile.replace_filename(filled("%1%2.Modelfile", m_out.stem(), copy == 1 ? "" : filled("-%1", copy)));
    std::vector<fs::path> moved;
    const auto move = [&](const fs::path &name, const fs::path &target) {
        renameToNew(m_path / name, target);
        moved.insert(moved.begin(), target);
    };
    try {
        move("Modelfile", modelfile);
        if (companion)
            move(*companion, m_out.parent_path() / *companion);
        move(m_out.filename(), m_out);
    } catch (const Error &) { // even a rename may need room
        std::error_code ignored;
        for (const fs::path &file : moved)
            fs::remove(file, ignored);
        throw;
    }
    return moved;
}

void Staging::clear() const
{
    std::error_code ignored;
    fs::remove_all(m_path, ignored);
    fs::remove(m_lock.path(), ignored);
}

} // namespace luthier
