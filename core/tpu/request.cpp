#include "core/tpu/request.h"

#include "core/base/process.h"
#include "core/base/quoting.h"
#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/remote/slice.h"

namespace luthier {

namespace {

std::string publicKey()
{
    const File lock = TpuRecord::lock("+key", {});
    const fs::path file = tpuKeyFile().string() + ".pub";
    if (!fs::exists(file)) {
        fs::remove(tpuKeyFile());
        if (const ProcessResult result =
                runProcess({{"ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-C", tpuUser, "-f", tpuKeyFile()}});
            result.code != 0)
            throw failure(result.errors, tpuKeyFile(), {});
    }
    return std::string(trimmed(readFile(file, 65536)));
}

} // namespace

std::optional<double> secondsOfLife(const Host &host, const TpuRecord &record)
{
    const std::optional<double> hours = parseNumber(host.lifetime);
    return hours > 0 ? std::optional(3600 * *hours - (record.firstReady > 0 ? unixTime() - record.firstReady : 0))
                     : std::nullopt;
}

Json describeRequest(const Host &host, const TpuRecord &record, const std::string &url)
{
    const std::optional<double> seconds = secondsOfLife(host, record);
    const std::string script = filled("#!/bin/sh\nrequest=%1 seconds=%2 marker=/home/%3/luthier/home/%4\n%5",
                                      shellQuoted(url), seconds ? std::to_string(std::llround(*seconds)) : "", tpuUser,
                                      deletionMarker, readFile(resourceFolder() / "host/tpuwatch.sh", 65536));
    Json node{{"acceleratorType", host.accelerator},
              {"runtimeVersion", host.runtime.empty() ? Slice::of(host.accelerator).runtime : host.runtime},
              {"networkConfig", {{"enableExternalIps", true}}},
              {"serviceAccount", {{"scope", Json::array({"https://www.googleapis.com/auth/cloud-platform"})}}},
              {"labels", {{"created-by", "luthier"}}},
              {"metadata",
               {{"ssh-keys", filled("%1:%2", tpuUser, publicKey())},
                {"enable-oslogin", "FALSE"},
                {"startup-script", script}}}};
    if (!host.subnetwork.empty())
        node["networkConfig"]["subnetwork"] = host.subnetwork;
    Json request;
    request["tpu"]["nodeSpec"].push_back({{"parent", filled("projects/%1/locations/%2", record.project, record.zone)},
                                          {"nodeId", record.id},
                                          {"node", node}});
    if (host.capacity == "spot")
        request["spot"] = Json::object();
    if (host.capacity == "reserved")
        request["guaranteed"]["reserved"] = true;
    if (contains(host.zones, ",")) // so that the next zone gets its turn
        request["queueingPolicy"]["validUntilDuration"] = "1800s";
    return request;
}

std::string describeCharge(const Host &host)
{
    return join(std::array{tr("Create a %1 (%2) in the project %3?", host.accelerator,
                              host.capacity.empty() ? "on-demand" : host.capacity, host.project),
                           host.price.empty() ? tr("Google charges for it until it is deleted.")
                                              : tr("It costs %1 an hour until it is deleted.", host.price),
                           host.afterRun == "keep" ? tr("It is kept when a run ends.")
                                                   : tr("It deletes itself when a run ends."),
                           parseNumber(host.lifetime) > 0 ? tr("It lives %1 hours at most.", host.lifetime)
                                                          : tr("It has no limit on its lifetime."),
                           tr("Luthier has never run on a real TPU, so check in Google's console that it goes away.")},
                " ");
}

} // namespace luthier
