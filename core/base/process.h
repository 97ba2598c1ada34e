#pragma once

#include "core/base/error.h"
#include "core/base/file.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace luthier {

/// Values for environment variables. Nothing unsets one.
using Variables = std::map<std::string, std::optional<std::string>>;

struct Launch {
    std::vector<std::string> words; ///< the first is looked up on PATH
    Variables variables;
    fs::path folder;
    /// If given, both of its output streams are appended here, it reads nothing, and it leads a process group.
    fs::path log;
    const File *handedOver = nullptr; ///< becomes its descriptor 3
};

/// A child process. It is killed with this object, and with the thread that started it.
class Process
{
public:
    explicit Process(const Launch &launch);
    Process(const Process &) = delete;
    Process &operator=(const Process &) = delete;
    ~Process();

    /// Returns false if it no longer reads.
    bool write(std::string_view bytes, const StopCheck &stopRequested = {});
    void closeInput();

    /// What it has written, after waiting up to `seconds` for some; nothing at the end of its output.
    std::optional<std::string> read(double seconds);
    /// What it has written to standard error since the last call.
    std::string takeErrors();

    /// Once it has ended: its exit code, or 128 and the signal's number.
    std::optional<int> poll();
    int wait(const StopCheck &stopRequested = {});
    /// Reaches its whole group, if it leads one.
    void signal(int number);

private:
    void pump(double seconds, bool wantsToWrite);

    int m_pid = 0;
    bool m_leadsGroup;
    std::optional<int> m_code;
    std::optional<File> m_input;
    std::optional<File> m_output;
    std::optional<File> m_errors;
    uint64_t m_errorsTaken = 0;
    std::string m_unread;
};

struct ProcessResult {
    int code = 0;
    std::string output;
    std::string errors;
};

/// Gives it `input`, and waits for its end.
ProcessResult finish(Process &process, std::string_view input = {}, const StopCheck &stopRequested = {});
ProcessResult runProcess(const Launch &launch, std::string_view input = {}, const StopCheck &stopRequested = {});

std::optional<fs::path> findProgram(const std::string &name);

/// Returns early if `stopRequested`, and says whether it did.
bool sleepUnless(const StopCheck &stopRequested, double seconds);

} // namespace luthier
