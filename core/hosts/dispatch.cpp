#include "core/hosts/dispatch.h"

#include "core/base/error.h"
#include "core/base/message.h"
#include "core/base/process.h"
#include "core/base/random.h"
#include "core/base/serviceaddress.h"
#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/hosts/bucketjob.h"
#include "core/hosts/connection/engine.h"
#include "core/hosts/connection/ssh.h"
#include "core/hosts/hubtoken.h"
#include "core/hosts/setup.h"
#include "core/hosts/supervisor/runreport.h"
#include "core/net/buckets/bucket.h"
#include "core/net/meeting/proof.h"
#include "core/recipe/recipefile.h"
#include "core/recipe/setting.h"
#include "core/recipe/settings.h"
#include "core/runs/claim.h"

#include <future>
#include <ranges>
#include <string>

namespace luthier {

namespace {

std::string folderOf(const Link &link)
{
    return isBucketUrl(link.path) ? "run-" + link.id : fs::path(link.path).filename().string();
}

/// The same each time that one launch is dispatched, as some of its machines may have it already.
std::string secretOfLaunch(const Link &link)
{
    const fs::path file = configHome() / "launches.key";
    File lock(configHome() / "launches.lock", File::Mode::Append);
    lock.lock();
    if (!fs::exists(file))
        writeFileAtomically(file, randomSecret(), File::Mode::Private);
    return proofOf(readFile(file, 1024), link.launch);
}

/// As the second machine understands it, since the first may take its own name to mean loopback.
std::string addressOfLeader(const std::vector<RemoteMachine> &machines, const Watcher &watcher)
{
    const std::string name = machines[0].peerAddress.empty() ? machineNameOf(machines[0]) : machines[0].peerAddress;
    return std::string(
        trimmed(openEngine(machines[1], {"node", "address", name}, {}, watcher.stopRequested)->succeed()));
}

/// Empty unless the recipe cannot be read without it.
std::string hubTokenFor(const Recipe &recipe, const std::vector<RemoteMachine> &machines, const Watcher &watcher)
{
    HubClient hub(watcher);
    const bool downloads = std::ranges::any_of(machines, &RemoteMachine::downloadsForItself);
    return downloads && recipeNeedsToken(recipe, hub) ? hub.token() : "";
}

/// All at once. Only the first shows its progress.
void onEach(size_t count, const Watcher &watcher, const std::function<void(size_t, const Watcher &)> &work)
{
    const Watcher quiet{.stopRequested = watcher.stopRequested};
    std::vector<std::future<void>> others;
    others.reserve(count);
    for (size_t index = 1; index < count; ++index)
        others.push_back(std::async(std::launch::async, work, index, quiet));
    work(0, watcher);
    for (std::future<void> &other : others)
        other.get();
}

} // namespace

Dispatch::Dispatch(const HostKind &kind, Host host, RunFolder mirror, Link &link, const Watcher &watcher)
    : m_kind(kind)
    , m_host(std::move(host))
    , m_mirror(std::move(mirror))
    , m_link(link)
    , m_watcher(watcher)
    , m_recipe(readRecipe(m_mirror.recipeFile()))
{
}

std::string Dispatch::folderName() const
{
    if (!m_link.path.empty())
        return folderOf(m_link);
    return safeRunName(m_mirror.path().filename().string().substr(0, 100)) + '-' + m_link.id.substr(0, 8);
}

void Dispatch::placeInBucket()
{
    if (m_link.path.empty())
        m_link.path = m_recipe.isGiven(settings::bucket) ? Bucket(m_recipe[settings::bucket]).urlOf({})
                                                         : Bucket(m_host[hostsettings::bucket]).urlOf(folderName());
    m_link.write(m_mirror);
    m_recipe.set(settings::bucket, m_link.path);
    m_isInBucket = true;
}

const RemoteMachine &Dispatch::setUpMachines()
{
    m_machines = m_kind.machines(m_host);
    onEach(m_machines.size(), m_watcher, [this](size_t node, const Watcher &own) {
        m_machines[node] = readyMachine(m_kind, m_host, m_machines[node], own);
    });
    return m_machines[0];
}

Job Dispatch::describeJob() const
{
    Job job = Job::of(m_mirror);
    job.id = m_link.id;
    job.launch = m_link.launch;
    job.name = m_mirror.status().name;
    job.folder = folderName();
    job.created = m_mirror.status().created;
    job.pins = Requests::of(m_mirror).pins;
    job.starter = m_kind.isScheduled ? m_kind.name : Job().starter;
    job.mail = m_host[hostsettings::mail];
    job.isInBucket = m_isInBucket;
    job.accelerator = m_kind.tpuType(m_host);
    job.image = m_host[hostsettings::image];
    job.python = m_host[hostsettings::python];
    if (job.python.empty() && !job.image.empty())
        job.python = "python3";
    job.deletesMachine = m_kind.deletesMachines(m_host);
    // Below the ports that Linux hands out by itself.
    job.seat = {.nodes = m_kind.nodeCount(m_host),
                .port = 20000 + static_cast<int64_t>(Random(0).derive(m_link.launch).below(10000))};
    for (const SettingInfo *setting : allSettings()) {
        if (setting->mayChangeOnResume)
            job.changes[std::string(setting->key)] = m_recipe.isGiven(*setting) ? m_recipe.text(*setting) : "";
    }
    return job;
}

/// Makes the job that of one machine, and returns what that must be sent.
RemoteInputs Dispatch::adaptJob(Job &job, const RemoteMachine &machine, bool sendsInputs)
{
    RemoteInputs inputs(machine, m_watcher);
    job.gpus = machine.gpus;
    if (m_recipe[settings::device] == "auto" && machine.installed.hasAccelerator) // so a broken driver stops the run
        job.changes[std::string(settings::device.key)] = "cuda";
    if (!sendsInputs)
        return inputs;
    const Recipe there = job.command.words.empty() ? inputs.recipe(m_recipe) : m_recipe;
    job.recipe = recipeYaml(there, Defaults::LeftOut);
    for (const SettingInfo *setting : allSettings()) {
        if (there.text(*setting) != m_recipe.text(*setting))
            job.origins[std::string(setting->key)] = m_recipe.text(*setting);
    }
    m_link.origins.insert(inputs.origins().begin(), inputs.origins().end());
    return inputs;
}

Variables Dispatch::secretsOf(const RemoteMachine &machine, const std::string &hubToken) const
{
    Variables secrets = loadSecrets(m_link.id);
    secrets.merge(secretsFor(machine, recipeYaml(m_recipe), !m_recipe[settings::wandb].empty()));
    if (machine.downloadsForItself() && !hubToken.empty())
        secrets.try_emplace("HF_TOKEN", hubToken);
    if (const auto key = environment(teacherKeyVariable); key && ServiceAddress::isOne(m_recipe[settings::rewardJudge]))
        secrets.try_emplace(teacherKeyVariable, key);
    if (!m_host[hostsettings::webhook].empty())
        secrets[webhookVariable] = m_host[hostsettings::webhook];
    return secrets;
}

void Dispatch::recordAsking()
{
    m_watcher.report(1, tr("Starting on %1", m_link.host));
    m_link.stage = Link::Stage::Asked;
    m_link.write(m_mirror);
}

void Dispatch::sendOverSsh(Job job)
{
    if (m_machines.size() > 1)
        job.seat.leader = addressOfLeader(m_machines, m_watcher);
    if (m_link.path.empty())
        m_link.path = m_machines[0].installed.folder + "/home/runs/" + job.folder;
    // Once there is a checkpoint, the run stays with the copies that it has, unless its machines are new.
    const bool sendsInputs = m_mirror.checkpointSteps().empty() || m_isInBucket;
    std::vector<Job> jobs(m_machines.size(), job);
    std::vector<std::vector<FileTransfer>> transfers;
    for (size_t node = 0; node < m_machines.size(); ++node) {
        jobs[node].seat.node = static_cast<int64_t>(node);
        transfers.push_back(adaptJob(jobs[node], m_machines[node], sendsInputs).transfers());
    }
    onEach(m_machines.size(), m_watcher, [&](size_t node, const Watcher &own) {
        sendFiles(m_machines[node], transfers[node], Existing::Trusted, own);
    });
    const std::string hubToken = hubTokenFor(m_recipe, m_machines, m_watcher);
    recordAsking();
    onEach(m_machines.size(), m_watcher, [&](size_t node, const Watcher &) {
        Variables secrets = secretsOf(m_machines[node], hubToken);
        if (job.seat.nodes > 1)
            secrets[runSecretVariable] = secretOfLaunch(m_link);
        callEngine(m_machines[node], {"node", "accept"}, JobOrder{jobs[node], secrets}.toJson());
    });
}

void Dispatch::leaveInBucket(Job job)
{
    if (!job.command.variables.empty())
        throw badInput(tr("Everyone can see what a job there is given, so it takes no variables."), m_host.name,
                       tr("Set them on its nodes."));
    const RemoteInputs inputs = adaptJob(job, m_machines[0], true);
    if (m_link.stage == Link::Stage::Wanted)
        leaveJobInBucket(m_machines[0], job, inputs.transfers(), m_link.path, m_watcher);
    recordAsking();
}

void Dispatch::handToKeeper(const RemoteMachine &keeper)
{
    Job job = describeJob();
    adaptJob(job, keeper, true).send();
    recordAsking();
    const RemoteMachine unseen; // the secrets are for the machines that the keeper will make
    const Variables secrets = secretsOf(unseen, hubTokenFor(m_recipe, {unseen}, m_watcher));
    callEngine(keeper, {"node", "keep", m_link.path, m_host.name}, JobOrder{job, secrets}.toJson());
}

void dismissFollowers(const HostKind &kind, const Host &host, const Link &link)
{
    const std::vector<RemoteMachine> machines = kind.machines(host);
    for (const RemoteMachine &machine : machines | std::views::drop(1))
        callEngine(readyMachine(kind, host, machine, {}), {"node", "dismiss", folderOf(link)});
}

} // namespace luthier
