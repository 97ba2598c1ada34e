#include "core/hub/datasets.h"

#include "core/base/strings.h"

#include <algorithm>
#include <set>
#include <span>

namespace luthier {
namespace {

constexpr std::string_view scheme = "hf://datasets/";
constexpr const char *parquetRevision = "refs/convert/parquet";

Repository repositoryOf(const std::string &id)
{
    return {Repository::Type::Dataset, id};
}

/// Paths are CONFIG/[partial-]SPLIT[-partN]/0000.parquet.
std::vector<DatasetSplit> splitsOf(const Json &files)
{
    std::map<std::pair<std::string, std::string>, DatasetSplit> found;
    for (const Json &file : files) {
        const std::string path = file.at("path");
        const auto parts = split(path, "/");
        if (parts.size() != 3 || !path.ends_with(".parquet"))
            continue;
        const bool isPartial = parts[1].starts_with("partial-");
        std::string name = parts[1].substr(isPartial ? 8 : 0);
        if (const size_t at = name.rfind("-part"); at != name.npos && parseInteger(name.substr(at + 5)))
            name.erase(at);
        DatasetSplit &entry =
            found.try_emplace({parts[0], name}, DatasetSplit{parts[0], name, isPartial}).first->second;
        entry.files.insert(std::ranges::upper_bound(entry.files, path), path);
        entry.bytes += valueOr<uint64_t>(file, "size", 0);
    }
    std::vector<DatasetSplit> splits;
    splits.reserve(found.size());
    for (auto &entry : found)
        splits.push_back(std::move(entry.second));
    return splits;
}

Json listTree(HubClient &client, const std::string &id, const std::string &revision)
{
    constexpr size_t maxFiles = 1'000'000;
    Json files = Json::array();
    std::string url = client.settings().endpoint + repositoryOf(id).apiPath() + "/tree/" + percentEncoded(revision)
                      + "?recursive=true";
    while (!url.empty()) {
        const HubClient::Page page = client.getJson(url, repositoryOf(id));
        files.insert(files.end(), page.body.begin(), page.body.end());
        url = page.body.empty() ? "" : page.nextUrl;
        if (files.size() > maxFiles)
            throw badInput(tr("This dataset has more than %1 files.", maxFiles), id,
                           tr("Name one file: %1%2/PATH.", scheme, id));
    }
    return files;
}

/// A commit's listing never changes, so it is kept: a run can then resume without the network.
Json cachedTree(HubClient &client, const std::string &id, const std::string &commit)
{
    const fs::path path =
        cacheFolderOf(client.settings().cache, repositoryOf(id)) / (".luthier-tree-" + commit + ".json");
    if (!fs::exists(path)) {
        const Json files = listTree(client, id, commit);
        fs::create_directories(path.parent_path());
        writeFileAtomically(path, jsonLine({{"files", files}}));
    }
    return readJsonTableFile(path).at("files");
}

DatasetSplit chooseSplit(const std::vector<DatasetSplit> &splits, const DatasetAddress &address)
{
    std::set<std::string> configs;
    std::vector<std::string> offered;
    for (const DatasetSplit &entry : splits) {
        configs.insert(entry.config);
        offered.push_back(filled("?config=%1&split=%2", entry.config, entry.name));
    }
    const std::string config = !address.config.empty() ? address.config
                               : configs.size() == 1   ? *configs.begin()
                                                       : "default";
    for (const DatasetSplit &entry : splits) {
        if (entry.config == config && entry.name == address.split)
            return entry;
    }
    offered.resize(std::min<size_t>(offered.size(), 12));
    throw badInput(
        tr("This dataset has no split %1 in a configuration called %2.", inQuotes(address.split), inQuotes(config)),
        address.id, tr("End the address with one of: %1", join(offered, ", ")));
}

} // namespace

std::optional<DatasetAddress> DatasetAddress::parse(const std::string &text)
{
    if (!text.starts_with("hf://"))
        return std::nullopt;
    const auto malformed = [&] {
        return badInput(tr("This is not the address of a Hub dataset."), text,
                        tr("Write %1OWNER/NAME, and after it ?config=NAME&split=NAME or /PATH if needed.", scheme));
    };
    const auto halves = luthier::split(text.substr(std::min(text.size(), scheme.size())), "?");
    const auto parts = luthier::split(halves[0], "/");
    if (!text.starts_with(scheme) || parts.size() < 2 || halves.size() > 2)
        throw malformed();

    const auto named = luthier::split(parts[1], "@");
    DatasetAddress address{.id = parts[0] + '/' + named[0],
                           .revision = named.size() > 1 ? replaceAll(named[1], "%2F", "/") : "",
                           .path = join(std::span(parts).subspan(2), "/")};
    for (const std::string &option : halves.size() > 1 ? luthier::split(halves[1], "&") : std::vector<std::string>()) {
        const auto pair = luthier::split(option, "=");
        if (pair.size() != 2 || (pair[0] != "config" && pair[0] != "split") || !address.path.empty())
            throw malformed();
        (pair[0] == "config" ? address.config : address.split) = pair[1];
    }
    if (!isRepositoryId(address.id))
        throw malformed();
    return address;
}

std::string DatasetAddress::toString() const
{
    std::vector<std::string> options;
    if (!config.empty())
        options.push_back("config=" + config);
    if (!split.empty())
        options.push_back("split=" + split);
    return std::string(scheme) + id + (revision.empty() ? "" : '@' + replaceAll(revision, "/", "%2F"))
           + (path.empty() ? "" : '/' + path) + (options.empty() ? "" : '?' + join(options, "&"));
}

std::vector<DatasetSplit> listSplits(HubClient &client, const std::string &id)
{
    const Snapshot snapshot(client, repositoryOf(id), parquetRevision, Snapshot::Freshness::Latest);
    return splitsOf(cachedTree(client, id, snapshot.commit()));
}

std::vector<Json> previewRows(HubClient &client, const DatasetAddress &address)
{
    if (client.settings().datasetViewer.empty())
        throw failure(tr("This Hub has no dataset viewer."), client.settings().endpoint,
                      tr("Download the split to see its rows."));
    const std::string url =
        filled("%1/first-rows?dataset=%2&config=%3&split=%4", client.settings().datasetViewer,
               percentEncoded(address.id), percentEncoded(address.config), percentEncoded(address.split));
    const Json reply = client.getJson(url, repositoryOf(address.id)).body;
    std::vector<Json> rows;
    for (const Json &entry : reply.at("rows"))
        rows.push_back(entry.at("row"));
    return rows;
}

std::vector<fs::path> fetchDataset(HubClient &client, DatasetAddress &address, const std::string &defaultSplit)
{
    const std::string revision = !address.revision.empty() ? address.revision
                                 : address.path.empty()    ? parquetRevision
                                                           : "main";
    Snapshot snapshot(client, repositoryOf(address.id), revision, Snapshot::Freshness::Cached);
    address.revision = snapshot.commit();

    std::vector<std::string> names{address.path};
    if (address.path.empty()) {
        address.split = address.split.empty() ? defaultSplit : address.split;
        const DatasetSplit chosen = chooseSplit(splitsOf(cachedTree(client, address.id, snapshot.commit())), address);
        if (chosen.isPartial)
            client.watcher().tell(
                tr("The Hub has converted only the first 5 GB of %1, and only those are used.", address.id));
        address.config = chosen.config;
        names = chosen.files;
    }
    snapshot.fetch(names);
    std::vector<fs::path> paths;
    paths.reserve(names.size());
    for (const std::string &name : names)
        paths.push_back(snapshot.folder() / name);
    return paths;
}

} // namespace luthier
