#include "core/base/signals.h"

#include <atomic>
#include <csignal>
#include <poll.h>
#include <sys/prctl.h>
#include <unistd.h>

namespace luthier {

StopCheck watchStopSignals()
{
    static std::atomic<bool> signalled = false;
    const auto note = [](int) { signalled = true; };
    std::signal(SIGINT, note);
    std::signal(SIGTERM, note);
    std::signal(SIGUSR1, note);               // Slurm's warning before a time limit
    if (std::signal(SIGHUP, note) == SIG_IGN) // nohup asked to go on
        std::signal(SIGHUP, SIG_IGN);
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN); // a file size limit then fails the write, with a message
    return [] { return signalled.load(); };
}

void stopWhenOutputCloses()
{
    const pid_t watched = ::getpid();
    if (::fork() != 0) // a thread would not outlive replaceProcess()
        return;
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    pollfd output{STDOUT_FILENO, 0, 0};
    if (::getppid() == watched && ::poll(&output, 1, -1) > 0)
        ::kill(watched, SIGTERM);
    ::_exit(0);
}

} // namespace luthier
