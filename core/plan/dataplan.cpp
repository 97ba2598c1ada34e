#include "core/plan/dataplan.h"

#include "core/base/error.h"
#include "core/base/message.h"
#include "core/base/random.h"
#include "core/base/strings.h"
#include "core/buckets/bucket.h"
#include "core/buckets/bucketcache.h"
#include "core/checksum/checksum.h"
#include "core/data/rows/rowsource.h"
#include "core/hub/datasets.h"
#include "core/score/rewards.h"

#include <bit>
#include <numeric>
#include <unordered_set>

namespace luthier {
namespace {

using namespace settings;

std::vector<uint32_t> usableRows(const PlannedDataset &planned)
{
    std::vector<uint32_t> usable;
    for (uint32_t row = 0; row < planned.exampleCount(); ++row) {
        if (planned.packing || planned.rows[row].issues.isUsable())
            usable.push_back(row);
    }
    if (usable.empty() && planned.rows.size() == planned.dataset->size() && planned.dataset->isWhole()) {
        throw badInput(tr("No row has anything to train on: each is empty, malformed, or loses its whole reply to the "
                          "length limit."),
                       planned.location, tr("Raise data.max_length, or check the columns."));
    }
    return usable;
}

class DataPlanner
{
public:
    DataPlanner(Recipe &recipe, std::shared_ptr<const ChatFormat> format, const ModelConfig &model,
                const DataExtent &extent, HubClient &hub)
        : m_recipe(recipe)
        , m_format(std::move(format))
        , m_model(model)
        , m_extent(extent)
        , m_hub(hub)
    {
    }

    DataPlan plan()
    {
        m_recipe.set(maxLength, std::to_string(std::min(m_recipe[maxLength].value_or(1024), m_model.maxPositions)));
        addDatasets(trainData, "train");
        if (raiseDefaultLimit()) {
            m_plan = {};
            addDatasets(trainData, "train");
        }
        for (PlannedDataset &planned : m_plan.datasets) {
            markDuplicates(planned.rows);
            m_plan.trainRows.push_back(usableRows(planned));
        }
        if (const auto share = parseNumber(m_recipe.text(evalData)))
            holdOut(*share);
        else if (evaluates(m_recipe))
            addEvalDatasets();
        if (evaluates(m_recipe))
            m_plan.evalRows.resize(std::min<size_t>(m_plan.evalRows.size(), m_recipe[evalRows]));
        markOverlap();
        recordColumns();
        return std::move(m_plan);
    }

private:
    /// A limit that nobody chose should not leave a dataset with nothing, as long tool definitions make it do.
    bool raiseDefaultLimit()
    {
        uint32_t longest = 0;
        for (const PlannedDataset &planned : m_plan.datasets) {
            if (!planned.rows.empty() && std::ranges::none_of(planned.rows, &RowIssues::isUsable, &RowSummary::issues))
                longest = std::max(longest, std::ranges::max(planned.rows, {}, &RowSummary::fullLength).fullLength);
        }
        const int64_t limit = std::min<int64_t>({std::bit_ceil(longest), m_model.maxPositions, 8192});
        if (m_recipe.isGiven(maxLength) || limit <= *m_recipe[maxLength])
            return false;
        m_hub.watcher().tell(tr("data.max_length is raised to %1, as no row's reply fits within %2 tokens.", limit,
                                *m_recipe[maxLength]));
        m_recipe.set(maxLength, std::to_string(limit));
        return true;
    }

    void add(const std::string &location, std::unique_ptr<const Dataset> dataset)
    {
        PlannedDataset planned{location, std::move(dataset)};
        planned.rows =
            survey(*planned.dataset, m_extent.maxRows, m_model.vocabularySize, m_hub.watcher().stopRequested);
        if (isPretraining(m_recipe))
            planned.packing.emplace(*planned.dataset, planned.rows, *m_recipe[maxLength]);
        m_plan.isWhole &= planned.dataset->isWhole() && planned.rows.size() == planned.dataset->size();
        m_plan.datasets.push_back(std::move(planned));
    }

