#include "core/tasks/plan/datasource.h"

#include "core/base/images/imagefile.h"
#include "core/net/buckets/bucket.h"
#include "core/net/buckets/bucketcache.h"
#include "core/net/hub/datasets.h"
#include "core/recipe/method.h"
#include "core/tasks/score/rewards.h"

namespace luthier {

Columns columnsOf(const Recipe &recipe)
{
    Columns columns;
    for (const auto &[setting, member] : columnSettings)
        columns.*member = recipe[*setting];
    return columns;
}

RowOptions readingOptionsOf(const Recipe &recipe, const Watcher &watcher)
{
    return {.encoding = recipe[settings::encoding], .notice = watcher.notice, .stopRequested = watcher.stopRequested};
}

DatasetOptions datasetOptionsOf(const Recipe &recipe, const Watcher &watcher)
{
    using namespace settings;
    const auto limit = [](MaybeInteger value) { return value ? static_cast<size_t>(*value) : SIZE_MAX; };
    return {.shape = methodOf(recipe).rows,
            .columns = columnsOf(recipe),
            .columnsAreOptional = recipe[trainData].size() > 1,
            .ignored = ignored.isWord(recipe.text(ignored)) ? Texts() : recipe[ignored],
            .limits = {.total = packsText(recipe) ? SIZE_MAX : limit(recipe[maxLength]),
                       .prompt = limit(recipe[maxPromptLength]),
                       .response = limit(recipe[maxResponseLength]),
                       .reserved = limit(needsOf(recipe).drawnTokens),
                       .skipLongRows = recipe[longRows] == "skip"},
            .skipInvalid = recipe[skipInvalid],
            .checkAnswer = answerCheckFor(recipe),
            .reading = readingOptionsOf(recipe, watcher)};
}

DataFiles locateData(std::string &location, const char *defaultSplit, HubClient &hub)
{
    DataAddress address = DataAddress::parse(location);
    if (auto onHub = DatasetAddress::parse(address.path)) {
        DataFiles files{fetchDataset(hub, *onHub, defaultSplit), address.slice};
        location = onHub->toString() + address.slice;
        return files;
    }
    std::vector<SkippedFile> unfetched;
    if (isBucketUrl(address.path)) {
        const auto isWanted = [&](const std::string &name) {
            const bool isUsed = isDataFile(name) || isImageFile(name);
            if (!isUsed)
                unfetched.push_back({name, SkippedFile::Reason::NotData});
            return isUsed;
        };
        address.path = fetchFromBucket(address.path, isWanted, hub.watcher().stopRequested);
    } else if (location.starts_with(hostScheme)) {
        throw badInput(tr("This data is on a host, and can be read only there."), location,
                       tr("Choose that host for the run."));
    } else if (contains(location, "://")) {
        throw badInput(tr("Data cannot be read from this kind of address."), location,
                       tr("Download it first, or use hf://datasets/OWNER/NAME, s3:// or gs://."));
    }
    DataFiles files = selectDataFiles(address, defaultSplit);
    std::ranges::move(unfetched, std::back_inserter(files.skipped));
    return files;
}

std::vector<fs::path> fetchDataFiles(std::string &location, const char *defaultSplit, HubClient &hub)
{
    return locateData(location, defaultSplit, hub).paths;
}

std::unique_ptr<RowSource> openSource(std::string &location, const char *defaultSplit, const RowOptions &options,
                                      HubClient &hub)
{
    const DataFiles files = locateData(location, defaultSplit, hub);
    if (options.notice)
        std::ranges::for_each(files.describeSkipped(location), options.notice);
    return std::make_unique<JoinedRows>(files, options);
}

} // namespace luthier
