#include "core/base/random.h"
#include "core/data/rowsample.h"
#include "core/net/buckets/bucket.h"
#include "core/net/hub/datasets.h"
#include "core/recipe/method.h"
#include "core/tasks/plan/chatchoice.h"
#include "core/tasks/plan/dataplan.h"

#include <unordered_set>

namespace luthier {
namespace {

using namespace settings;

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
        const bool takesLongest = !m_recipe[maxLength] && !packsText(m_recipe) && !isSynthetic(m_recipe);
        limitLength(takesLongest);
        addDatasets(trainData, m_extent.split);
        m_plan.trainRows.resize(m_plan.datasets.size());
        const auto share = parseNumber(m_recipe.text(evalData));
        if (evaluates(m_recipe) && !share)
            addDatasets(evalData, "test");
        if (takesLongest)
            settleLength();

        for (PlannedDataset &planned : training())
            markDuplicates(planned.rows);
        if (!share)
            leaveOutOfTraining(hashesOfEvalData());
        const std::vector<RowRef> repeats = packsText(m_recipe) ? pack(share.has_value()) : std::vector<RowRef>();
        for (size_t index = 0; index < m_plan.trainRows.size(); ++index)
            m_plan.trainRows[index] =
                hasRowsOf(repeats, index) ? m_plan.datasets[index].usableRows() : requireRows(m_plan.datasets[index]);
        if (share)
            holdOut(*share, repeats);
        else
            sampleEvalData();
        turnRowsIntoExamples();
        recordColumns();
        m_plan.format = m_format;
        if (const auto row = m_plan.firstWithImages(); row && m_model.family) {
            interpretJson(m_plan.place(*row), [&] {
                for (const ImageRun &run : m_plan.example(*row).images)
                    requireVision(m_model).requireFits(run.image->fit());
            });
        }
        return std::move(m_plan);
    }

private:
    std::span<PlannedDataset> training() { return std::span(m_plan.datasets).first(m_plan.trainRows.size()); }
    std::span<PlannedDataset> evaluation() { return std::span(m_plan.datasets).subspan(m_plan.trainRows.size()); }
    int64_t replyRoom() const { return needsOf(m_recipe).drawnTokens; }
    int64_t leastLength() const { return drawsReplies(m_recipe) ? replyRoom() + 16 : 2; }

    /// Sets the limit that the rows are read with.
    void limitLength(bool takesLongest)
    {
        constexpr int64_t longestAccepted = 1 << 20;
        const int64_t automatic = std::min(takesLongest ? longestAccepted : usualLength, m_extent.longestThatFits);
        const int64_t limit =
            std::min(m_recipe[maxLength].value_or(std::max(automatic, leastLength())), m_model.maxPositions);
        if (drawsReplies(m_recipe) && limit < leastLength())
            throw badInput(tr("This leaves no room for a prompt in the model's %1 tokens.", limit),
                           std::string(maxCompletionLength.key), tr("Lower it."));
        m_recipe.set(maxLength, std::to_string(limit));
    }

    /// Lowers the limit to the longest example, which changes none of them.
    void settleLength()
    {
        const int64_t limit = *m_recipe[maxLength];
        size_t longest = 0;
        for (const PlannedDataset &planned : m_plan.datasets) {
            longest = std::max(longest, planned.longest);
            const size_t over = std::ranges::count_if(
                planned.rows, [](const RowSummary &row) { return row.issues.has(RowIssue::OverMaxLength); });
            if (over * 50 > planned.rows.size() && !m_recipe.isGiven(longRows) && !m_plan.lengthProblem)
                m_plan.lengthProblem = tooManyLongRows(planned, over, limit);
        }
        if (m_plan.lengthProblem && !m_extent.onlyShows)
            throw Error(*m_plan.lengthProblem);
        const int64_t needed = longest == 0 ? usualLength + replyRoom() : static_cast<int64_t>(longest) + replyRoom();
        m_recipe.set(maxLength, std::to_string(std::min(limit, std::max(needed, leastLength()))));
    }

    Error tooManyLongRows(const PlannedDataset &planned, size_t count, int64_t limit) const
    {
        const char *problem =
            limit < m_model.maxPositions
                ? trLater("%1 of %2 rows of %3 would be cut or lost, as only %4 tokens fit in the memory.")
                : trLater("%1 of %2 rows of %3 would be cut or lost, as this model reads only %4 tokens.");
        return badInput(tr(problem, count, planned.rows.size(), planned.location, limit), std::string(maxLength.key),
                        tr("Set data.long_rows to skip or cut, or set data.max_length, or shorten the rows."));
    }

    void add(const std::string &location, DataFiles files, std::unique_ptr<const Dataset> dataset)
    {
        TokenStore &store = *m_stores.emplace_back(std::make_shared<TokenStore>());
        const auto keep = [&](const Example &example) { store.keep(example); };
        Survey seen = survey(*dataset, m_extent.maxRows, m_model.vocabularySize, m_hub.watcher().stopRequested,
                             packsText(m_recipe) ? keep : std::function<void(const Example &)>());
        m_plan.isWhole &= dataset->isWhole() && seen.rows.size() == dataset->size();
        m_plan.datasets.push_back({std::move(seen), location, std::move(files), std::move(dataset), std::nullopt});
    }

