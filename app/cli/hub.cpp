#include "app/cli/command.h"
#include "app/cli/console.h"
#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/base/units.h"
#include "core/net/hub/datasets.h"
#include "core/net/hub/modeldownload.h"
#include "core/net/hub/search.h"
#include "core/net/hub/upload.h"
#include "core/tasks/models/localmodels.h"
#include "core/tasks/models/recommended.h"

#include "core/base/terminal.h"
#include <span>

namespace luthier::cli {
namespace {

struct HubArguments {
    std::string id;
    std::string revision = "main";
    bool datasets = false;
    SearchQuery query;
    int64_t limit = 20;
    std::string remove;
    std::string moveTo;
    std::string source;
    bool isPublic = false;
    bool fitting = false;
    int64_t gigabytes = 0;
};

void download(const HubArguments &arguments)
{
    HubClient hub(consoleWatcher());
    if (auto address = DatasetAddress::parse(arguments.id)) {
        for (const fs::path &path : fetchDataset(hub, *address, "train"))
            printResult({{"id", address->toString()}, {"revision", address->revision}, {"path", path.string()}}, path);
        return;
    }
    const Snapshot snapshot =
        fetchModel(hub, arguments.id, arguments.revision, ModelParts::Weights, Snapshot::Freshness::Latest);
    printResult({{"id", arguments.id}, {"revision", snapshot.commit()}, {"path", snapshot.folder().string()}},
                snapshot.folder());
}

void upload(const HubArguments &arguments)
{
    HubClient hub(consoleWatcher());
    const std::string page = uploadModel(hub, absolutePath(arguments.source), arguments.id, arguments.isPublic);
    printResult({{"url", page}}, filled("Uploaded to %1", page));
}

Json toJson(const SearchResult &result)
{
    Json json{{"id", result.id},
              {"downloads", result.downloads},
              {"likes", result.likes},
              {"gated", result.gated},
              {"licence", result.licence}};
    if (!result.modelType.empty())
        json["model_type"] = result.modelType;
    if (result.parameters > 0)
        json["parameters"] = result.parameters;
    return json;
}

void searchHub(const HubArguments &arguments)
{
    HubClient hub(consoleWatcher());
    SearchQuery query = arguments.query;
    query.type = arguments.datasets ? Repository::Type::Dataset : Repository::Type::Model;
    if (arguments.fitting)
        query.keepTo(largestTrainable(trainingMemoryBytes()));
    int64_t left = arguments.limit;
    for (std::string url = searchUrl(hub.settings(), query); !url.empty() && left > 0;) {
        const SearchPage page = search(hub, url);
        for (const SearchResult &result : std::span(page.results).first(std::min(left, std::ssize(page.results))))
            printResult(toJson(result),
                        filled("%1  (%2 downloads%3)", result.id, result.downloads, result.gated ? ", gated" : ""));
        left -= std::ssize(page.results);
        url = page.results.empty() ? "" : page.nextUrl;
    }
}

void recommend(const HubArguments &arguments)
{
    const uint64_t memory =
        arguments.gigabytes > 0 ? std::min<int64_t>(arguments.gigabytes, 1 << 20) << 30 : trainingMemoryBytes();
    for (const auto &[id, size, readsImages] : recommendedModels(memory)) {
        const Fit fit = fitOf(size, memory);
        const int64_t parameters = std::llround(size.parameters);
        const char *key = fit == Fit::AllWeights ? "all" : fit == Fit::Lora ? "lora" : "qlora";
        printResult({{"id", id}, {"parameters", parameters}, {"training", key}},
                    filled("%1  (%2, %3)", id, formatCount(parameters), nameOf(fit)));
    }
}

void showInfo(const HubArguments &arguments)
{
    HubClient hub(consoleWatcher());
    if (arguments.datasets) {
        for (const DatasetSplit &split : listSplits(hub, arguments.id)) {
            const std::string address =
                DatasetAddress{.id = arguments.id, .config = split.config, .split = split.name}.toString();
            printResult({{"address", address}, {"download_bytes", split.bytes}, {"partial", split.isPartial}},
                        filled("%1  %2", address, formatBytes(split.bytes)));
        }
        return;
    }
    const ModelDetails details = describeModel(hub, arguments.id);
    Json json = toJson(details.summary);
    json.update({{"download_bytes", details.downloadBytes},
                 {"trainable", details.refusal.empty()},
                 {"refusal", details.refusal},
                 {"fit", describeFit(sizeOfModel(arguments.id, details.summary.parameters), trainingMemoryBytes())},
                 {"access_problem", details.accessProblem}});
    printResult(json,
                filled("%1: %2 parameters, %3 to download. %4 %5", arguments.id, details.summary.parameters,
                       formatBytes(details.downloadBytes),
                       details.refusal.empty() ? "Luthier can train it." : details.refusal, details.accessProblem));
}

void manageCache(const HubArguments &arguments)
{
    const fs::path cache = HubSettings::fromEnvironment().cache;
    if (!arguments.remove.empty())
        removeFromLibrary({arguments.datasets ? Repository::Type::Dataset : Repository::Type::Model, arguments.remove});
    if (!arguments.source.empty())
        addLocalModel(absolutePath(arguments.source));
    const Watcher watcher = stoppableWatcher();
    if (!arguments.moveTo.empty())
        moveCache(cache, arguments.moveTo, watcher);
    for (const LibraryEntry &entry : listLibrary()) {
        const std::string type = entry.repository.type == Repository::Type::Model ? "model" : "dataset";
        printResult({{"id", entry.repository.id},
                     {"type", type},
                     {"bytes", entry.bytes},
                     {"complete", entry.isComplete},
                     {"local", entry.isLocal},
                     {"runs", entry.runs},
                     {"path", entry.folder.string()}},
                    filled("%1  %2, %3%4", entry.repository.id, type, formatBytes(entry.bytes),
                           entry.isComplete ? "" : ", incomplete"));
    }
}

/// From standard input, as a command line is visible to other users; unseen if that is a terminal.
std::string readToken()
{
    if (isTerminal(StandardStream::Input))
        printNotice("Paste your token and press Enter. It will not be shown.");
    return readHiddenLine();
}

void login()
{
    const std::string name = signIn(readToken(), consoleWatcher());
    printResult({{"name", name}}, filled("Signed in as %1.", name));
}

void logout()
{
    storeToken(HubSettings::fromEnvironment(), {});
    if (const HubSettings left = HubSettings::fromEnvironment(); !left.token.empty())
        printNotice(left.profile.empty() ? tr("HF_TOKEN is still set in the environment.")
                                         : tr("HF_PROFILE is still set in the environment."));
}

} // namespace

Command hubCommand()
{
    const auto arguments = std::make_shared<HubArguments>();
    const Option datasets{"--datasets", &arguments->datasets, "Datasets in place of models"};
    return {
        .name = "hub",
        .summary = "Work with the Hugging Face Hub and its cache",
        .subcommands = {{"download",
                         "Download into the Hub's cache, going on from any earlier attempt",
                         {{"ID", &arguments->id, "A model's id, or hf://datasets/OWNER/NAME", true},
                          {"--revision", &arguments->revision, "A model's branch, tag or commit (main)"}},
                         [arguments] { download(*arguments); }},
                        {"upload",
                         "Upload an export to a model repository, which is private unless you say otherwise",
                         {{"PATH", &arguments->source, "A folder or file", true},
                          {"ID", &arguments->id, "owner/name", true},
                          {"--public", &arguments->isPublic, "Let everyone read it"}},
                         [arguments] { upload(*arguments); }},
                        {"search",
                         "Search by name",
                         {{"TEXT", &arguments->query.text, "Part of the id"},
                          datasets,
                          {"--family", &arguments->query.family, "A model type, such as qwen3"},
                          {"--licence,--license", &arguments->query.licence, "Such as apache-2.0"},
                          {"--max-parameters", &arguments->query.maxParameters, "The largest model"},
                          {"--fits", &arguments->fitting, "Only models that this computer has the memory to fine-tune"},
                          {"--sort",
                           &arguments->query.sort,
                           "The order",
                           false,
                           {"downloads", "likes", "lastModified", "trendingScore"}},
                          {"--limit", &arguments->limit, "The most results (20)"}},
                         [arguments] { searchHub(*arguments); }},
                        {"recommend",
                         "List current models that this computer can train, the largest first",
                         {{"--memory", &arguments->gigabytes, "For a card with so many GiB instead"}},
                         [arguments] { recommend(*arguments); }},
                        {"info",
                         "Say whether a model can be trained, or list a dataset's splits, without downloading",
                         {{"ID", &arguments->id, "owner/name", true}, datasets},
                         [arguments] { showInfo(*arguments); }},
                        {"cache",
                         "List the cache, and local models",
                         {{"--add", &arguments->source, "First add this model folder to the list"},
                          {"--delete", &arguments->remove, "First delete this id"},
                          datasets,
                          {"--move", &arguments->moveTo, "First move the cache into this folder"}},
                         [arguments] { manageCache(*arguments); }},
                        {"login", "Check and store a token, read from standard input", {}, login},
                        {"logout", "Remove the stored token", {}, logout}}};
}

} // namespace luthier::cli
