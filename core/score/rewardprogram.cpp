#include "core/score/rewardprogram.h"

#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/base/utf8.h"

#include <spawn.h>

#include <array>
#include <cmath>
#include <csignal>
#include <thread>

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace luthier {
namespace {

bool isExecutable(const fs::path &path)
{
    return ::access(path.c_str(), X_OK) == 0;
}

} // namespace

RewardProgram::RewardProgram(fs::path path, double timeoutSeconds, StopCheck stopRequested)
    : m_path(std::move(path))
    , m_timeoutSeconds(timeoutSeconds)
    , m_stopRequested(std::move(stopRequested))
{
    if (!fs::is_regular_file(m_path))
        throw fileError(fs::exists(m_path) ? EISDIR : ENOENT, m_path);
    if (!isExecutable(m_path) && m_path.extension() != ".py")
        throw badInput(tr("This reward program cannot be run."), m_path,
                       tr("Give it a #! line, and make it executable with chmod +x."));
}

RewardProgram::~RewardProgram()
{
    end(0.5);
}

void RewardProgram::start()
{
    // Its input is a socket, which can be written to without the risk of SIGPIPE.
    std::array<int, 2> input{};
    std::array<int, 2> output{};
    if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, input.data()) != 0)
        throw fileError(errno, m_path);
    m_input.emplace(m_path, input[0]);
    const File itsInput(m_path, input[1]);
    if (::pipe2(output.data(), O_CLOEXEC) != 0)
        throw fileError(errno, m_path);
    m_output.emplace(m_path, output[0]);
    const File itsOutput(m_path, output[1]);
    m_errors = File::temporary();

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, itsInput.descriptor(), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, itsOutput.descriptor(), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, m_errors->descriptor(), STDERR_FILENO);
    // In a process group of its own, Ctrl+C stops the run without looking like a crash of the program.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

    const bool needsPython =
        m_path.extension() == ".py" && !(isExecutable(m_path) && File(m_path, File::Mode::Read).readAt(0, 2) == "#!");
    std::array<std::string, 3> words{"python3", "-u", m_path};
    const std::array<char *, 4> all{words[0].data(), words[1].data(), words[2].data(), nullptr};
    char *const *arguments = &all[needsPython ? 0 : 2];
    const int problem = posix_spawnp(&m_pid, arguments[0], &actions, &attributes, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    if (problem != 0) {
        m_pid = 0;
        throw fault(tr("The reward program could not be started: %1.", std::generic_category().message(problem)),
                    needsPython ? tr("Check that python3 is installed.") : tr("Check its #! line."));
    }
}

int RewardProgram::end(double graceSeconds)
{
    if (m_pid == 0)
        return 0;
    m_input.reset();
    // It is not reaped until its group is killed, so that the number cannot pass to another process.
    siginfo_t ending{};
    for (const double deadline = steadySeconds() + graceSeconds; steadySeconds() < deadline;) {
        if (::waitid(P_PID, m_pid, &ending, WEXITED | WNOHANG | WNOWAIT) != 0 || ending.si_pid != 0)
            break;
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    ::kill(-m_pid, SIGKILL);
    int status = 0;
    ::waitpid(std::exchange(m_pid, 0), &status, 0);
    return status;
}

Error RewardProgram::fault(const std::string &problem, const std::string &next) const
{
    constexpr uint64_t shownBytes = 1000;
    const std::string tail =
        utf8::repaired(m_errors->readAt(m_errors->size() - std::min(m_errors->size(), shownBytes), shownBytes));
    return failure(trimmed(tail).empty() ? problem : tr("%1 It reported:\n%2\n", problem, trimmed(tail)), m_path, next);
}

std::string RewardProgram::exchange(std::string_view request)
{
    constexpr size_t maxAnswerBytes = 1 << 20;
    const double deadline = steadySeconds() + m_timeoutSeconds;
    std::string answer;
    while (!answer.ends_with('\n') && answer.size() < maxAnswerBytes) {
        throwIfStopped(m_stopRequested);
        if (steadySeconds() > deadline) {
            end(0);
            throw fault(tr("The reward program gave no answer within %1 s.", m_timeoutSeconds),
                        tr("Make it flush its output after each line, or raise reward.timeout."));
        }
        std::array<pollfd, 2> ends{
            {{m_output->descriptor(), POLLIN, 0}, {request.empty() ? -1 : m_input->descriptor(), POLLOUT, 0}}};
        ::poll(ends.data(), ends.size(), 50);
        if (ends[1].revents != 0) {
            const ssize_t sent = ::send(ends[1].fd, request.data(), request.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
            request.remove_prefix(sent >= 0 ? static_cast<size_t>(sent) : errno == EAGAIN ? 0 : request.size());
        }
        if (ends[0].revents == 0)
            continue;
        std::array<char, 4096> block{};
        const ssize_t count = ::read(ends[0].fd, block.data(), block.size());
        if (count == 0) {
            const int status = end(1);
            throw fault(WIFEXITED(status)
                            ? tr("The reward program ended with exit code %1 before it answered.", WEXITSTATUS(status))
                            : tr("The reward program was ended by signal %1 before it answered.", WTERMSIG(status)),
                        tr("It must answer every line until its input ends. Correct it, then resume the run."));
        }
        answer.append(block.data(), std::max<ssize_t>(count, 0));
    }
    return answer;
}

double RewardProgram::score(const Json &request)
{
    if (m_pid == 0)
        start();
    // One line too many would shift every later score to the wrong reply.
    if (pollfd early{m_output->descriptor(), POLLIN, 0}; ::poll(&early, 1, 0) > 0 && (early.revents & POLLIN) != 0)
        throw fault(tr("The reward program printed more than one line for a reply."),
                    tr("Print anything else to standard error."));
    const std::string line = exchange(jsonLine(request));
    const Json answer = Json::parse(line.substr(0, 65536), nullptr, false);
    const Json &value = answer.is_object() && answer.contains("reward") ? answer["reward"] : answer;
    if (!value.is_number() || !std::isfinite(value.get<float>()))
        throw fault(
            tr("The reward program answered %1, which is not a reward.", inQuotes(utf8::repaired(trimmed(line)))),
            tr("Print one line for each reply, such as 0.5 or {\"reward\": 0.5}, and anything else to standard "
               "error."));
    return value;
}

} // namespace luthier