    void addDatasets(const Setting<Texts> &setting, const char *defaultSplit)
    {
        Texts locations = m_recipe[setting];
        for (std::string &location : locations) {
            DatasetOptions options = datasetOptionsOf(m_recipe, m_hub.watcher());
            if (!m_plan.datasets.empty())
                options.likelyColumns = m_plan.datasets[0].dataset->columns();
            if (setting.isWord(location)) {
                add(location, {},
                    std::make_unique<const Dataset>(syntheticRows(10 * m_recipe[batchSize], *m_recipe[maxLength]),
                                                    m_format, options));
                continue;
            }
            const bool isRemote = DatasetAddress::parse(DataAddress::parse(location).path) || isBucketUrl(location)
                                  || location.starts_with(hostScheme);
            if (isRemote && m_extent.wholeUpToBytes != UINT64_MAX) {
                m_plan.isWhole = false;
                continue;
            }
            const DataFiles files = locateData(location, defaultSplit, m_hub);
            if (files.paths.size() > 1 && files.imageFolder.empty())
                m_hub.watcher().tell(tr("%1 is read as %2 files, from %3 to %4.", location, files.paths.size(),
                                        files.paths.front().filename(), files.paths.back().filename()));
            uint64_t bytes = 0;
            for (const fs::path &file : files.paths)
                bytes += fs::is_regular_file(file) ? fs::file_size(file) : 0;
            options.reading.startOnly = bytes > m_extent.wholeUpToBytes;
            add(location, files, std::make_unique<const Dataset>(files, m_format, options));
        }
        m_recipe.set(setting, locations.size() == 1 ? locations[0] : listText(locations));
    }

    static bool hasRowsOf(const std::vector<RowRef> &rows, size_t dataset)
    {
        return std::ranges::count(rows, dataset, &RowRef::dataset) > 0;
    }

    static bool isAllSeen(const PlannedDataset &planned)
    {
        return planned.rows.size() == planned.dataset->size() && planned.dataset->isWhole();
    }

    static Error nothingButEvalRows(const PlannedDataset &planned)
    {
        return badInput(
            tr("Every row of %1 is an evaluation row too, which leaves none to train on.", planned.location),
            std::string(evalData.key), tr("Evaluate on other rows or on a share such as 0.1, or set it to none."));
    }

    std::vector<uint32_t> requireRows(const PlannedDataset &planned) const
    {
        std::vector<uint32_t> usable = planned.usableRows();
        if (!usable.empty() || !isAllSeen(planned) || m_plan.lengthProblem)
            return usable;
        if (std::ranges::any_of(planned.rows,
                                [](const RowSummary &row) { return row.issues.has(RowIssue::InEvalData); }))
            throw nothingButEvalRows(planned);
        throw badInput(tr("No row has anything to train on: each is empty, malformed, or loses its whole reply to the "
                          "length limit."),
                       planned.location, tr("Raise data.max_length, or check the columns."));
    }

    std::unordered_set<uint64_t> hashesOfEvalData()
    {
        std::unordered_set<uint64_t> hashes;
        for (const PlannedDataset &planned : evaluation()) {
            for (const RowSummary &row : planned.rows)
                hashes.insert(row.hash);
        }
        return hashes;
    }

    void leaveOutOfTraining(const std::unordered_set<uint64_t> &hashes)
    {
        for (PlannedDataset &planned : training()) {
            for (RowSummary &row : planned.rows) {
                if (row.issues.isUsable() && hashes.contains(row.hash))
                    row.issues.add(RowIssue::InEvalData);
            }
        }
    }

    /// Lays the rows end to end. If a share is to be held out, those that repeat an earlier one are returned instead.
    std::vector<RowRef> pack(bool holdsOut)
    {
        std::vector<RowRef> repeats;
        std::unordered_set<uint64_t> seen;
        for (uint32_t index = 0; index < m_plan.datasets.size(); ++index) {
            PlannedDataset &planned = m_plan.datasets[index];
            Packing &packing = planned.packing.emplace(*planned.dataset, *m_recipe[maxLength], m_stores[index]);
            for (uint32_t row = 0; row < planned.rows.size(); ++row) {
                const RowSummary &summary = planned.rows[row];
                if (holdsOut && summary.issues.isUsable() && !seen.insert(summary.hash).second)
                    repeats.push_back({index, row});
                else
                    packing.append(row, summary);
            }
        }
        return repeats;
    }

    /// Packs those of `repeats` whose first occurrence has no part in a block that is held out.
    void packRepeats(const std::vector<RowRef> &repeats, const std::unordered_set<uint64_t> &heldOut)
    {
        for (const RowRef repeat : repeats) {
            PlannedDataset &planned = m_plan.datasets[repeat.dataset];
            RowSummary &summary = planned.rows[repeat.row];
            if (heldOut.contains(summary.hash))
                summary.issues.add(RowIssue::InEvalData);
            auto block = static_cast<uint32_t>(planned.packing->size());
            planned.packing->append(repeat.row, summary);
            for (; block < planned.packing->size(); ++block)
                m_plan.trainRows[repeat.dataset].push_back(block);
        }
        for (const RowRef repeat : repeats) {
            if (const PlannedDataset &planned = m_plan.datasets[repeat.dataset];
                planned.packing->size() == 0 && isAllSeen(planned))
                throw nothingButEvalRows(planned);
        }
    }