    void addDatasets(const Setting<Texts> &setting, const char *defaultSplit)
    {
        Texts locations = m_recipe[setting];
        for (std::string &location : locations) {
            DatasetOptions options = datasetOptionsOf(m_recipe, m_hub.watcher());
            if (setting.isWord(location)) {
                add(location, std::make_unique<const Dataset>(
                                  syntheticRows(10 * m_recipe[batchSize], *m_recipe[maxLength]), m_format, options));
                continue;
            }
            const bool isPutOff =
                m_extent.wholeUpToBytes != UINT64_MAX
                && (DatasetAddress::parse(location) || isBucketUrl(location) || location.starts_with(hostScheme));
            const std::vector<fs::path> files =
                isPutOff ? std::vector<fs::path>() : fetchDataFiles(location, defaultSplit, m_hub);
            m_plan.isWhole &= !files.empty();
            if (files.empty())
                continue;
            if (files.size() > 1)
                m_hub.watcher().tell(tr("%1 is read as %2 files, from %3 to %4.", location, files.size(),
                                        files.front().filename(), files.back().filename()));
            uint64_t bytes = 0;
            for (const fs::path &file : files)
                bytes += fs::is_regular_file(file) ? fs::file_size(file) : 0;
            options.reading.startOnly = bytes > m_extent.wholeUpToBytes;
            add(location, std::make_unique<const Dataset>(files, m_format, options));
        }
        m_recipe.set(setting, locations.size() == 1 ? locations[0] : listText(locations));
    }

    void addEvalDatasets()
    {
        addDatasets(evalData, "test");
        for (auto index = static_cast<uint32_t>(m_plan.trainRows.size()); index < m_plan.datasets.size(); ++index) {
            for (const uint32_t row : usableRows(m_plan.datasets[index]))
                m_plan.evalRows.push_back({index, row});
        }
    }

    /// The held-out rows do not depend on the seed, so that runs which differ in it are judged on the same rows.
    void holdOut(double share)
    {
        for (uint32_t index = 0; index < m_plan.trainRows.size(); ++index) {
            std::vector<uint32_t> &rows = m_plan.trainRows[index];
            const auto count = std::max<int64_t>(1, std::llround(share * static_cast<double>(rows.size())));
            if (count >= std::ssize(rows) && !m_plan.isWhole)
                continue;
            if (count >= std::ssize(rows))
                throw badInput(tr("Holding out this share leaves no row to train on."), std::string(evalData.key),
                               tr("Add data, or set it to none."));
            Random(0).derive("held out").shuffle(rows);
            for (const uint32_t row : std::span(rows).last(count))
                m_plan.evalRows.push_back({index, row});
            rows.resize(rows.size() - count);
            std::ranges::sort(rows);
        }
        Random(0).shuffle(m_plan.evalRows); // so that the first ones are a fair sample of a mix
    }

    void markOverlap()
    {
        if (isPretraining(m_recipe) && parseNumber(m_recipe.text(evalData)))
            return; // blocks were held out, not rows
        std::unordered_set<uint64_t> evalHashes;
        for (const RowRef row : m_plan.evalRows)
            evalHashes.insert(m_plan.datasets[row.dataset].hash(row.row));
        for (size_t index = m_plan.trainRows.size(); index < m_plan.datasets.size(); ++index) {
            for (const RowSummary &summary : m_plan.datasets[index].rows)
                evalHashes.insert(summary.hash);
        }
        for (size_t index = 0; index < m_plan.trainRows.size(); ++index) {
            PlannedDataset &planned = m_plan.datasets[index];
            for (uint32_t row = 0; row < planned.rows.size(); ++row) {
                RowSummary &summary = planned.rows[row];
                if (evalHashes.contains(summary.hash)
                    && (planned.packing || std::ranges::binary_search(m_plan.trainRows[index], row)))
                    summary.issues.add(RowIssue::InEvalData);
            }
        }
    }

    void recordColumns()
    {
        const auto &datasets = m_plan.datasets;
        const Columns given = columnsOf(m_recipe);
        const auto usesGiven = [&](const PlannedDataset &planned) {
            return std::ranges::all_of(given.names(), [&](const std::string &name) {
                return std::ranges::count(planned.dataset->columns().names(), name) > 0;
            });
        };
        if (!m_plan.isWhole || datasets.empty())
            return;
        if (std::ranges::none_of(datasets, usesGiven))
            throw badInput(tr("None of the datasets can give %1.", given.describe()), "data.columns",
                           tr("Check their names."));
        const Columns &first = datasets[0].dataset->columns();
        if (std::ranges::all_of(
                datasets, [&](const PlannedDataset &planned) { return planned.dataset->hasOnlyColumns(first); })) {
            for (const auto &[setting, member] : columnSettings)
                m_recipe.set(*setting, first.*member);
        }
    }

