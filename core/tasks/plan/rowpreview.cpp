#include "core/tasks/plan/rowpreview.h"

#include "core/base/encoding.h"
#include "core/base/utf8.h"
#include "core/data/labels.h"
#include "core/data/preparedrow.h"
#include "core/net/hub/datasets.h"
#include "core/tasks/plan/dataplan.h"

namespace luthier {

namespace {

constexpr size_t maxRows = 100;
constexpr size_t maxColumns = 200;
constexpr size_t maxCellBytes = 4000;

std::vector<EncodingOffer> encodingsFor(const std::string &bytes)
{
    std::vector<EncodingOffer> offers;
    for (const auto &[name, script] : {std::pair{"UTF-8", trLater("Unicode")},
                                       {"windows-1252", trLater("Western European")},
                                       {"windows-1250", trLater("Central European")},
                                       {"windows-1251", trLater("Cyrillic")},
                                       {"KOI8-R", trLater("Cyrillic")},
                                       {"windows-1253", trLater("Greek")},
                                       {"windows-1254", trLater("Turkish")},
                                       {"windows-1255", trLater("Hebrew")},
                                       {"windows-1256", trLater("Arabic")},
                                       {"windows-1257", trLater("Baltic")},
                                       {"windows-1258", trLater("Vietnamese")},
                                       {"CP874", trLater("Thai")},
                                       {"CP932", trLater("Japanese")},
                                       {"GB18030", trLater("Simplified Chinese")},
                                       {"BIG5", trLater("Traditional Chinese")},
                                       {"CP949", trLater("Korean")},
                                       {"MACINTOSH", trLater("Western European")},
                                       {"UTF-16LE", trLater("Unicode")},
                                       {"UTF-16BE", trLater("Unicode")}}) {
        if (const std::optional<std::string> text = decodedAs(bytes, name))
            offers.push_back({name, tr(script), text->substr(0, text->find_first_of("\r\n"))});
    }
    return offers;
}

/// `source` is left open if the rows come from a file.
std::vector<Json> readStart(std::string location, const DatasetOptions &options, HubClient &hub, RowPreview &preview,
                            std::unique_ptr<RowSource> &source)
{
    if (const auto address = DatasetAddress::parse(DataAddress::parse(location).path);
        address && DataAddress::parse(location).slice.empty() && !address->config.empty() && !address->split.empty()
        && !hub.settings().datasetViewer.empty() && !hub.settings().offline) {
        try {
            return previewRows(hub, *address);
        } catch (const Error &error) {
            if (error.kind() != Error::Kind::BadInput) // a private dataset has no viewer, so its split is downloaded
                throw;
        }
    }
    RowOptions reading = withColumnHints(options.reading, options.columns);
    reading.startOnly = true;
    try {
        source = openSource(location, "train", reading, hub);
    } catch (const EncodingError &error) {
        preview.problem = error.what();
        preview.encodings = encodingsFor(error.excerpt());
        return {};
    }
    if (source->isWhole())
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

/// Also from a column that only looks as if it held images, as no model has been chosen yet.
std::vector<std::string> imagesToShow(const Json &row, const std::string &column, const JoinedRows *source,
                                      size_t index)
try {
    std::vector<std::string> references;
    const ImageRoot root(source ? source->folderOf(source->locate(index).file) : fs::path());
    for (const auto &[name, cell] : row.items()) {
        if (name != column && !looksLikeImageColumn(name, cell))
            continue;
        for (const std::string &reference : imagesInCell(cell))
            references.push_back(root.resolve(reference));
    }
    return references;
} catch (const Error &) { // checking the rows tells what is wrong
    return {};
}

} // namespace

RowPreview previewSource(std::string location, const Recipe &recipe, HubClient &hub)
{
    const DatasetOptions options = datasetOptionsOf(recipe, hub.watcher());
    RowPreview preview{.roles = options.columns};
    std::unique_ptr<RowSource> source;
    const std::vector<Json> rows = readStart(std::move(location), options, hub, preview, source);
    const RowAccess all{source ? source->size() : rows.size(), [&](size_t index) {
                            return preparedRow(source ? source->row(index) : rows[index], options.columns,
                                               options.ignored);
                        }};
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
            preview.roles = resolveColumnsOf(all, preparedRow(merged, options.columns, options.ignored),
                                             options.columns, options.shape);
    } catch (const Error &error) {
        preview.problem = error.problem();
    }
    for (size_t index = 0; index < rows.size(); ++index)
        preview.images.push_back(
            imagesToShow(rows[index], preview.roles.images, dynamic_cast<const JoinedRows *>(source.get()), index));
    return preview;
}

} // namespace luthier
