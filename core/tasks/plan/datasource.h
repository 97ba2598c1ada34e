#pragma once

#include "core/data/dataset.h"
#include "core/net/hub/hubclient.h"
#include "core/recipe/recipe.h"

// From a recipe's words about its data to files and rows.
namespace luthier {

/// Each part that a column can play, and its setting.
inline const std::array columnSettings{
    std::pair{&settings::promptColumn, &Columns::prompt},     std::pair{&settings::responseColumn, &Columns::response},
    std::pair{&settings::inputColumn, &Columns::input},       std::pair{&settings::systemColumn, &Columns::system},
    std::pair{&settings::messagesColumn, &Columns::messages}, std::pair{&settings::textColumn, &Columns::text},
    std::pair{&settings::chosenColumn, &Columns::chosen},     std::pair{&settings::rejectedColumn, &Columns::rejected},
    std::pair{&settings::ratingColumn, &Columns::rating},     std::pair{&settings::imagesColumn, &Columns::images}};

/// The columns that a recipe names.
Columns columnsOf(const Recipe &recipe);

/// How a recipe has its files opened, and its rows read.
RowOptions readingOptionsOf(const Recipe &recipe, const Watcher &watcher);
DatasetOptions datasetOptionsOf(const Recipe &recipe, const Watcher &watcher);

/// Before the absolute path of data that lies on the host of a run already.
inline constexpr std::string_view hostScheme = "host://";

/// The files of a local, Hub or bucket location, downloaded if need be. Pins a Hub address in `location`.
DataFiles locateData(std::string &location, const char *defaultSplit, HubClient &hub);
/// Only their paths, for copying them: the location may take just a slice of their rows.
std::vector<fs::path> fetchDataFiles(std::string &location, const char *defaultSplit, HubClient &hub);
/// Their rows as they stand. Skipped files are named to `options.notice`.
std::unique_ptr<RowSource> openSource(std::string &location, const char *defaultSplit, const RowOptions &options,
                                      HubClient &hub);

} // namespace luthier
