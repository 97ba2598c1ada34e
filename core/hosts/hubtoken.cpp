#include "core/hosts/hubtoken.h"

#include "core/base/quoting.h"
#include "core/base/serviceaddress.h"
#include "core/base/system.h"
#include "core/data/rows/datafiles.h"
#include "core/model/adapterconfig.h"
#include "core/net/buckets/bucket.h"
#include "core/net/hub/datasets.h"
#include "core/recipe/recipefile.h"
#include "core/recipe/settings.h"
#include "core/tasks/models/modellocation.h"
#include "core/tasks/models/remotecheckpoint.h"

namespace luthier {
namespace {

/// No status if the Hub cannot be asked from here.
HttpResponse askAnonymously(const std::string &path, HubClient &hub)
{
    try {
        return hub.settings().offline ? HttpResponse()
                                      : hub.send({.url = hub.settings().endpoint + path, .withToken = false});
    } catch (const NetworkError &) {
        return {};
    }
}

bool isLockedOnHub(const Repository &repository, const std::string &revision, HubClient &hub)
{
    const HttpResponse reply = askAnonymously(repository.apiPath() + "/revision/" + percentEncoded(revision), hub);
    if (!reply.isSuccess())
        return reply.status == 401 || reply.status == 403 || reply.status == 404;
    const Json facts = Json::parse(reply.body, nullptr, false);
    return valueOr(facts, "gated", Json(false)) != false || valueOr(facts, "private", Json(false)) != false;
}

/// The model that this one is an adapter for, if it is one.
std::string baseNamedBy(const std::string &reference, const std::string &revision, HubClient &hub)
{
    const fs::path folder = absolutePath(reference);
    if (isOnHost(folder))
        return readRecipe(RunFolder(folder.parent_path().parent_path()).recipeFile()).text(settings::modelId);
    if (isBucketUrl(reference))
        return locateModel(reference, {}, ModelParts::Config, hub).baseId;
    if (fs::is_directory(folder))
        return fs::exists(folder / adapterConfigFile) && !hasAllWeights(folder) ? readAdapterConfig(folder).baseModel
                                                                                : "";
    if (!isRepositoryId(reference))
        return {};
    const HttpResponse reply =
        askAnonymously(filled("/%1/resolve/%2/%3", reference, percentEncoded(revision), adapterConfigFile), hub);
    const Json base = valueOr(Json::parse(reply.body, nullptr, false), "base_model_name_or_path", Json());
    return reply.isSuccess() && base.is_string() ? base.get<std::string>() : "";
}

} // namespace

bool modelNeedsToken(const std::string &reference, const std::string &revision, HubClient &hub)
{
    constexpr int longestChain = 8;
    std::string model = hub.token().empty() || ServiceAddress::isOne(reference) ? "" : settleReference(reference);
    for (int link = 0; link < longestChain && !model.empty(); ++link) {
        const std::string at = link == 0 && !revision.empty() ? revision : "main";
        if (isRepositoryId(model) && !fs::is_directory(absolutePath(model)) && isLockedOnHub({.id = model}, at, hub))
            return true;
        try {
            const std::string base = baseNamedBy(model, at, hub);
            model = base == model ? "" : base;
        } catch (const Error &) {
            return false; // such as a bucket that only the host may read
        }
    }
    return false;
}

bool dataNeedsToken(const std::string &location, HubClient &hub)
{
    const std::optional<DatasetAddress> address = DatasetAddress::parse(DataAddress::parse(location).path);
    return address && !hub.token().empty()
           && isLockedOnHub({Repository::Type::Dataset, address->id},
                            address->revision.empty() ? "main" : address->revision, hub);
}

bool recipeNeedsToken(const Recipe &recipe, HubClient &hub)
{
    using Kind = SettingInfo::Kind;
    for (const SettingInfo *setting : allSettings()) {
        const std::string text = recipe.text(*setting);
        if (text.empty() || setting->isWord(text) || !recipe.applies(*setting))
            continue;
        if (setting->kind == Kind::Model && modelNeedsToken(text, settings::revisionOf(*setting, recipe), hub))
            return true;
        if ((setting->kind == Kind::Data || setting->kind == Kind::DataOrShare)
            && std::ranges::any_of(listItems(*setting, text),
                                   [&](const std::string &item) { return dataNeedsToken(item, hub); }))
            return true;
    }
    return false;
}

} // namespace luthier
