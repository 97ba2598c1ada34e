#include "core/hosts/remoteinputs.h"

#include "core/base/checksum/checksum.h"
#include "core/base/json.h"
#include "core/base/message.h"
#include "core/base/quoting.h"
#include "core/base/serviceaddress.h"
#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/data/rowimages.h"
#include "core/data/rows/datafiles.h"
#include "core/hosts/connection/engine.h"
#include "core/hosts/connection/link.h"
#include "core/hosts/host.h"
#include "core/hosts/hubtoken.h"
#include "core/hosts/supervisor/hangwatch.h"
#include "core/model/adapterconfig.h"
#include "core/net/buckets/bucket.h"
#include "core/net/hub/datasets.h"
#include "core/net/hub/snapshot.h"
#include "core/recipe/setting.h"
#include "core/recipe/settings.h"
#include "core/runs/track/tracker.h"
#include "core/tasks/models/modellocation.h"
#include "core/tasks/plan/dataplan.h"

#include <algorithm>
#include <format>

namespace luthier {

namespace {

std::vector<fs::path> modelFilesIn(const fs::path &folder, ModelParts parts)
{
    std::vector<fs::path> files;
    for (const fs::path &place : {folder, folder / "additional_chat_templates"}) {
        std::error_code absent;
        for (const fs::directory_entry &entry : fs::directory_iterator(place, absent)) {
            const std::string name = entry.path().filename();
            if (entry.is_regular_file() && isModelFile(name) && (parts == ModelParts::Weights || !isWeightFile(name)))
                files.push_back(entry);
        }
    }
    std::ranges::sort(files);
    return files;
}

} // namespace

RemoteInputs::RemoteInputs(const RemoteMachine &machine, const Watcher &watcher, Token token)
    : m_machine(machine)
    , m_hub(watcher)
    , m_token(token)
{
}

bool RemoteInputs::leavesToHost(const std::function<bool()> &needsToken)
{
    if (!m_machine.downloadsForItself())
        return false;
    if (m_token == Token::Withheld)
        return !needsToken();
    m_needsToken = m_needsToken || needsToken();
    return true;
}

Variables RemoteInputs::secrets(const std::string &mentions)
{
    Variables secrets = secretsFor(m_machine, mentions);
    if (m_needsToken)
        secrets["HF_TOKEN"] = m_hub.token();
    if (const auto key = environment(teacherKeyVariable); key && m_asksService)
        secrets[teacherKeyVariable] = key;
    return secrets;
}

std::string RemoteInputs::add(const std::vector<fs::path> &files, const std::string &salt)
{
    Checksum sum;
    for (const fs::path &file : files)
        sum.add(filled("%1 %2 %3\n", file, fs::file_size(file), fs::last_write_time(file).time_since_epoch().count()));
    std::string root = m_machine.installed.folder + "/inputs/" + sum.add(salt).finish().substr(0, 16);
    for (const fs::path &file : files)
        m_transfers.push_back({file, root + file.string()});
    return root;
}

std::optional<std::string> RemoteInputs::findOnHost(const fs::path &checkpoint) const
{
    const RunFolder run(checkpoint.parent_path().parent_path());
    const auto link = checkpoint.is_absolute() && checkpoint.parent_path() == run.checkpointsFolder() ? Link::read(run)
                                                                                                      : std::nullopt;
    const auto isLedByThis = [&](const Host &host) {
        const std::vector<std::string> members = host[hostsettings::members];
        return host.name == link->host && (members.empty() ? host.name : members[0]) == m_machine.name;
    };
    if (!link || isBucketUrl(link->path) || std::ranges::none_of(listHosts(), isLedByThis))
        return std::nullopt;
    const std::string path = link->path / checkpoint.lexically_relative(run.path());
    // One that was fetched outlasts the host's pruning.
    return SshSession(m_machine, "test -d " + shellQuoted(path), m_hub.watcher().stopRequested).finish().code == 0
               ? std::optional(path)
               : std::nullopt;
}

void RemoteInputs::addSnapshot(const std::string &id, const std::string &revision, const fs::path &folder,
                               ModelParts parts)
{
    const fs::path root = cacheFolderOf(*placeVariables(m_machine).at("LUTHIER_HOST_CACHE"), {.id = id});
    for (const fs::path &file : modelFilesIn(folder, parts))
        m_transfers.push_back({file, root / "snapshots" / folder.filename() / file.lexically_relative(folder)});
    if (revision != folder.filename())
        m_transfers.push_back(
            {.target = root / "refs" / (revision.empty() ? "main" : revision), .contents = folder.filename()});
}

std::string RemoteInputs::model(const std::string &reference, const std::string &revision, ModelParts parts)
{
    if (ServiceAddress::isOne(reference)) {
        m_asksService = true;
        return reference;
    }
    std::string settled = settleReference(reference);
    const auto needsToken = [&] { return modelNeedsToken(settled, revision, m_hub); };
    if (const auto there = findOnHost(settled)) { // whose run has left its base there
        m_origins[*there] = settled;
        return *there;
    }
    const bool isLocal = fs::is_directory(absolutePath(settled));
    if ((!isLocal && leavesToHost(needsToken)) || isBucketUrl(settled))
        return settled;

    const ModelLocation location = m_models.emplace_back(locateModel(reference, revision, parts, m_hub));
    const fs::path folder = location.adapter.value_or(location.base);
    const bool needsBase = location.adapter && location.adapter != location.base && parts == ModelParts::Weights;
    const std::string base = needsBase ? model(location.baseId, location.baseRevision) : "";
    if (!isLocal) {
        addSnapshot(location.id, revision, folder, parts);
        return location.id;
    }
    std::string there = add(modelFilesIn(folder, parts), base) + folder.string();
    m_origins[there] = folder;
    if (needsBase) {
        Json config = readJsonFile(folder / adapterConfigFile);
        config["base_model_name_or_path"] = base;
        for (FileTransfer &transfer : m_transfers) {
            if (transfer.source == folder / adapterConfigFile)
                transfer.contents = jsonLine(config);
        }
    }
    return there;
}

std::string RemoteInputs::data(std::string location, const char *defaultSplit)
{
    if (location.starts_with(hostScheme))
        return location.substr(hostScheme.size());
    const DataAddress address = DataAddress::parse(location);
    const bool isOnHub = DatasetAddress::parse(address.path).has_value();
    if (isBucketUrl(location) || (isOnHub && leavesToHost([&] { return dataNeedsToken(location, m_hub); })))
        return location;
    if (!isOnHub) {
        location = absolutePath(address.path).string() + address.suffix();
        const DataFiles found = locateData(location, defaultSplit, m_hub);
        std::vector<fs::path> files = found.paths;
        const std::vector<fs::path> images = m_imageSearch
                                                 ? imageFilesOf(found, m_imageSearch->column, m_imageSearch->encoding)
                                                 : std::vector<fs::path>();
        files.insert(files.end(), images.begin(), images.end());
        const std::string root = add(files);
        if (!images.empty())
            m_transfers.push_back({.target = fs::path(root) / ImageRoot::markFile, .contents = "\n"});
        return root + location;
    }
    // A split's files have one folder, but not always to themselves. The root that they are given does,
    // and their names there say no split.
    const std::vector<fs::path> files = fetchDataFiles(location, defaultSplit, m_hub);
    const std::string root = add(files, "split");
    for (size_t index = 0; index < files.size(); ++index) {
        const fs::path &file = files[index];
        const std::string format = formatExtension(file);
        const std::string ending = asciiLower(file.extension().string());
        m_transfers[m_transfers.size() - files.size() + index].target =
            std::format("{}/{:05}{}{}", root, index, format, ending == format ? "" : ending);
    }
    return root + address.slice;
}

std::string RemoteInputs::file(const fs::path &path)
{
    return add({fs::is_directory(path) ? path / "config.json" : path}) + path.string();
}

Recipe RemoteInputs::recipe(Recipe recipe)
{
    using Kind = SettingInfo::Kind;
    const Recipe given = recipe;
    m_imageSearch.reset();
    if (settings::hasPrompts(given))
        m_imageSearch = {given[settings::imagesColumn], given[settings::encoding]};
    for (const SettingInfo *setting : allSettings()) {
        const std::string text = given.text(*setting);
        if (text.empty() || setting->isWord(text) || !given.applies(*setting))
            continue;
        if (setting->kind == Kind::Model) {
            const ModelParts parts = settings::startsFromScratch(given) ? ModelParts::Tokenizer : ModelParts::Weights;
            recipe.set(*setting, model(text, settings::revisionOf(*setting, given),
                                       given[settings::fromScratch] == "same" ? ModelParts::Config : parts));
        } else if (setting->kind == Kind::Path) {
            recipe.set(*setting, file(text));
        } else if (setting->kind == Kind::Data || (setting->kind == Kind::DataOrShare && !parseNumber(text))) {
            std::vector<std::string> items = listItems(*setting, text);
            for (std::string &item : items)
                item = data(item, setting == &settings::trainData ? "train" : "test");
            recipe.set(*setting, listText(items));
        }
    }
    return recipe;
}

Variables secretsFor(const RemoteMachine &machine, const std::string &mentions, bool tracksInWandb)
{
    Variables secrets;
    const auto pass = [&](std::initializer_list<const char *> names) {
        for (const char *name : names) {
            if (const auto value = environment(name))
                secrets[name] = value;
        }
    };
    pass({hangLimitVariable});
    if (machine.downloadsForItself())
        pass({"HF_ENDPOINT"});
    if (contains(mentions, "s3://"))
        pass({"AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN", "AWS_REGION", "AWS_DEFAULT_REGION",
              "AWS_ENDPOINT_URL", "AWS_ENDPOINT_URL_S3", "AWS_EC2_METADATA_DISABLED"});
    if (contains(mentions, "gs://"))
        pass({"STORAGE_EMULATOR_HOST"});
    for (const auto &[name, value] : tracksInWandb ? wandbVariables() : std::map<std::string, std::string>())
        secrets[name] = value;
    return secrets;
}

} // namespace luthier
