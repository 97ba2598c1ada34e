#include "core/base/error.h"

#include <cerrno>
#include <system_error>

namespace luthier {
namespace {

Error outOfMemory()
{
    return failure(tr("Memory ran out."), {},
                   tr("Close other programs, lower train.micro_batch_tokens or data.max_length, or use a smaller "
                      "model."));
}

} // namespace

Error::Error(Kind kind, std::string problem, std::string where, std::string next)
    : m_kind(kind)
    , m_problem(std::move(problem))
    , m_where(std::move(where))
    , m_next(std::move(next))
    , m_message((m_where.empty() ? "" : m_where + ": ") + m_problem + (m_next.empty() ? "" : " " + m_next))
{
}

Error badInput(std::string problem, std::string where, std::string next)
{
    return {Error::Kind::BadInput, std::move(problem), std::move(where), std::move(next)};
}

Error failure(std::string problem, std::string where, std::string next)
{
    return {Error::Kind::Failure, std::move(problem), std::move(where), std::move(next)};
}

Error fileError(int errorNumber, const std::filesystem::path &path)
{
    switch (errorNumber) {
    case ENOENT:
    case ENOTDIR:
        return badInput(tr("There is no such file or folder."), path, tr("Check the path."));
    case EISDIR:
        return badInput(tr("This is a folder, not a file."), path, tr("Give the path of a file."));
    case ENOSPC:
    case EDQUOT:
        return failure(tr("The disk is full."), path, tr("Free some space on that disk, then try again."));
    case EACCES:
    case EPERM:
    case EROFS:
        return failure(tr("Permission was denied."), path, tr("Change the permissions, or choose another place."));
    default:
        return failure(std::generic_category().message(errorNumber) + ".", path, tr("Check the path and its disk."));
    }
}

Error currentError()
{
    try {
        throw;
    } catch (const Error &error) {
        return error;
    } catch (const Cancelled &) {
        return failure(tr("The work was stopped."), {}, {});
    } catch (const std::filesystem::filesystem_error &error) {
        return fileError(error.code().value(), error.path1());
    } catch (const std::bad_alloc &) {
        return outOfMemory();
    } catch (const std::exception &error) {
        // LibTorch follows its first line with a stack trace, and has no portable type for running out of memory.
        const std::string_view text = error.what();
        if (text.find("out of memory") != text.npos || text.find("can't allocate memory") != text.npos)
            return outOfMemory();
        return failure(tr("Something unexpected went wrong: %1", text.substr(0, text.find('\n'))), {},
                       tr("Please report this as a bug."));
    }
}

} // namespace luthier
