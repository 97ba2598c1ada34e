#include "core/data/survey.h"

#include "core/base/random.h"
#include "core/base/strings.h"

#include <atomic>
#include <map>
#include <mutex>
#include <thread>

namespace luthier {
namespace {

/// What one thread gathers about the rows that it takes.
class Surveyor
{
public:
    Surveyor(const Dataset &dataset, int64_t vocabularySize, const std::function<void(const Example &)> &visit)
        : m_dataset(dataset)
        , m_vocabularySize(vocabularySize)
        , m_visit(visit)
    {
    }

    RowSummary summarise(uint32_t row)
    {
        RowSummary summary;
        std::vector<SequenceSummary> usable;
        size_t longest = 0;
        uint32_t firstReply = 0;
        do {
            Example example = m_dataset.example(row, firstReply);
            check(example);
            const uint64_t hash = hashOf(example);
            const auto fullLength = static_cast<uint32_t>(example.fullLength);
            if (example.issues.isUsable()) {
                usable.push_back({row, firstReply, hash, fullLength});
                longest = std::max({longest, example.ids.size(), example.rejectedIds.size()});
            } else if (firstReply > 0) { // the replies before are learnt, as when one sequence is cut
                example.issues.bits &= ~static_cast<uint16_t>(RowIssue::NothingToTrain);
            }
            summary.hash = firstReply == 0 ? hash : Random(summary.hash).derive(hash).next();
            summary.fullLength = std::max(summary.fullLength, fullLength);
            summary.issues.bits |= example.issues.bits;
            firstReply = static_cast<uint32_t>(example.nextReply);
            if (firstReply != 0) {
                summary.issues.add(RowIssue::Split);
                continue;
            }
            for (const std::string &name : example.ignored)
                count(m_ignored, {name, 1, row});
        } while (firstReply != 0);
        if (summary.issues.isUsable())
            m_longest = std::max(m_longest, longest);
        if (summary.issues.isUsable() && summary.issues.has(RowIssue::Split))
            std::ranges::copy(usable, std::back_inserter(m_sequences));
        return summary;
    }

    using Fields = std::map<std::string, IgnoredField>;

    void addTo(Survey &survey, Fields &ignored) const
    {
        survey.longest = std::max(survey.longest, m_longest);
        std::ranges::copy(m_sequences, std::back_inserter(survey.sequences));
        for (const auto &[name, field] : m_ignored)
            count(ignored, field);
    }

private:
    static void count(Fields &fields, const IgnoredField &more)
    {
        constexpr size_t maxNames = 200; // some files have a key of its own in every row
        const std::string name = fields.size() < maxNames || fields.contains(more.name) ? more.name : "…";
        IgnoredField &field = fields[name];
        field = {name, field.rows + more.rows, std::min(field.firstRow, more.firstRow)};
    }

    void check(const Example &example) const
    {
        TokenId largest = 0;
        for (const TokenIds *ids : {&example.ids, &example.rejectedIds})
            largest = ids->empty() ? largest : std::max(largest, std::ranges::max(*ids));
        if (largest >= m_vocabularySize) {
            throw badInput(tr("This row has the token %1, and the model has only %2.", largest, m_vocabularySize),
                           m_dataset.place(example.row),
                           tr("Check that the tokenizer and the weights come from the same model."));
        }
        if (m_visit)
            m_visit(example);
    }

    const Dataset &m_dataset;
    int64_t m_vocabularySize;
    const std::function<void(const Example &)> &m_visit;
    std::vector<SequenceSummary> m_sequences;
    Fields m_ignored;
    size_t m_longest = 0;
};

} // namespace

Message IgnoredField::describe() const
{
    return tr("Ignored, %1", inQuotes(name));
}

uint64_t hashOf(const Example &example)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < example.ids.size(); ++i)
        hash = Random(hash ^ (static_cast<uint64_t>(example.ids[i]) << 1 | example.trained[i])).next();
    for (size_t i = 0; i < example.rejectedIds.size(); ++i)
        hash = Random(hash ^ (static_cast<uint64_t>(example.rejectedIds[i]) << 1 | example.rejectedTrained[i])).next();
    for (const ImageRuns *runs : {&example.images, &example.rejectedImages}) {
        for (const ImageRun &run : *runs)
            hash = Random(hash).derive(run.image->key()).next();
    }
    if (example.issues.has(RowIssue::RatedBad))
        hash = Random(hash).derive("bad").next();
    return example.question.answer.empty() ? hash : Random(hash).derive(example.question.answer).next();
}

Example unchangedExample(const Dataset &dataset, size_t row, uint64_t hash, size_t firstReply)
{
    Example example = dataset.example(row, firstReply);
    if (hashOf(example) != hash)
        throw failure(tr("This row has changed since the run began."), dataset.place(row),
                      tr("Restore the file, then resume the run."));
    return example;
}

Survey survey(const Dataset &dataset, size_t maxRows, int64_t vocabularySize, const StopCheck &stopRequested,
              const std::function<void(const Example &)> &visit)
{
    constexpr size_t rowsPerTurn = 128;
    Survey result{.rows = std::vector<RowSummary>(std::min(dataset.size(), maxRows))};
    std::vector<RowSummary> &rows = result.rows;
    Surveyor::Fields ignored;
    std::atomic<size_t> nextRow = 0;
    std::atomic<size_t> firstFailedRow = SIZE_MAX;
    std::exception_ptr firstFailure;
    std::mutex mutex;

    const auto work = [&](const StopCheck &check) {
        Surveyor surveyor(dataset, vocabularySize, visit);
        size_t row = 0;
        try {
            while ((row = nextRow.fetch_add(rowsPerTurn)) < std::min(rows.size(), firstFailedRow.load())) {
                throwIfStopped(check);
                for (const size_t end = std::min(row + rowsPerTurn, rows.size()); row < end; ++row)
                    rows[row] = surveyor.summarise(row);
            }
            const std::scoped_lock lock(mutex);
            surveyor.addTo(result, ignored);
        } catch (...) {
            const std::scoped_lock lock(mutex);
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
    std::ranges::stable_sort(result.sequences, {}, &SequenceSummary::row);
    for (const auto &[name, field] : ignored)
        result.ignored.push_back(field);
    return result;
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
    return {
        {RowIssue::Invalid, "invalid", tr("Malformed, and left out")},
        {RowIssue::TooLong, "too_long", tr("Over a length limit, and left out")},
        {RowIssue::NothingToTrain, "nothing_to_train", tr("Nothing to train on, and left out")},
        {RowIssue::Cut, "truncated", tr("Truncated at a length limit")},
        {RowIssue::Blank, "empty", tr("With an empty prompt or reply")},
        {RowIssue::Duplicate, "duplicate", tr("Duplicate of an earlier row")},
        {RowIssue::InEvalData, "in_eval", tr("Also in the evaluation data, and left out")},
        {RowIssue::TurnTokenInText, "turn_token_in_text", tr("With a token that opens or ends a turn, kept as text")},
        {RowIssue::HoldsTemplate, "holds_template", tr("Holding the template's tokens already, used once")},
        {RowIssue::Split, "split", tr("Split, so that each reply follows what chat sends")},
        {RowIssue::DiffersFromChat, "differs_from_chat", tr("Opened by the template otherwise than in chat")}};
}

} // namespace luthier
