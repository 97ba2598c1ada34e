#include "core/net/hub/huberrors.h"

#include "core/base/json.h"
#include "core/base/strings.h"

#include <algorithm>

namespace luthier {
namespace {

std::string serverMessage(const HttpResponse &response)
{
    if (std::string message = response.header("x-error-message"); !message.empty())
        return message;
    const Json body = Json::parse(response.body.substr(0, 4096), nullptr, false);
    return body.is_object() && body.contains("error") && body["error"].is_string() ? body["error"].get<std::string>()
                                                                                   : "";
}

} // namespace

Error hubError(const HttpResponse &response, const Repository &repository, const HubSettings &settings)
{
    const std::string code = response.header("x-error-code");
    const std::string message = serverMessage(response);
    const std::string where = repository.id.empty() ? originOf(settings.endpoint) : repository.id;
    const std::string page = settings.endpoint + repository.pagePath();
    const Message signIn = tr("sign in on the Models page or with \"luthier-cli hub login\"");

    if (code == "EgressLimitReached" || response.status == 402) {
        return failure(
            code == "EgressLimitReached" ? tr("Your download allowance on the Hub is spent.")
                                         : tr("Your plan on the Hub does not allow this: %1.", inQuotes(message)),
            where, tr("See your usage at %1/settings/billing, or use files that you have.", settings.endpoint));
    }
    if (contains(message, "fine-grained")) {
        return badInput(
            tr("Your fine-grained token lacks the permission to read gated repositories."), where,
            tr("Turn that permission on at %1/settings/tokens, or sign in with a read token.", settings.endpoint));
    }
    if (response.status == 401 && !settings.token.empty()
        && (code != "RepoNotFound" || contains(message, "Invalid credentials")))
        return badInput(tr("The Hub does not accept your token."), where,
                        tr("Make a new one at %1/settings/tokens, then %2.", settings.endpoint, signIn));
    if (code == "GatedRepo" && settings.token.empty())
        return badInput(tr("This repository is gated, and you have given no token."), where,
                        tr("Accept its terms at %1, then %2.", page, signIn));
    if (code == "GatedRepo")
        return badInput(tr("Your account has not accepted this repository's terms, or is still waiting for approval."),
                        where, tr("Ask for access at %1.", page));
    if (code == "RevisionNotFound")
        return badInput(tr("This revision was not found on the Hub."), where,
                        tr("Check the name of the branch, tag or commit."));
    if (code == "EntryNotFound")
        return badInput(tr("The file was not found in this repository."), where, tr("Look at its files at %1.", page));
    if (contains(message, "is disabled"))
        return badInput(tr("This repository has been disabled."), where, tr("Choose another."));
    const bool isAbsent = response.status == 404 || (response.status == 403 && message.empty());
    if (repository.id.empty() && isAbsent)
        return failure(tr("This Hub cannot search or sign you in, as is usual for a mirror."), where,
                       tr("Give the full id of a model or dataset, or check HF_ENDPOINT."));
    if (code == "RepoNotFound" || response.status == 401 || isAbsent) {
        return badInput(tr("This was not found on the Hub, or is private."), where,
                        tr("Check the spelling. If it is private, %1 as someone who may read it.", signIn));
    }
    if (response.status == 429)
        return failure(tr("The Hub's rate limit was reached."), where,
                       tr("Wait five minutes, or %1 for a higher limit.", signIn));
    return failure(
        tr("The Hub answered with status %1%2.", response.status, message.empty() ? "" : ": " + inQuotes(message)),
        where, tr("Try again later."));
}

std::optional<double> retryDelaySeconds(const HttpResponse &response, int attempt)
{
    constexpr std::array passing{408, 429, 500, 502, 503, 504};
    if (std::ranges::find(passing, response.status) == passing.end())
        return std::nullopt;
    auto asked = response.secondsToWait();
    if (const std::string limit = response.header("ratelimit"); contains(limit, ";r=0;t=")) // "api";r=0;t=55
        asked = parseNumber(split(split(limit, ";t=")[1], ";")[0]);
    return asked ? std::clamp(*asked + 1, 0.0, 600.0) : std::min(8, 1 << attempt);
}

} // namespace luthier
