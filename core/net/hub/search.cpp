#include "core/net/hub/search.h"

#include "core/base/quoting.h"
#include "core/base/strings.h"
#include "core/model/configfile.h"
#include "core/model/modelfiles.h"
#include "core/model/quantizationconfig.h"

namespace luthier {
namespace {

SearchResult resultOf(const Json &entry)
{
    SearchResult result{.id = entry.at("id"),
                        .downloads = valueOr<int64_t>(entry, "downloads", 0),
                        .likes = valueOr<int64_t>(entry, "likes", 0),
                        .gated = valueOr(entry, "gated", Json(false)) != false,
                        .modelType = valueOr<std::string>(valueOr(entry, "config", Json::object()), "model_type", {}),
                        .parameters = valueOr<int64_t>(valueOr(entry, "safetensors", Json::object()), "total", 0)};
    for (const std::string &tag : valueOr(entry, "tags", std::vector<std::string>())) {
        if (tag.starts_with("license:"))
            result.licence = tag.substr(8);
    }
    return result;
}

/// Without the YAML that heads it.
std::string cardBody(const std::string &readme)
{
    const size_t end = readme.starts_with("---") ? readme.find("\n---", 3) : readme.npos;
    return std::string(trimmed(std::string_view(readme).substr(end == readme.npos ? 0 : end + 4)));
}

bool isWeightFile(const std::string &name)
{
    return name.starts_with("model") && name.ends_with(".safetensors") && !contains(name, "/");
}

/// What the Hub tells of a gated model's config.json to anyone. Of bitsandbytes' settings, that is too little to judge.
Json publicConfigOf(const Json &info)
{
    Json config = valueOr(info, "config", Json::object());
    if (valueOr(valueOr(config, "quantization_config", Json()), "quant_method", Json()) == "bitsandbytes")
        config.erase("quantization_config");
    return config;
}

} // namespace

std::string searchUrl(const HubSettings &settings, const SearchQuery &query)
{
    std::string url =
        filled("%1/api/%2?limit=%3", settings.endpoint, Repository{query.type}.collection(), query.pageSize);
    const auto add = [&](const char *name, const std::string &value) {
        if (!value.empty())
            url += filled("&%1=%2", name, percentEncoded(value));
    };
    add("search", query.text);
    add("sort", query.sort);
    add("filter", query.licence.empty() ? "" : "license:" + query.licence);
    for (const char *field : {"downloads", "likes", "gated", "tags"})
        add("expand", field);
    if (query.type == Repository::Type::Model) {
        add("expand", "config");
        add("expand", "safetensors");
        add("pipeline_tag", "text-generation");
        add("filter", "safetensors");
        add("filter", query.family);
        add("num_parameters", query.maxParameters > 0 ? filled("max:%1", query.maxParameters) : "");
    }
    return url;
}

SearchPage search(HubClient &client, const std::string &url)
{
    const HubClient::Page reply = client.getJson(url);
    SearchPage page{.nextUrl = reply.nextUrl};
    for (const Json &entry : reply.body)
        page.results.push_back(resultOf(entry));
    return page;
}

ModelDetails describeModel(HubClient &client, const std::string &id)
{
    requireRepositoryId(id);
    const Repository repository{.id = id};
    const std::string &endpoint = client.settings().endpoint;
    const Json info = client.getJson(endpoint + repository.apiPath() + "/revision/main?blobs=true", repository).body;
    ModelDetails details{resultOf(info)};
    bool hasWeights = false;
    bool hasModelOptFile = false;
    for (const Json &file : valueOr(info, "siblings", Json::array())) {
        const std::string name = file.at("rfilename");
        hasWeights |= isWeightFile(name);
        hasModelOptFile |= name == modelOptFile;
        if (isWeightFile(name) || name == "tokenizer.json")
            details.downloadBytes += valueOr<uint64_t>(file, "size", 0);
    }

    // These are read without the cache, so that looking at a model leaves nothing in the library.
    const auto read = [&](const char *name) {
        return client.send({.url = endpoint + repository.pagePath() + "/resolve/main/" + name});
    };
    if (const HttpResponse readme = read("README.md"); readme.isSuccess())
        details.card = cardBody(readme.body.substr(0, 200'000));
    const HttpResponse config = read("config.json");
    const bool isLocked = config.status == 401 || config.status == 403;
    if (isLocked)
        details.accessProblem = hubError(config, repository, client.settings()).at({}).what();
    try {
        interpretJson("config.json", [&] {
            if (config.isSuccess())
                details.summary.parameters = parameterCount(parseModelConfig(parseConfigText(config.body)));
            else if (!isLocked)
                details.refusal = tr("It has no config.json.");
            else if (!findWrapper(details.summary.modelType)) // the public summary has no nested config
                parseModelConfig(publicConfigOf(info));
        });
        if (hasModelOptFile && !isLocked)
            interpretJson(modelOptFile, [&] { refuseModelOptNotes(parseJson(read(modelOptFile).body)); });
    } catch (const Error &error) {
        details.refusal = error.problem();
    }
    if (details.refusal.empty() && !hasWeights)
        details.refusal = tr("It has no safetensors weights.");
    return details;
}

} // namespace luthier
