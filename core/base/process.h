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
    bool leadsGroup = false;   ///< even without a log, so that Ctrl+C does not reach it and its children end with it
    bool watchesInput = false; ///< for Process::hasUnreadInput()
};

/// What Process::poll() gives for one that was killed outright.
constexpr int killedCode = 128 + 9;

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
    /// Whether some of what was written still waits for it. It needs Launch::watchesInput.
    bool hasUnreadInput() const;

    /// What it has written, after waiting up to `seconds` for some; nothing at the end of its output.
    std::optional<std::string> read(double seconds);
    /// What it has written to standard error since the last call.
    std::string takeErrors();
    /// The end of all that it has written there, which may start inside a character.
    std::string lastErrors(uint64_t maxBytes) const;

    /// Once it has ended: its exit code, or 128 and the signal's number.
    std::optional<int> poll();
    int wait(const StopCheck &stopRequested = {});
    /// The signal that ended it, once poll() has seen that.
    std::optional<int> endingSignal() const { return m_endingSignal; }

    /// These reach its whole group, if it leads one.
    void askToStop();
    void kill();
    void signal(int number);

private:
    void pump(double seconds, bool wantsToWrite);

    int m_pid = 0;
    bool m_leadsGroup;
    std::optional<int> m_code;
    std::optional<int> m_endingSignal;
    std::optional<File> m_input;
    std::optional<File> m_inputEnd; ///< the child's end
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

/// Starts a program that outlives this one and its terminal. It reads nothing, its errors are appended to `log`, and
/// of this process's files it has only `handedOver`.
void launchDetached(std::vector<std::string> words, const fs::path &log, const File *handedOver = nullptr);
/// Lets the system forget those of them that have ended.
void reapDetached();
/// In a process that was handed a file: that file, which its own children then do not inherit.
File takeHandedOver(fs::path path);

/// Goes on as another program, with the same number and standard streams, and with `handedOver` as its descriptor 3.
/// The first word is its path.
[[noreturn]] void replaceProcess(std::vector<std::string> words, const File *handedOver = nullptr);

std::optional<fs::path> findProgram(const std::string &name);

/// Returns early if `stopRequested`, and says whether it did.
bool sleepUnless(const StopCheck &stopRequested, double seconds);

} // namespace luthier