    Recipe &m_recipe;
    std::shared_ptr<const ChatFormat> m_format;
    const ModelConfig &m_model;
    DataExtent m_extent;
    HubClient &m_hub;
    DataPlan m_plan;
};

} // namespace

Example DataPlan::example(RowRef row) const
{
    const PlannedDataset &planned = datasets[row.dataset];
    return planned.packing ? planned.packing->block(row.row)
                           : unchangedExample(*planned.dataset, row.row, planned.hash(row.row));
}

std::string DataPlan::place(RowRef row) const
{
    const PlannedDataset &planned = datasets[row.dataset];
    return planned.packing ? planned.packing->place(row.row) : planned.dataset->place(row.row);
}

size_t DataPlan::trainRowCount() const
{
    return std::transform_reduce(trainRows.begin(), trainRows.end(), size_t{0}, std::plus(),
                                 [](const auto &rows) { return rows.size(); });
}

std::string DataPlan::fingerprint() const
{
    Checksum sum;
    const auto add = [&](RowRef row) { sum.add(std::to_string(datasets[row.dataset].hash(row.row)) + ' '); };
    for (uint32_t index = 0; index < trainRows.size(); ++index) {
        for (const uint32_t row : trainRows[index])
            add({index, row});
        sum.add("\n");
    }
    std::ranges::for_each(evalRows, add);
    return sum.finish();
}

std::vector<std::string> DataPlan::describeHealth() const
{
    std::vector<std::string> lines;
    for (const PlannedDataset &planned : datasets) {
        for (const IssueInfo &info : describeIssues()) {
            const auto hasIssue = [&](const RowSummary &row) { return row.issues.has(info.issue); };
            const auto first = std::ranges::find_if(planned.rows, hasIssue);
            if (first != planned.rows.end()) {
                lines.push_back(tr("%1: %2 of %3 rows, the first at %4.", info.description,
                                   std::ranges::count_if(planned.rows, hasIssue), planned.rows.size(),
                                   planned.dataset->place(first - planned.rows.begin())));
            }
        }
    }
    return lines;
}

DataPlan planData(Recipe &recipe, const std::shared_ptr<const ChatFormat> &format, const ModelConfig &model,
                  const DataExtent &extent, HubClient &hub)
{
    return DataPlanner(recipe, format, model, extent, hub).plan();
}

Columns columnsOf(const Recipe &recipe)
{
    Columns columns;
    for (const auto &[setting, member] : columnSettings)
        columns.*member = recipe[*setting];
    return columns;
}

DatasetOptions datasetOptionsOf(const Recipe &recipe, const Watcher &watcher)
{
    const auto limit = [](MaybeInteger value) { return value ? static_cast<size_t>(*value) : SIZE_MAX; };
    LengthLimits limits{isPretraining(recipe) ? SIZE_MAX : limit(*recipe[maxLength]), limit(recipe[maxPromptLength]),
                        limit(recipe[maxResponseLength]), recipe[longRows] == "skip"};
    if (isGrpo(recipe))
        limits.prompt = std::min(limits.prompt, limit(*recipe[maxLength] - recipe[maxCompletionLength]));
    return {.task = isPretraining(recipe) ? Task::Pack
                    : isDpo(recipe)       ? Task::Prefer
                    : isGrpo(recipe)      ? Task::Answer
                                          : Task::Imitate,
            .columns = columnsOf(recipe),
            .columnsAreOptional = recipe[trainData].size() > 1,
            .limits = limits,
            .skipInvalid = recipe[skipInvalid],
            .checkAnswer = answerCheckFor(recipe),
            .reading = {.notice = watcher.notice, .stopRequested = watcher.stopRequested}};
}

std::vector<fs::path> fetchDataFiles(std::string &location, const char *defaultSplit, HubClient &hub)
{
    if (auto address = DatasetAddress::parse(location)) {
        std::vector<fs::path> files = fetchDataset(hub, *address, defaultSplit);
        location = address->toString();
        return files;
    }
    if (isBucketUrl(location))
        return findDataFiles(fetchFromBucket(location, isDataFile, hub.watcher().stopRequested));
    if (location.starts_with(hostScheme))
        throw badInput(tr("This data is on a host, and can be read only there."), location,
                       tr("Choose that host for the run."));
    if (contains(location, "://"))
        throw badInput(tr("Data cannot be read from this kind of address."), location,
                       tr("Download it first, or use hf://datasets/OWNER/NAME, s3:// or gs://."));
    return findDataFiles(location);
}

} // namespace luthier
