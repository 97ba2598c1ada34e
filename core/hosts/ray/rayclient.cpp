#include "core/hosts/ray/rayclient.h"

#include "core/base/file.h"
#include "core/base/message.h"
#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/base/units.h"
#include "core/base/zip/zip.h"
#include "core/hosts/connection/ssh.h"

namespace luthier {

namespace {

std::string findToken()
{
    const fs::path file = expandHome(environment("RAY_AUTH_TOKEN_PATH").value_or("~/.ray/auth_token"));
    if (environment("RAY_AUTH_MODE") == "disabled")
        return {};
    return std::string(trimmed(environment("RAY_AUTH_TOKEN").value_or(fs::exists(file) ? readFile(file, 65536) : "")));
}

} // namespace

RayClient::RayClient(std::string host, std::string url, StopCheck stopRequested)
    : m_host(std::move(host))
    , m_url(std::move(url))
    , m_stopRequested(stopRequested)
    , m_connection(std::move(stopRequested))
{
    while (m_url.ends_with('/'))
        m_url.pop_back();
}

HttpResponse RayClient::send(const std::string &path, const std::optional<HttpBody> &body)
{
    HttpRequest request{.url = m_url + "/api/" + path, .headers = {"Content-Type: application/json"}, .body = body};
    if (const std::string token = findToken(); !token.empty())
        request.headers.push_back("Authorization: Bearer " + token);
    HttpResponse response;
    try {
        response = m_connection.perform(request);
    } catch (const NetworkError &) {
        throw LinkError(
            failure(tr("Ray does not answer at %1.", m_url), m_host, tr("Check the address, and any tunnel to it.")));
    }
    if (response.status == 401 || response.status == 403)
        throw LinkError(failure(response.status == 401 ? tr("Ray asks for a token.") : tr("Ray refused the token."),
                                m_host, tr("Put the cluster's token in ~/.ray/auth_token or RAY_AUTH_TOKEN.")),
                        true);
    if (!response.isSuccess() && (response.status != 404 || body))
        throw failure(tr("Ray answered %1: %2", response.status, trimmed(split(trimmed(response.body), "\n").back())),
                      m_host, {});
    return response;
}

std::string RayClient::version()
{
    const Json reply = Json::parse(send("version").body, nullptr, false);
    if (!reply.contains("ray_version"))
        throw badInput(tr("This is not Ray's dashboard."), m_url, tr("Its usual port is 8265."));
    return reply["ray_version"];
}

std::string RayClient::upload(const std::string &name, const std::function<std::map<std::string, std::string>()> &files)
{
    const std::string package = filled("_ray_pkg_%1.zip", name);
    if (!send("packages/gcs/" + package).isSuccess()) {
        HttpBody body = HttpBody::post(zipOf(files()));
        body.method = "PUT";
        body.read = [this, read = std::move(body.read)](uint64_t offset, size_t length) {
            if (offset % (2 * mebibyte) < length)
                renewPackages();
            return read(offset, length);
        };
        send("packages/gcs/" + package, body);
    }
    m_packages.push_back(package);
    return "gcs://" + package;
}

void RayClient::renewPackages() const
{
    RayClient other(m_host, m_url, m_stopRequested); // as this one may be in the middle of a request
    for (const std::string &package : m_packages) {
        if (!other.send("packages/gcs/" + package).isSuccess())
            throw LinkError(
                failure(tr("Ray has dropped a part of the job before it was whole."), m_host, tr("Try again.")));
    }
}

void RayClient::submit(const std::string &id, const std::string &entrypoint, const Json &environment)
{
    renewPackages();
    send("jobs/",
         HttpBody::post(jsonLine({{"submission_id", id}, {"entrypoint", entrypoint}, {"runtime_env", environment}})));
}

std::optional<RayClient::JobState> RayClient::state(const std::string &id)
{
    const HttpResponse response = send("jobs/" + id);
    if (!response.isSuccess())
        return std::nullopt;
    const Json job = parseJson(response.body);
    return JobState{job.at("status"), valueOr<std::string>(job, "message", {})};
}

void RayClient::stop(const std::string &id)
{
    send("jobs/" + id + "/stop", HttpBody::post("{}"));
}

} // namespace luthier
