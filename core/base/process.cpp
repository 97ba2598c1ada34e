#include "core/base/process.h"

#include "core/base/disk.h"
#include "core/base/message.h"
#include "core/base/strings.h"
#include "core/base/system.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <fcntl.h>
#include <mutex>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <thread>
#include <tuple>
#include <unistd.h>
#include <utility>

namespace luthier {

namespace {

constexpr double tickSeconds = 0.05;
constexpr int handedOverDescriptor = 3;
static_assert(killedCode == 128 + SIGKILL);

std::mutex detachedMutex;
std::vector<pid_t> detachedChildren;

std::vector<std::string> environmentWith(const Variables &variables)
{
    std::vector<std::string> entries;
    for (char **entry = environ; *entry; ++entry) {
        if (const std::string text = *entry; !variables.contains(text.substr(0, text.find('='))))
            entries.push_back(text);
    }
    for (const auto &[name, value] : variables) {
        if (value)
            entries.push_back(name + '=' + *value);
    }
    return entries;
}

std::vector<char *> pointersTo(std::vector<std::string> &texts)
{
    std::vector<char *> pointers(texts.size() + 1);
    std::ranges::transform(texts, pointers.begin(), [](std::string &text) { return text.data(); });
    return pointers;
}

/// Its first end reads and its second writes. Writing to a socket, unlike a pipe, need not raise SIGPIPE.
std::pair<File, File> makeChannel(bool asSocket)
{
    std::array<int, 2> ends{};
    if ((asSocket ? ::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) : ::pipe2(ends.data(), O_CLOEXEC))
        != 0)
        throw fileError(errno, "pipe");
    return {File("pipe", ends[0]), File("pipe", ends[1])};
}

/// Waits until a child has closed its copy of `end` by becoming its program, or has sent the reason why not.
int startingProblem(const File &report, File end)
{
    end = File({}, -1);
    int problem = 0;
    while (::read(report.descriptor(), &problem, sizeof problem) < 0 && errno == EINTR) {
    }
    return problem;
}

} // namespace

Process::Process(const Launch &launch)
    : m_leadsGroup(launch.leadsGroup || !launch.log.empty())
{
    const std::optional<fs::path> program = findProgram(launch.words.at(0));
    if (!program)
        throw failure(tr("This program was not found."), launch.words[0], tr("Install it, or put it on PATH."));
    if (!launch.folder.empty() && !fs::is_directory(launch.folder))
        throw fileError(ENOENT, launch.folder);
    std::vector<std::string> words = launch.words;
    std::vector<std::string> entries = environmentWith(launch.variables);
    const std::vector<char *> arguments = pointersTo(words);
    const std::vector<char *> variables = pointersTo(entries);
    auto [inputEnd, input] = makeChannel(true);
    auto [output, outputEnd] = makeChannel(false);
    const bool isLogged = !launch.log.empty();
    auto [report, reportEnd] = makeChannel(false); // carries errno if the program cannot be started
    File errors = isLogged ? File(launch.log, File::Mode::Append) : File::temporary();

    const pid_t parent = ::getpid();
    m_pid = ::fork();
    if (m_pid < 0)
        throw fileError(errno, *program);
    if (m_pid == 0) { // posix_spawn() cannot tie a child's life to its parent's
        sigset_t none;
        sigemptyset(&none);
        ::sigprocmask(SIG_SETMASK, &none, nullptr);
        ::signal(SIGPIPE, SIG_DFL);
        ::prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (m_leadsGroup)
            ::setpgid(0, 0);
        ::dup2(inputEnd.descriptor(), STDIN_FILENO);
        ::dup2((isLogged ? errors : outputEnd).descriptor(), STDOUT_FILENO);
        ::dup2(errors.descriptor(), STDERR_FILENO);
        if (launch.handedOver)
            ::fcntl(::dup2(launch.handedOver->descriptor(), handedOverDescriptor), F_SETFD, 0);
        if (::getppid() == parent && (launch.folder.empty() || ::chdir(launch.folder.c_str()) == 0))
            ::execve(program->c_str(), arguments.data(), variables.data());
        const int problem = errno;
        std::ignore = ::write(reportEnd.descriptor(), &problem, sizeof problem);
        ::_exit(127);
    }
    if (const int problem = startingProblem(report, std::move(reportEnd))) {
        ::waitpid(m_pid, nullptr, 0);
        throw failure(tr("This program could not be started: %1.", std::generic_category().message(problem)), *program,
                      tr("If it is a script, check its #! line."));
    }
    if (isLogged)
        return;
    m_input = std::move(input);
    if (launch.watchesInput)
        m_inputEnd = std::move(inputEnd);
    m_output = std::move(output);
    m_errors = std::move(errors);
}

Process::~Process()
{
    signal(SIGKILL);
    while (!m_code && ::waitpid(m_pid, nullptr, 0) < 0 && errno == EINTR) {
    }
}

void Process::pump(double seconds, bool wantsToWrite)
{
    std::array watched{pollfd{m_output ? m_output->descriptor() : -1, POLLIN, 0},
                       pollfd{wantsToWrite ? m_input->descriptor() : -1, POLLOUT, 0}};
    if (::poll(watched.data(), watched.size(), static_cast<int>(seconds * 1000)) <= 0 || watched[0].revents == 0)
        return;
    std::array<char, 65536> block{};
    if (const ssize_t count = ::read(m_output->descriptor(), block.data(), block.size()); count > 0)
        m_unread.append(block.data(), count);
    else if (count == 0 || errno != EINTR)
        m_output.reset();
}

