#include "core/data/dataset.h"

#include "core/data/labels.h"
#include "core/data/preparedrow.h"

namespace luthier {
namespace {

Error placed(const Error &error, const Message &place)
{
    const Message skip = tr("To leave such rows out, set data.skip_invalid to true.");
    return badInput(error.problem(), place, error.next().empty() ? skip : error.next() + ' ' + skip);
}

/// Takes the callbacks out of `options`, as they may not live as long as a dataset.
RowOptions takeReading(DatasetOptions &options)
{
    RowOptions reading = withColumnHints(std::exchange(options.reading, {}), options.columns);
    reading.asOneText = options.shape == RowShape::Text;
    return reading;
}

} // namespace

RowOptions withColumnHints(RowOptions options, const Columns &given)
{
    options.isKnownColumn = [names = given.names()](const std::string &name) {
        return isWellKnownColumn(name) || std::ranges::find(names, columnKey(name), columnKey) != names.end();
    };
    return options;
}

Dataset::Dataset(const DataFiles &files, std::shared_ptr<const ChatFormat> format, DatasetOptions options)
    : m_format(std::move(format))
    , m_options(std::move(options))
    , m_rows(files, takeReading(m_options))
{
    for (size_t file = 0; file < m_rows.fileCount(); ++file) {
        m_columns.push_back(columnsOf(m_rows.file(file)));
        m_imageRoots.emplace_back(m_rows.folderOf(file));
    }
}

Dataset::Dataset(std::unique_ptr<RowSource> rows, std::shared_ptr<const ChatFormat> format, DatasetOptions options)
    : m_format(std::move(format))
    , m_options(std::move(options))
    , m_rows(std::move(rows))
{
    m_columns.push_back(columnsOf(m_rows));
    m_imageRoots.emplace_back(fs::path());
}

Columns Dataset::columnsOf(const RowSource &rows) const
{
    // Each row finds its own input and system columns. Those of the first rows are merged only to be shown, and a
    // column that the user named is looked for to the end.
    constexpr size_t rowsToLookAt = 1000;
    const std::vector<std::string> given = m_options.columns.names();
    Json merged = Json::object();
    const auto lacksGiven = [&] {
        return std::ranges::any_of(given, [&](const std::string &name) { return !findCell(merged, name); });
    };
    const auto rowAt = [&](size_t index) { return preparedRow(rows.row(index), m_options.columns, m_options.ignored); };
    for (size_t index = 0; index < rows.size() && (index < rowsToLookAt || merged.empty() || lacksGiven()); ++index) {
        try {
            const Json row = rowAt(index);
            if (merged.empty())
                merged = row;
            for (const auto &[name, value] : row.items()) {
                const std::string key = columnKey(name);
                const bool isOptional = key == "input" || key == "context" || key == "system" || key == "system_prompt"
                                        || key == "images" || key == "image";
                if ((isOptional || std::ranges::count(given, key, columnKey) > 0) && !findCell(merged, name))
                    merged[name] = value;
            }
        } catch (const Error &error) {
            if (!m_options.skipInvalid)
                throw placed(error, rows.place(index));
        }
    }
    // Rows that were not read, and other files of the same folder, may have an input or system column that these lack.
    Columns wanted = m_options.columns;
    for (const auto &[name, cell] : merged.items()) {
        const bool takesImages = m_format->imageProcessor() && m_options.shape != RowShape::Text && wanted.text.empty();
        if (takesImages && wanted.images.empty() && looksLikeImageColumn(name, cell))
            wanted.images = name;
    }
    for (std::string *column : {&wanted.input, &wanted.system, &wanted.images}) {
        const bool isIgnored = std::ranges::count(m_options.ignored, columnKey(*column), columnKey) > 0;
        if (!findCell(merged, *column) && (isIgnored || !rows.isWhole() || m_rows.fileCount() > 1))
            column->clear();
    }
    const bool lacksWanted =
        std::ranges::any_of(wanted.names(), [&](const std::string &name) { return !findCell(merged, name); });
    try {
        return resolveColumnsOf({rows.size(), rowAt}, merged,
                                lacksWanted && m_options.columnsAreOptional ? Columns() : wanted, m_options.shape,
                                m_columns.empty() ? m_options.likelyColumns : m_columns.front());
    } catch (const Error &error) {
        throw error.at(rows.place(0));
    }
}

Example Dataset::encode(size_t row, size_t firstReply) const
{
    const auto [file, index] = m_rows.locate(row);
    const RowSource &rows = m_rows.file(file);
    if (rows.runsOn())
        return encodeText(rows.row(index)["text"], m_format->tokenizer(), index == 0, index + 1 == rows.size());
    const Columns &columns = m_columns[file];
    const Json cells = preparedRow(rows.row(index), columns, m_options.ignored);
    if (m_options.shape == RowShape::Pairs) {
        auto [chosen, rejected] = readPair(cells, columns);
        return encodePair({located(std::move(chosen), file), located(std::move(rejected), file)}, *m_format,
                          m_options.limits);
    }
    if (m_options.shape == RowShape::Rated) {
        const auto [sample, isGood] = readRated(cells, columns);
        Example example = encodeSample(located(sample, file), *m_format, m_options.limits);
        if (!isGood)
            example.issues.add(RowIssue::RatedBad);
        return example;
    }
    if (m_options.shape != RowShape::Prompts)
        return encodeSample(located(readSample(cells, columns), file), *m_format, m_options.limits, firstReply);

    auto [sample, question] = readQuestion(cells, columns);
    if (m_options.checkAnswer && !sample.hasBlankCell)
        m_options.checkAnswer(question.answer);
    Example example = encodePrompt(located(std::move(sample), file), *m_format, m_options.limits);
    m_imageRoots[file].resolveIn(question.messages);
    example.question = std::move(question);
    return example;
}

Sample Dataset::located(Sample sample, size_t file) const
{
    m_imageRoots[file].resolveIn(sample.conversation.messages);
    return sample;
}

void Dataset::requireIntact(const ImageRuns &images) const
{
    for (const ImageRun &run : images) {
        const Image &image = run.image->image();
        if (const std::scoped_lock lock(m_mutex); m_intactImages.contains(image.digest))
            continue;
        image.decode();
        const std::scoped_lock lock(m_mutex);
        m_intactImages.insert(image.digest);
    }
}

Example Dataset::example(size_t row, size_t firstReply) const
{
    Example example;
    try {
        Example encoded = encode(row, firstReply);
        requireIntact(encoded.images);
        requireIntact(encoded.rejectedImages);
        example = std::move(encoded);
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

bool Dataset::hasQuestions() const
{
    return std::ranges::all_of(
        m_columns, [](const Columns &columns) { return !columns.prompt.empty() || !columns.messages.empty(); });
}

std::pair<Sample, Question> Dataset::question(size_t row) const
{
    if (!hasQuestions())
        throw badInput(tr("It is not clear which column holds the prompt."), {},
                       tr("Set data.columns.prompt or data.columns.messages."));
    const auto [file, index] = m_rows.locate(row);
    auto [sample, question] =
        readQuestion(preparedRow(m_rows.file(file).row(index), m_columns[file], m_options.ignored), m_columns[file]);
    m_imageRoots[file].resolveIn(question.messages);
    return {located(std::move(sample), file), std::move(question)};
}

std::vector<Example> Dataset::examples(size_t row) const
{
    std::vector<Example> all{example(row)};
    while (all.back().nextReply != 0)
        all.push_back(example(row, all.back().nextReply));
    return all;
}

} // namespace luthier
