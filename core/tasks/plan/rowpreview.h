#pragma once

#include "core/data/columns.h"
#include "core/net/hub/hubclient.h"
#include "core/recipe/recipe.h"

namespace luthier {

/// How a line that is not text in the recipe's encoding would read in another.
struct EncodingOffer {
    std::string name;   ///< for data.encoding
    std::string script; ///< who uses it
    std::string sample;
};

/// The first rows of a source, as they stand in it.
struct RowPreview {
    std::vector<std::string> columns;
    std::vector<std::vector<std::string>> cells;  ///< by row; long ones are cut
    std::vector<std::vector<std::string>> images; ///< by row, as references
    std::optional<size_t> rowCount;               ///< if it is known
    Columns roles;                                ///< as far as they were given or could be guessed
    std::string problem;                          ///< why they could not, or why the rows end early
    std::vector<EncodingOffer> encodings;         ///< if the problem is the encoding
};

/// Reads only the start of a file, and downloads nothing if the Hub has a viewer. It needs no model.
RowPreview previewSource(std::string location, const Recipe &recipe, HubClient &hub);

} // namespace luthier