bool Process::write(std::string_view bytes, const StopCheck &stopRequested)
{
    while (m_input && !bytes.empty()) {
        throwIfStopped(stopRequested);
        const ssize_t count = ::send(m_input->descriptor(), bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
        if (count >= 0)
            bytes.remove_prefix(count);
        else if ((errno == EAGAIN || errno == EINTR) && !poll())
            pump(tickSeconds, true);
        else
            m_input.reset();
    }
    return m_input.has_value();
}

void Process::closeInput()
{
    m_input.reset();
}

bool Process::hasUnreadInput() const
{
    pollfd end{m_inputEnd.value().descriptor(), POLLIN, 0};
    return m_input && ::poll(&end, 1, 0) != 0;
}

std::optional<std::string> Process::read(double seconds)
{
    if (m_unread.empty() && m_output) {
        const bool hadEnded = poll().has_value(); // what it left running may hold the pipe open for ever
        pump(hadEnded ? 0 : seconds, false);
        if (hadEnded && m_unread.empty())
            m_output.reset();
    }
    return m_unread.empty() && !m_output ? std::nullopt : std::optional(std::exchange(m_unread, {}));
}

std::string Process::takeErrors()
{
    const std::string text = m_errors ? m_errors->readAt(m_errorsTaken, m_errors->size() - m_errorsTaken) : "";
    m_errorsTaken += text.size();
    return text;
}

std::string Process::lastErrors(uint64_t maxBytes) const
{
    return m_errors ? m_errors->readAt(m_errors->size() - std::min(m_errors->size(), maxBytes), maxBytes) : "";
}

std::optional<int> Process::poll()
{
    siginfo_t ending{};
    if (m_code || ::waitid(P_PID, m_pid, &ending, WEXITED | WNOHANG | WNOWAIT) != 0 || ending.si_pid == 0)
        return m_code;
    if (m_leadsGroup) // now, while the number of its group cannot be another's
        signal(SIGKILL);
    ::waitpid(m_pid, nullptr, 0);
    if (ending.si_code != CLD_EXITED)
        m_endingSignal = ending.si_status;
    return m_code = ending.si_status + (m_endingSignal ? 128 : 0);
}

int Process::wait(const StopCheck &stopRequested)
{
    while (!poll()) {
        throwIfStopped(stopRequested);
        pump(0.005, false);
    }
    return *m_code;
}

void Process::askToStop()
{
    signal(SIGTERM);
}

void Process::kill()
{
    signal(SIGKILL);
}

void Process::signal(int number)
{
    if (!m_code)
        ::kill(m_leadsGroup ? -m_pid : m_pid, number);
}

ProcessResult finish(Process &process, std::string_view input, const StopCheck &stopRequested)
{
    process.write(input, stopRequested);
    process.closeInput();
    ProcessResult result;
    while (const auto block = process.read(tickSeconds)) {
        throwIfStopped(stopRequested);
        result.output += *block;
    }
    result.code = process.wait(stopRequested);
    result.errors = trimmed(process.takeErrors());
    return result;
}

ProcessResult runProcess(const Launch &launch, std::string_view input, const StopCheck &stopRequested)
{
    Process process(launch);
    return finish(process, input, stopRequested);
}

void launchDetached(std::vector<std::string> words, const fs::path &log, const File *handedOver)
{
    reapDetached();
    const File errors(log, File::Mode::Append); // opened here, so that a failure names the log
    const std::vector<char *> arguments = pointersTo(words);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, errors.descriptor(), STDERR_FILENO);
    if (handedOver)
        posix_spawn_file_actions_adddup2(&actions, handedOver->descriptor(), handedOverDescriptor);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_addclosefrom_np(&actions, handedOverDescriptor + (handedOver ? 1 : 0));
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK);
    pid_t child = 0;
    const int problem = posix_spawn(&child, arguments[0], &actions, &attributes, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    if (problem != 0)
        throw fileError(problem, words[0]);
    const std::scoped_lock lock(detachedMutex);
    detachedChildren.push_back(child);
}

void reapDetached()
{
    const std::scoped_lock lock(detachedMutex);
    std::erase_if(detachedChildren, [](pid_t child) { return ::waitpid(child, nullptr, WNOHANG) != 0; });
}

File takeHandedOver(fs::path path)
{
    ::fcntl(handedOverDescriptor, F_SETFD, FD_CLOEXEC);
    return {std::move(path), handedOverDescriptor};
}

void replaceProcess(std::vector<std::string> words, const File *handedOver)
{
    if (handedOver)
        ::fcntl(::dup2(handedOver->descriptor(), handedOverDescriptor), F_SETFD, 0);
    ::execv(words.at(0).c_str(), pointersTo(words).data());
    throw fileError(errno, words[0]);
}

std::optional<fs::path> findProgram(const std::string &name)
{
    // Mail programs live in sbin, which few users have on their path.
    for (const std::string &folder : split(environment("PATH").value_or("/usr/bin:/bin") + ":/usr/sbin", ":")) {
        std::error_code unreadable;
        fs::path path = fs::absolute(contains(name, "/") ? fs::path(name) : fs::path(folder) / name);
        if (fs::is_regular_file(path, unreadable) && canExecute(path))
            return path;
    }
    return std::nullopt;
}

bool sleepUnless(const StopCheck &stopRequested, double seconds)
{
    for (const double end = steadySeconds() + seconds; !stopRequested || !stopRequested();) {
        if (steadySeconds() >= end)
            return false;
        std::this_thread::sleep_for(std::chrono::duration<double>(std::min(tickSeconds, end - steadySeconds())));
    }
    return true;
}

} // namespace luthier
