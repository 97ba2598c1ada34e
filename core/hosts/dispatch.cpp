#include "core/hosts/dispatch.h"

#include "core/base/error.h"
#include "core/base/message.h"
#include "core/base/process.h"
#include "core/base/random.h"
#include "core/buckets/bucket.h"
#include "core/hosts/rayjob.h"
#include "core/hosts/setup.h"
#include "core/hosts/shipment.h"
#include "core/node/digest.h"
#include "core/node/job.h"
#include "core/recipe/recipefile.h"
#include "core/recipe/setting.h"
#include "core/recipe/settings.h"
#include "core/remote/engine.h"
#include "core/remote/host.h"
#include "core/remote/ray.h"
#include "core/remote/ssh.h"
#include "core/runs/claim.h"

#include <ranges>
#include <string>
#include <vector>

namespace luthier {

namespace {

using namespace settings;

Job describeJob(const RunFolder &mirror, const Link &link, const Host &host, const Recipe &recipe)
{
    Job job = Job::of(mirror);
    job.id = link.id;
    job.launch = link.launch;
    job.name = mirror.status().name;
    job.folder = link.path.empty() || host.worksThroughBucket()
                     ? safeRunName(mirror.path().filename().string().substr(0, 100)) + '-' + link.id.substr(0, 8)
                     : fs::path(link.path).filename().string();
    job.created = mirror.status().created;
    job.pins = Requests::of(mirror).pins;
    job.starter = host.isScheduled() ? host.kind : "ssh";
    job.slurmOptions = host.slurmOptions;
    job.mail = host.mail;
    job.isInBucket = host.worksThroughBucket();
    // Below the ports that Linux hands out by itself.
    job.seat = {.nodes = host.nodeCount(),
                .port = 20000 + static_cast<int64_t>(Random(0).derive(link.launch).below(10000))};
    for (const SettingInfo *setting : allSettings()) {
        if (setting->mayChangeOnResume)
            job.changes[std::string(setting->key)] = recipe.isGiven(*setting) ? recipe.text(*setting) : "";
    }
    return job;
}

/// Makes the job that of one machine, and returns what that must be sent.
Shipment address(Job &job, Link &link, const Host &member, const Recipe &recipe, bool ships, const Watcher &watcher)
{
    Shipment shipment(member, watcher);
    job.gpus = member.gpus;
    if (recipe[device] == "auto" && member.installed.hasAccelerator) // so that a broken driver stops the run
        job.changes[std::string(device.key)] = "cuda";
    const Recipe there = ships && job.command.words.empty() ? shipment.recipe(recipe) : recipe;
    if (!ships)
        return shipment;
    job.recipe = recipeYaml(there, Defaults::LeftOut);
    for (const SettingInfo *setting : allSettings()) {
        if (there.text(*setting) != recipe.text(*setting))
            job.origins[std::string(setting->key)] = recipe.text(*setting);
    }
    link.origins.insert(shipment.origins().begin(), shipment.origins().end());
    return shipment;
}

void recordAsking(const RunFolder &mirror, Link &link, const Watcher &watcher)
{
    watcher.report(1, tr("Starting on %1", link.host));
    link.stage = Link::Stage::Asked;
    link.write(mirror);
}

void dispatchThroughBucket(const RunFolder &mirror, Link &link, const Host &host, Recipe recipe, const Watcher &watcher)
{
    Job job = describeJob(mirror, link, host, recipe);
    if (!job.command.variables.empty())
        throw badInput(tr("Ray shows everyone what a job is given, so it takes no variables."), host.name,
                       tr("Set them on its nodes."));
    if (!recipe.isGiven(bucket))
        recipe.set(bucket, Bucket(host.bucket).urlOf(job.folder));
    link.path = Bucket(recipe[bucket]).urlOf({});
    job.changes[std::string(bucket.key)] = link.path;
    const Shipment shipment = address(job, link, host, recipe, true, watcher);
    if (!RayClient(host, watcher.stopRequested).state(rayJobId(job.launch)))
        leaveJobInBucket(host, job, shipment.parcels(), link.path, watcher);
    recordAsking(mirror, link, watcher);
    submitToRay(host, job, link.path, watcher);
}

} // namespace

void dispatchRun(const RunFolder &mirror, Link &link, const Watcher &watcher)
{
    const Host host = requireHost(link.host);
    const Recipe recipe = readRecipe(mirror.recipeFile());
    std::vector<Host> members = membersOf(host);
    for (Host &member : members)
        member = readyHost(member, watcher);
    if (host.worksThroughBucket())
        return dispatchThroughBucket(mirror, link, members[0], recipe, watcher);

    Job common = describeJob(mirror, link, host, recipe);
    if (members.size() > 1)
        common.seat.leader = members[0].peerAddress.empty() ? machineNameOf(members[0]) : members[0].peerAddress;
    if (link.path.empty())
        link.path = members[0].installed.folder + "/home/runs/" + common.folder;

    std::vector<Job> jobs(members.size(), common);
    for (size_t node = 0; node < members.size(); ++node) {
        jobs[node].seat.node = static_cast<int64_t>(node);
        // Once there is a checkpoint, the run stays with the copies that it has.
        address(jobs[node], link, members[node], recipe, mirror.checkpointSteps().empty(), watcher).send();
    }
    recordAsking(mirror, link, watcher);
    for (size_t node = members.size(); node-- > 0;) {
        Variables secrets = loadSecrets(link.id);
        secrets.merge(secretsFor(members[node], recipeYaml(recipe), !recipe[wandb].empty()));
        if (!host.webhook.empty())
            secrets[webhookVariable] = host.webhook;
        callEngine(members[node], {"node", "accept"}, {{"job", jobs[node].toJson()}, {"secrets", toJson(secrets)}});
    }
    if (host.kind == "ray")
        submitToRay(members[0], jobs[0], link.path, watcher);
}

void dismissFollowers(const Link &link)
{
    const std::vector<Host> members = membersOf(requireHost(link.host));
    for (const Host &member : members | std::views::drop(1))
        callEngine(member, {"node", "dismiss", fs::path(link.path).filename()});
}

} // namespace luthier
