#include "core/data/survey.h"

#include "core/base/random.h"

#include <atomic>
#include <mutex>
#include <thread>

namespace luthier {

uint64_t hashOf(const Example &example)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < example.ids.size(); ++i)
        hash = Random(hash ^ (static_cast<uint64_t>(example.ids[i]) << 1 | example.trained[i])).next();
    for (size_t i = 0; i < example.rejectedIds.size(); ++i)
        hash = Random(hash ^ (static_cast<uint64_t>(example.rejectedIds[i]) << 1 | example.rejectedTrained[i])).next();
    return example.question.answer.empty() ? hash : Random(hash).derive(example.question.answer).next();
}

Example unchangedExample(const Dataset &dataset, size_t row, uint64_t hash)
{
    Example example = dataset.example(row);
    if (hashOf(example) != hash)
        throw failure(tr("This row has changed since the run began."), dataset.place(row),
                      tr("Restore the file, then resume the run."));
    return example;
}

std::vector<RowSummary> survey(const Dataset &dataset, size_t maxRows, int64_t vocabularySize,
                               const StopCheck &stopRequested)
{
    constexpr size_t rowsPerTurn = 128;
    std::vector<RowSummary> rows(std::min(dataset.size(), maxRows));
    std::atomic<size_t> nextRow = 0;
    std::atomic<size_t> firstFailedRow = SIZE_MAX;
    std::exception_ptr firstFailure;
    std::mutex failureMutex;

    const auto summarise = [&](size_t row) -> RowSummary {
        const Example example = dataset.example(row);
        TokenId largest = 0;
        for (const TokenIds *ids : {&example.ids, &example.rejectedIds})
            largest = ids->empty() ? largest : std::max(largest, std::ranges::max(*ids));
        if (largest >= vocabularySize) {
            throw badInput(tr("This row has the token %1, and the model has only %2.", largest, vocabularySize),
                           dataset.place(row),
                           tr("Check that the tokenizer and the weights come from the same model."));
        }
        return {hashOf(example), static_cast<uint32_t>(example.fullLength), example.issues};
    };
    const auto work = [&](const StopCheck &check) {
        size_t row = 0;
        try {
            while ((row = nextRow.fetch_add(rowsPerTurn)) < std::min(rows.size(), firstFailedRow.load())) {
                throwIfStopped(check);
                for (const size_t end = std::min(row + rowsPerTurn, rows.size()); row < end; ++row)
                    rows[row] = summarise(row);
            }
        } catch (...) {
            const std::scoped_lock lock(failureMutex);
            if (row < firstFailedRow) {
                firstFailedRow = row;
                firstFailure = std::current_exception();
            }
        }
    };
    {
        std::vector<std::jthread> helpers;
        for (size_t i = 1; i < std::min<size_t>(std::thread::hardware_concurrency(), rows.size() / rowsPerTurn); ++i)
            helpers.emplace_back(work, StopCheck());
        work(stopRequested);
    }
    if (firstFailure)
        std::rethrow_exception(firstFailure);
    return rows;
}

void markDuplicates(std::vector<RowSummary> &rows)
{
    std::vector<uint32_t> order;
    for (uint32_t row = 0; row < rows.size(); ++row) {
        if (rows[row].issues.isUsable())
            order.push_back(row);
    }
    std::ranges::sort(order, {}, [&](uint32_t row) { return std::pair(rows[row].hash, row); });
    for (size_t i = 1; i < order.size(); ++i) {
        if (rows[order[i]].hash == rows[order[i - 1]].hash)
            rows[order[i]].issues.add(RowIssue::Duplicate);
    }
}

std::vector<IssueInfo> describeIssues()
{
    return {{RowIssue::Invalid, "invalid", tr("Malformed, and left out")},
            {RowIssue::TooLong, "too_long", tr("Over a length limit, and left out")},
            {RowIssue::NothingToTrain, "nothing_to_train", tr("Nothing to train on, and left out")},
            {RowIssue::Cut, "truncated", tr("Truncated at a length limit")},
            {RowIssue::Blank, "empty", tr("With an empty prompt or reply")},
            {RowIssue::Duplicate, "duplicate", tr("Duplicate of an earlier row")},
            {RowIssue::InEvalData, "in_eval", tr("Also in the evaluation data")},
            {RowIssue::DiffersFromChat, "differs_from_chat", tr("Opened by the template otherwise than in chat")}};
}

} // namespace luthier
