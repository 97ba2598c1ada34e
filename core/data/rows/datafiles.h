#pragma once

#include "core/base/file.h"

#include <vector>

namespace luthier {

/// An entry of data.train or data.eval: PATH, then optionally ?split=NAME, then optionally a slice such as [:80%].
struct DataAddress {
    std::string path;  ///< a Hub address keeps its own ?split= here
    std::string split; ///< of a folder
    std::string slice; ///< with its brackets

    /// A file that is really called like this is taken as it is.
    static DataAddress parse(const std::string &location);
    std::string suffix() const { return (split.empty() ? "" : "?split=" + split) + slice; }
};

/// The first row of a slice and the one after its last, rounded as the `datasets` library does.
std::pair<size_t, size_t> rowsOfSlice(const std::string &slice, size_t rows);

struct SkippedFile {
    enum class Reason { NotData, OtherSplit, Image };

    std::string name; ///< within the folder
    Reason reason;
};

/// What is read of a location, and what is not.
struct DataFiles {
    std::vector<fs::path> paths; ///< in order of name
    std::string slice;
    std::vector<SkippedFile> skipped;
    fs::path imageFolder; ///< set if the paths are images and their captions, rather than files of rows

    /// One line for each reason, with the first names.
    std::vector<Message> describeSkipped(const std::string &location) const;
};

/// The extension that tells the format, looking past that of a compression.
std::string formatExtension(const fs::path &path);
/// By its name.
bool isDataFile(const fs::path &path);

/// The files of a local file, glob or folder. A folder is read with its subfolders, and if names in it tell of
/// validation or test files, only one split is taken: the address's, else `defaultSplit`. If that is empty, all are.
DataFiles selectDataFiles(const DataAddress &address, const std::string &defaultSplit);
/// Those of all splits.
std::vector<fs::path> findDataFiles(const std::string &location);

} // namespace luthier
