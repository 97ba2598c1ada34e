#include "core/base/process.h"

#include "core/base/message.h"
#include "core/base/strings.h"
#include "core/base/system.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>
#include <utility>

namespace luthier {

namespace {

constexpr double tickSeconds = 0.05;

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

} // namespace

Process::Process(const Launch &launch)
    : m_leadsGroup(!launch.log.empty())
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
    File errors = m_leadsGroup ? File(launch.log, File::Mode::Append) : File::temporary();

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
        ::dup2((m_leadsGroup ? errors : outputEnd).descriptor(), STDOUT_FILENO);
        ::dup2(errors.descriptor(), STDERR_FILENO);
        if (launch.handedOver)
            ::fcntl(::dup2(launch.handedOver->descriptor(), 3), F_SETFD, 0);
        if (::getppid() == parent && (launch.folder.empty() || ::chdir(launch.folder.c_str()) == 0))
            ::execve(program->c_str(), arguments.data(), variables.data());
        ::_exit(127);
    }
    if (m_leadsGroup) {
        ::setpgid(m_pid, m_pid);
        return;
    }
    m_input = std::move(input);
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

std::optional<int> Process::poll()
{
    siginfo_t ending{};
    if (m_code || ::waitid(P_PID, m_pid, &ending, WEXITED | WNOHANG | WNOWAIT) != 0 || ending.si_pid == 0)
        return m_code;
    if (m_leadsGroup) // now, while the number of its group cannot be another's
        signal(SIGKILL);
    ::waitpid(m_pid, nullptr, 0);
    return m_code = ending.si_status + (ending.si_code == CLD_EXITED ? 0 : 128);
}

int Process::wait(const StopCheck &stopRequested)
{
    while (!poll()) {
        throwIfStopped(stopRequested);
        pump(0.005, false);
    }
    return *m_code;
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

std::optional<fs::path> findProgram(const std::string &name)
{
    // Mail programs live in sbin, which few users have on their path.
    for (const std::string &folder : split(environment("PATH").value_or("/usr/bin:/bin") + ":/usr/sbin", ":")) {
        std::error_code unreadable;
        fs::path path = fs::absolute(contains(name, "/") ? fs::path(name) : fs::path(folder) / name);
        if (fs::is_regular_file(path, unreadable) && ::access(path.c_str(), X_OK) == 0)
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
