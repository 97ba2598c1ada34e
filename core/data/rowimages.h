#pragma once

#include "core/base/json.h"
#include "core/data/rows/datafiles.h"

// The images that a row names, in all the shapes that datasets have for them. Errors have no place.
namespace luthier {

/// The references in a column's cell: one or a list, each text or Parquet's {bytes, path}.
std::vector<std::string> imagesInCell(const Json &cell);

/// For a part of a content that stands for an image: its reference, or else its number among the row's images, or
/// null for the next of those. Nothing for any other part.
std::optional<Json> imageOfPart(const Json &part);

/// Makes a message's own "images" a list with one for each marker in its content, or takes it away if it is empty.
void settleImagesOf(Json &message, Json images);

/// Gives the messages a row's images: where parts or markers ask for them, or else at the start of the user's first.
void placeImages(Json &messages, const std::vector<std::string> &images);

/// Whether a column of this name and value holds images, although its name could mean other things too.
bool looksLikeImageColumn(const std::string &name, const Json &cell);

/// Where the paths of a data file's images start.
class ImageRoot
{
public:
    /// Beside a host's copy of some files, which lie under their absolute paths, it marks where those paths start.
    static constexpr const char *markFile = ".luthier-root";

    explicit ImageRoot(fs::path folder);

    std::string resolve(const std::string &reference) const;
    void resolveIn(Json &messages) const;

private:
    fs::path m_folder;
    fs::path m_top;
};

/// All files that the rows may name as images, for copying them. `column` may be empty.
std::vector<fs::path> imageFilesOf(const DataFiles &files, const std::string &column, const std::string &encoding);

} // namespace luthier
