#include "core/hosts/localhost.h"

#include "core/base/json.h"
#include "core/base/system.h"
#include "core/node/job.h"
#include "core/remote/link.h"
#include "core/runs/runstatus.h"

#include <csignal>
#include <fcntl.h>
#include <spawn.h>
#include <unistd.h>

namespace luthier {
namespace {

constexpr int lockDescriptor = 3;

void handOver(const RunClaim &claim)
{
    const RunFolder &run = claim.folder; // a mirror's log must stay the same as its host's
    spawnDetached({"resume", run.path(), claimedFlag},
                  fs::exists(run.linkFile()) ? run.path() / "mirror.log" : run.logFile(), &claim.lock);
}

} // namespace

void spawnDetached(std::vector<std::string> words, const fs::path &log, const File *lock)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    if (lock)
        posix_spawn_file_actions_adddup2(&actions, lock->descriptor(), lockDescriptor);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, log.c_str(), O_WRONLY | O_CREAT | O_APPEND, 0666);
    posix_spawn_file_actions_addclosefrom_np(&actions, lockDescriptor + (lock ? 1 : 0));

    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK);

    words.insert(words.begin(), cliProgram());
    std::vector<char *> arguments;
    arguments.reserve(words.size() + 1);
    for (std::string &word : words)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);

    pid_t pid = 0;
    const int problem = posix_spawn(&pid, arguments[0], &actions, &attributes, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    if (problem != 0)
        throw fileError(problem, cliProgram());
}

void startDetached(const RunClaim &claim, const std::optional<Link> &given)
{
    RunStatus status = claim.folder.status();
    status.state = RunState::Queued;
    status.error.clear();
    if (status.isRemote()) {
        Link link = Link::read(claim.folder).value_or(Link{.host = status.host, .id = Job::of(claim.folder).id});
        link.id = link.id.empty() ? randomId() : link.id;
        link.launch = randomId();
        link.stage = Link::Stage::Wanted;
        given.value_or(link).write(claim.folder);
    }
    writeJsonFile(claim.folder.statusFile(), status.toJson());
    handOver(claim);
}

void wakeMirror(const RunFolder &run)
{
    if (!fs::exists(run.linkFile()) || run.status().state != RunState::Stale)
        return;
    if (const auto claim = claimIfIdle(run))
        handOver(*claim);
}

RunClaim inheritedClaim(const RunFolder &folder)
{
    RunClaim claim{folder, File(folder.lockFile(), lockDescriptor)};
    if (claim.lock.wasReplaced() || !claim.lock.tryLock())
        throw badInput(tr("This process was not handed the run's lock."), folder.path(),
                       tr("Leave out %1.", claimedFlag));
    ::fcntl(lockDescriptor, F_SETFD, FD_CLOEXEC);
    return claim;
}

} // namespace luthier