    void sampleEvalData()
    {
        std::vector<RowRef> all;
        for (auto index = static_cast<uint32_t>(m_plan.trainRows.size()); index < m_plan.datasets.size(); ++index) {
            for (const uint32_t row : requireRows(m_plan.datasets[index]))
                all.push_back({index, row});
        }
        m_plan.evalRowsAvailable = all.size();
        const auto count = static_cast<size_t>(m_recipe[evalRows]);
        std::vector<uint64_t> keys(all.size());
        for (size_t i = 0; i < all.size() && count < all.size(); ++i)
            keys[i] = m_plan.datasets[all[i].dataset].sampleKey(all[i].row);
        for (const uint32_t position : sampleKeys(keys, count))
            m_plan.evalRows.push_back(all[position]);
    }

    /// The held-out rows do not depend on the seed, so that runs which differ in it are judged on the same rows.
    void holdOut(double share, const std::vector<RowRef> &repeats)
    {
        std::unordered_set<uint64_t> hashes;
        for (uint32_t index = 0; index < m_plan.trainRows.size(); ++index) {
            std::vector<uint32_t> &rows = m_plan.trainRows[index];
            const auto count = std::max<int64_t>(1, std::llround(share * static_cast<double>(rows.size())));
            const bool repeatsRows = hasRowsOf(repeats, index);
            if (count >= std::ssize(rows) && (!m_plan.isWhole || m_plan.lengthProblem || (repeatsRows && index > 0)))
                continue;
            if (count >= std::ssize(rows))
                throw badInput(tr("Holding out this share leaves no row to train on."), std::string(evalData.key),
                               tr("Add data, or set it to none."));
            // The repeats will fill up the last block, so that one is trained.
            std::vector<uint32_t> drawn(rows.begin(), rows.end() - (repeatsRows ? 1 : 0));
            Random(0).derive("held out").shuffle(drawn);
            const std::span heldOut = std::span(drawn).last(count);
            const PlannedDataset &planned = m_plan.datasets[index];
            for (const uint32_t row : heldOut) {
                m_plan.evalRows.push_back({index, row});
                for (const uint64_t hash :
                     planned.packing ? planned.packing->rowHashes(row) : std::vector{planned.hash(row)})
                    hashes.insert(hash);
            }
            std::ranges::sort(heldOut);
            std::erase_if(rows, [&](uint32_t row) { return std::ranges::binary_search(heldOut, row); });
        }
        Random(0).shuffle(m_plan.evalRows); // so that the first ones are a fair sample of a mix
        m_plan.evalRowsAvailable = m_plan.evalRows.size();
        m_plan.evalRows.resize(std::min<size_t>(m_plan.evalRows.size(), m_recipe[evalRows]));

        packRepeats(repeats, hashes);
        for (size_t index = 0; index < m_plan.trainRows.size() && !packsText(m_recipe); ++index) {
            PlannedDataset &planned = m_plan.datasets[index];
            const size_t copies = std::erase_if(m_plan.trainRows[index], [&](uint32_t row) {
                if (hashes.contains(planned.rows[row].hash))
                    planned.rows[row].issues.add(RowIssue::InEvalData);
                return !planned.rows[row].issues.isUsable();
            });
            if (copies > 0 && m_plan.trainRows[index].empty() && isAllSeen(planned))
                throw nothingButEvalRows(planned);
        }
    }

    void turnRowsIntoExamples()
    {
        for (size_t index = 0; index < m_plan.trainRows.size(); ++index) {
            for (const uint32_t row : std::exchange(m_plan.trainRows[index], {}))
                std::ranges::copy(m_plan.datasets[index].indicesOf(row), std::back_inserter(m_plan.trainRows[index]));
        }
        for (const RowRef row : std::exchange(m_plan.evalRows, {})) {
            for (const uint32_t index : m_plan.datasets[row.dataset].indicesOf(row.row))
                m_plan.evalRows.push_back({row.dataset, index});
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

    static constexpr int64_t usualLength = 1024;

    Recipe &m_recipe;
    std::shared_ptr<const ChatFormat> m_format;
    const ModelConfig &m_model;
    DataExtent m_extent;
    HubClient &m_hub;
    DataPlan m_plan;
    std::vector<std::shared_ptr<TokenStore>> m_stores; ///< one for each dataset
};

} // namespace

DataPlan planData(Recipe &recipe, const std::shared_ptr<const ChatFormat> &format, const ModelConfig &model,
                  const DataExtent &extent, HubClient &hub)
{
    return DataPlanner(recipe, withChatSettings(*format, recipe), model, extent, hub).plan();
}

} // namespace luthier
