#include "core/base/system.h"

#include "core/base/error.h"
#include "core/base/message.h"

#include <cerrno>
#include <chrono>
#include <cstdlib>
#include <fstream>
#include <random>
#include <sys/stat.h>
#include <unistd.h>

namespace luthier {
namespace {

fs::path homeFolder(const char *xdgVariable, std::string_view xdgDefault)
{
    if (const auto home = environment("LUTHIER_HOME"))
        return absolutePath(*home);
    return absolutePath(environment(xdgVariable).value_or(std::string(xdgDefault))) / "luthier";
}

fs::path installationFolder()
{
    return fs::read_symlink("/proc/self/exe").parent_path().parent_path();
}

template <typename Clock>
double secondsOn()
{
    return std::chrono::duration<double>(Clock::now().time_since_epoch()).count();
}

} // namespace

const char *version()
{
    return LUTHIER_VERSION;
}

std::optional<std::string> environment(const char *name)
{
    const char *value = std::getenv(name);
    return value && *value ? std::optional<std::string>(value) : std::nullopt;
}

void setVariable(const std::string &name, const std::optional<std::string> &value)
{
    if (value)
        ::setenv(name.c_str(), value->c_str(), 1);
    else
        ::unsetenv(name.c_str());
}

fs::path expandHome(std::string_view path)
{
    const auto home = environment("HOME");
    if (home && (path == "~" || path.starts_with("~/")))
        return *home + std::string(path.substr(1));
    return path;
}

fs::path absolutePath(std::string_view path, const fs::path &base)
{
    constexpr size_t longestPath = 4096;
    if (path.size() > longestPath) // no file has it, and tidying takes quadratic time
        return fs::absolute(base / path);
    fs::path result;
    for (const fs::path &part : fs::absolute(base / expandHome(path))) {
        // ".." after a link leads to the parent of the link's target, so it cannot simply cancel a name.
        std::error_code ignored;
        if (part == "..")
            result = (fs::is_symlink(result, ignored) ? fs::weakly_canonical(result, ignored) : result).parent_path();
        else if (part != "." && !part.empty())
            result /= part;
    }
    return result;
}

fs::path dataHome()
{
    return homeFolder("XDG_DATA_HOME", "~/.local/share");
}

fs::path configHome()
{
    return homeFolder("XDG_CONFIG_HOME", "~/.config");
}

fs::path cliProgram()
{
    return installationFolder() / "bin/luthier-cli";
}

fs::path resourceFolder()
{
    return installationFolder() / "share/luthier";
}

fs::path privateFolder()
{
    const fs::path folder = filled("%1/luthier-%2", environment("XDG_RUNTIME_DIR").value_or("/tmp"), ::getuid());
    if (::mkdir(folder.c_str(), 0700) != 0 && errno != EEXIST)
        throw fileError(errno, folder);
    struct stat status{};
    if (::lstat(folder.c_str(), &status) != 0 || !S_ISDIR(status.st_mode) || status.st_uid != ::getuid()
        || (status.st_mode & 077) != 0)
        throw failure(tr("This folder is not yours alone."), folder, tr("Delete it, or set XDG_RUNTIME_DIR."));
    return folder;
}

int64_t processId()
{
    return ::getpid();
}

std::string randomId()
{
    std::random_device device;
    std::string id(16, '0'); // not by std::format, which the compilers of many GPU hosts lack
    for (char &digit : id)
        digit = "0123456789abcdef"[device() % 16];
    return id;
}

double unixTime()
{
    return secondsOn<std::chrono::system_clock>();
}

double steadySeconds()
{
    return secondsOn<std::chrono::steady_clock>();
}

std::optional<uint64_t> peakResidentBytes()
{
    // Not getrusage(): its peak is inherited from the process that started this one.
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word;) {
        uint64_t kibibytes = 0;
        if (word == "VmHWM:" && status >> kibibytes)
            return kibibytes * 1024;
    }
    return std::nullopt;
}

} // namespace luthier
