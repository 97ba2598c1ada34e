#include "core/plan/rowpreview.h"

#include "core/base/utf8.h"
#include "core/hub/datasets.h"
#include "core/plan/dataplan.h"

namespace luthier {

namespace {

constexpr size_t maxRows = 100;
constexpr size_t maxColumns = 200;
constexpr size_t maxCellBytes = 4000;

std::vector<Json> readStart(std::string location, const DatasetOptions &options, HubClient &hub, RowPreview &preview)
{
    if (const auto address = DatasetAddress::parse(location);
        address && !address->config.empty() && !address->split.empty() && !hub.settings().datasetViewer.empty()
        && !hub.settings().offline)
        return previewRows(hub, *address);
    const std::vector<fs::path> files = fetchDataFiles(location, "train", hub);
    RowOptions reading = withColumnHints(options.reading, options.columns);
    reading.startOnly = true;
    const auto source = openRows(files.front(), reading);
    if (source->isWhole() && files.size() == 1)
        preview.rowCount = source->size();
    std::vector<Json> rows;
    try {
        while (rows.size() < std::min(source->size(), maxRows))
            rows.push_back(source->row(rows.size()));
    } catch (const Error &error) {
        preview.problem = error.at(source->place(rows.size())).what();
    }
    return rows;
}

} // namespace

RowPreview previewSource(std::string location, const Recipe &recipe, HubClient &hub)
{
    const DatasetOptions options = datasetOptionsOf(recipe, hub.watcher());
    RowPreview preview{.roles = options.columns};
    const std::vector<Json> rows = readStart(std::move(location), options, hub, preview);
    Json merged = Json::object();
    for (const Json &row : rows) {
        for (const auto &[name, value] : row.items()) {
            if (merged.size() < maxColumns && !findCell(merged, name))
                merged[preview.columns.emplace_back(name)] = value;
        }
    }
    for (const Json &row : rows) {
        std::vector<std::string> &cells = preview.cells.emplace_back();
        for (const std::string &column : preview.columns) {
            const Json *cell = findCell(row, column);
            const std::string text = !cell || cell->is_null() ? ""
                                     : cell->is_string()      ? cell->get<std::string>()
                                                              : std::string(trimmed(jsonLine(*cell)));
            cells.push_back(text.size() <= maxCellBytes
                                ? text
                                : text.substr(0, utf8::completeLength(text.substr(0, maxCellBytes))) + "…");
        }
    }
    try {
        if (!rows.empty())
            preview.roles = resolveColumns(merged, options.columns, options.task);
    } catch (const Error &error) {
        preview.problem = error.problem();
    }
    return preview;
}

} // namespace luthier
