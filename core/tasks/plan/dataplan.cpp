#include "core/tasks/plan/dataplan.h"

#include "core/base/checksum/checksum.h"
#include "core/base/units.h"
#include "core/data/rowsample.h"

#include <numeric>

namespace luthier {
namespace {

std::string fingerprintOf(const DataPlan &plan, const std::vector<std::vector<uint32_t>> &trainRows,
                          const std::vector<RowRef> &evalRows)
{
    Checksum sum;
    const auto add = [&](RowRef row) { sum.add(std::to_string(plan.datasets[row.dataset].hash(row.row)) + ' '); };
    for (uint32_t index = 0; index < trainRows.size(); ++index) {
        for (const uint32_t row : trainRows[index])
            add({index, row});
        sum.add("\n");
    }
    std::ranges::for_each(evalRows, add);
    return sum.finish();
}

} // namespace

std::vector<uint32_t> PlannedDataset::usableRows() const
{
    std::vector<uint32_t> usable;
    for (uint32_t row = 0; row < (packing ? packing->size() : rows.size()); ++row) {
        if (packing || rows[row].issues.isUsable())
            usable.push_back(row);
    }
    return usable;
}

uint64_t PlannedDataset::sampleKey(uint32_t row) const
{
    return packing ? packing->hash(row) : contentKey(dataset->rows().row(row));
}

std::vector<uint32_t> PlannedDataset::sample(size_t count, const std::vector<uint32_t> &among) const
{
    std::vector<uint32_t> usable = usableRows();
    std::erase_if(usable, [&](uint32_t row) { return !among.empty() && !std::ranges::binary_search(among, row); });
    if (count >= usable.size())
        return usable;
    std::vector<uint64_t> keys(usable.size());
    std::ranges::transform(usable, keys.begin(), [this](uint32_t row) { return sampleKey(row); });
    std::vector<uint32_t> chosen = sampleKeys(keys, count);
    for (uint32_t &position : chosen)
        position = usable[position];
    return chosen;
}

std::vector<uint32_t> PlannedDataset::indicesOf(uint32_t row) const
{
    const auto own = std::ranges::equal_range(sequences, row, {}, &SequenceSummary::row);
    if (own.empty())
        return {row};
    std::vector<uint32_t> indices(own.size());
    std::iota(indices.begin(), indices.end(), rows.size() + (own.begin() - sequences.begin()));
    return indices;
}

const SequenceSummary *PlannedDataset::sequenceAt(uint32_t index) const
{
    return packing || index < rows.size() ? nullptr : &sequences[index - rows.size()];
}

uint64_t PlannedDataset::hash(uint32_t index) const
{
    return packing ? packing->hash(index) : sequenceAt(index) ? sequenceAt(index)->hash : rows[index].hash;
}

Example DataPlan::example(RowRef row) const
{
    const PlannedDataset &planned = datasets[row.dataset];
    const SequenceSummary *sequence = planned.sequenceAt(row.row);
    return planned.packing ? planned.packing->block(row.row)
                           : unchangedExample(*planned.dataset, planned.rowOf(row.row), planned.hash(row.row),
                                              sequence ? sequence->firstReply : 0);
}

std::vector<Example> DataPlan::examplesOf(RowRef row) const
{
    std::vector<Example> examples;
    for (const uint32_t index : datasets[row.dataset].indicesOf(row.row))
        examples.push_back(example({row.dataset, index}));
    return examples;
}

size_t DataPlan::length(RowRef row) const
{
    const PlannedDataset &planned = datasets[row.dataset];
    const SequenceSummary *sequence = planned.sequenceAt(row.row);
    return planned.packing ? planned.packing->blockLength()
           : sequence      ? sequence->fullLength
                           : planned.rows[row.row].fullLength;
}

Message DataPlan::place(RowRef row) const
{
    const PlannedDataset &planned = datasets[row.dataset];
    return planned.packing ? planned.packing->place(row.row) : planned.dataset->place(planned.rowOf(row.row));
}

std::optional<RowRef> DataPlan::firstWithImages() const
{
    for (uint32_t index = 0; index < datasets.size(); ++index) {
        const std::vector<RowSummary> &rows = datasets[index].rows;
        const auto found = std::ranges::find_if(
            rows, [](const RowSummary &row) { return row.issues.isUsable() && row.issues.has(RowIssue::WithImage); });
        if (found != rows.end())
            return RowRef{index, datasets[index].indicesOf(found - rows.begin()).back()};
    }
    return std::nullopt;
}

size_t DataPlan::trainRowCount() const
{
    return std::transform_reduce(trainRows.begin(), trainRows.end(), size_t{0}, std::plus(),
                                 [](const auto &rows) { return rows.size(); });
}

std::vector<RowRef> DataPlan::rowsEvaluated() const
{
    std::vector<RowRef> rows;
    for (const auto [dataset, index] : evalRows) {
        if (const uint32_t row = datasets[dataset].rowOf(index); datasets[dataset].indicesOf(row).front() == index)
            rows.push_back({dataset, row});
    }
    return rows;
}

std::vector<fs::path> DataPlan::files() const
{
    std::vector<fs::path> paths;
    for (const PlannedDataset &planned : datasets)
        std::ranges::copy(planned.files.paths, std::back_inserter(paths));
    return paths;
}

std::string DataPlan::fingerprint() const
{
    return fingerprintOf(*this, trainRows, evalRows);
}

std::string DataPlan::formerFingerprint() const
{
    std::vector<std::vector<uint32_t>> trained = trainRows;
    for (size_t index = 0; index < trained.size() && !datasets[index].packing; ++index) {
        for (uint32_t row = 0; row < datasets[index].rows.size(); ++row) {
            if (datasets[index].rows[row].issues.has(RowIssue::InEvalData))
                trained[index].push_back(row);
        }
        std::ranges::sort(trained[index]);
    }
    std::vector<RowRef> first;
    for (auto index = static_cast<uint32_t>(trained.size()); index < datasets.size(); ++index) {
        for (const uint32_t row : datasets[index].usableRows())
            first.push_back({index, row});
    }
    first.resize(std::min(first.size(), evalRowCount()));
    return fingerprintOf(*this, trained, first.empty() ? evalRows : first);
}

std::vector<Message> DataPlan::describeHealth() const
{
    std::vector<Message> lines;
    for (const PlannedDataset &planned : datasets) {
        std::ranges::move(planned.files.describeSkipped(planned.location), std::back_inserter(lines));
        const auto add = [&](const Message &finding, size_t count, size_t first) {
            lines.push_back(tr("%1: %2 of %3 rows, the first at %4.", finding, count, planned.rows.size(),
                               planned.dataset->place(first)));
        };
        for (const IssueInfo &info : describeIssues()) {
            const auto hasIssue = [&](const RowSummary &row) { return row.issues.has(info.issue); };
            if (const auto first = std::ranges::find_if(planned.rows, hasIssue); first != planned.rows.end())
                add(info.description, std::ranges::count_if(planned.rows, hasIssue), first - planned.rows.begin());
        }
        for (const IgnoredField &field : planned.ignored)
            add(field.describe(), field.rows, field.firstRow);
    }
    if (evalRowCount() < evalRowsAvailable && isWhole)
        lines.push_back(tr("Each evaluation takes the same sample, %1 of %2 rows.", formatGrouped(evalRowCount()),
                           formatGrouped(evalRowsAvailable)));
    return lines;
}

} // namespace luthier
