#include "core/data/dataset.h"

namespace luthier {
namespace {

Error placed(const Error &error, const std::string &place)
{
    const std::string skip = tr("To leave such rows out, set data.skip_invalid to true.");
    return badInput(error.problem(), place, error.next().empty() ? skip : error.next() + ' ' + skip);
}

} // namespace

RowOptions withColumnHints(RowOptions options, const Columns &given)
{
    options.isKnownColumn = [names = given.names()](const std::string &name) {
        return isWellKnownColumn(name) || std::ranges::find(names, columnKey(name), columnKey) != names.end();
    };
    return options;
}

Dataset::Dataset(const std::vector<fs::path> &files, std::shared_ptr<const ChatFormat> format, DatasetOptions options)
    : m_format(std::move(format))
    , m_options(std::move(options))
{
    RowOptions reading = withColumnHints(std::exchange(m_options.reading, {}), m_options.columns);
    reading.asOneText = m_options.task == Task::Pack;
    for (const fs::path &path : files) {
        std::unique_ptr<RowSource> rows = openRows(path, reading);
        if (rows->size() == 0 && !rows->isWhole()) { // its first row is larger than a preview
            RowOptions whole = reading;
            whole.startOnly = false;
            rows = openRows(path, whole);
        }
        if (rows->size() == 0)
            throw badInput(tr("This file has no rows."), path, tr("Choose a file with examples in it."));
        Columns columns = columnsOf(*rows);
        m_size += m_parts.emplace_back(std::move(rows), m_size, std::move(columns)).rows->size();
        m_isWhole = m_parts.back().rows->isWhole() && (!reading.startOnly || &path == &files.back());
        if (reading.startOnly)
            break;
    }
}

Dataset::Dataset(std::unique_ptr<RowSource> rows, std::shared_ptr<const ChatFormat> format, DatasetOptions options)
    : m_format(std::move(format))
    , m_options(std::move(options))
    , m_size(rows->size())
{
    Columns columns = columnsOf(*rows);
    m_parts.emplace_back(std::move(rows), 0, std::move(columns));
}

Columns Dataset::columnsOf(const RowSource &rows) const
{
    // A column that only some rows have, such as Alpaca's input, must not be missed because the first row lacks it.
    constexpr size_t rowsToLookAt = 1000;
    Json merged = Json::object();
    for (size_t index = 0; index < std::min(rows.size(), rowsToLookAt); ++index) {
        try {
            const Json row = rows.row(index);
            if (merged.empty())
                merged = row;
            for (const auto &[name, value] : row.items()) {
                const std::string key = columnKey(name);
                const bool isOptional = key == "input" || key == "context" || key == "system" || key == "system_prompt";
                const bool isNamed = std::ranges::count(m_options.columns.names(), key, columnKey) > 0;
                if ((isOptional || isNamed) && !findCell(merged, name))
                    merged[name] = value;
            }
        } catch (const Error &error) {
            if (!m_options.skipInvalid)
                throw placed(error, rows.place(index));
        }
    }
    const bool lacksGiven = std::ranges::any_of(m_options.columns.names(),
                                                [&](const std::string &name) { return !findCell(merged, name); });
    try {
        return resolveColumns(merged, lacksGiven && m_options.columnsAreOptional ? Columns() : m_options.columns,
                              m_options.task);
    } catch (const Error &error) {
        throw error.at(rows.place(0));
    }
}

const Dataset::Part &Dataset::partOf(size_t row) const
{
    return *std::prev(std::ranges::upper_bound(m_parts, row, {}, &Part::firstRow));
}

Example Dataset::encode(const Part &part, size_t index) const
{
    const Json row = part.rows->row(index);
    if (part.rows->runsOn())
        return encodeText(row["text"], m_format->tokenizer(), index == 0, index + 1 == part.rows->size());
    if (m_options.task == Task::Prefer)
        return encodePair(readPair(row, part.columns), *m_format, m_options.limits);
    if (m_options.task != Task::Answer)
        return encodeSample(readSample(row, part.columns), *m_format, m_options.limits);

    auto [sample, question] = readQuestion(row, part.columns);
    if (m_options.checkAnswer && !sample.hasBlankCell)
        m_options.checkAnswer(question.answer);
    Example example = encodePrompt(sample, *m_format, m_options.limits);
    example.question = std::move(question);
    return example;
}

Example Dataset::example(size_t row) const
{
    const Part &part = partOf(row);
    Example example;
    try {
        example = encode(part, row - part.firstRow);
    } catch (const Error &error) {
        if (error.kind() != Error::Kind::BadInput)
            throw;
        if (!m_options.skipInvalid)
            throw placed(error, place(row));
        example.issues.add(RowIssue::Invalid);
    }
    example.row = row;
    return example;
}

std::string Dataset::place(size_t row) const
{
    const Part &part = partOf(row);
    return part.rows->place(row - part.firstRow);
}

} // namespace luthier
