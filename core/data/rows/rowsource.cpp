#include "core/data/rows/rowsource.h"

#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "core/data/rows/arrowfiles.h"
#include "core/data/rows/indexedrows.h"

#include <algorithm>
#include <array>
#include <glob.h>

namespace luthier {
namespace {

/// The extension that tells the format, looking past that of a compression.
std::string formatExtension(const fs::path &path)
{
    const std::string last = asciiLower(path.extension().string());
    return last == ".gz" || last == ".zst" || last == ".zstd" ? asciiLower(path.stem().extension().string()) : last;
}

std::vector<fs::path> matchGlob(const std::string &pattern)
{
    glob_t found{};
    std::vector<fs::path> paths;
    if (::glob(pattern.c_str(), GLOB_NOSORT, nullptr, &found) == 0)
        paths.assign(found.gl_pathv, found.gl_pathv + found.gl_pathc);
    ::globfree(&found);
    return paths;
}

TextFile textOf(File file, const fs::path &path, const RowOptions &options)
{
    const uint64_t limit = options.startOnly ? uint64_t{4} << 20 : UINT64_MAX;
    if (isCompressed(file.readAt(0, 4)))
        file = decompressed(file, limit, options.stopRequested);
    const bool isCut = file.size() >= limit;
    if (isCut) {
        File start = File::temporary();
        start.write(file.readAt(0, limit));
        file = std::move(start);
    }
    return {path, asUtf8(std::move(file), path, isCut), isCut};
}

} // namespace

std::unique_ptr<RowSource> openRows(const fs::path &path, const RowOptions &options)
{
    File file(path, File::Mode::Read);
    const std::string extension = formatExtension(path);
    const std::string magic = file.readAt(0, 4);
    if (magic == "PAR1" || extension == ".parquet")
        return openJsonRows(parquetAsJsonLines(path, options), options);
    if (magic == "PK\x03\x04" || magic == "\xD0\xCF\x11\xE0" || magic == "%PDF")
        throw badInput(tr("This is a spreadsheet, document or zip archive, not a data file."), path,
                       tr("Save or unpack it as CSV, JSONL or plain text."));

    TextFile text = textOf(std::move(file), path, options);
    if (extension == ".csv" || extension == ".tsv")
        return openTableRows(std::move(text), options);
    const std::string start(trimmed(text.file.readAt(0, 4096)));
    const bool looksLikeJson =
        start.starts_with("{\"") || start.starts_with("[{") || (extension != ".txt" && start.find_first_of("{[") == 0);
    if (looksLikeJson || contains(extension, "json"))
        return openJsonRows(std::move(text), options);
    if (extension == ".txt" || extension == ".md" || extension == ".text")
        return (options.asOneText ? openRunningText : openParagraphRows)(std::move(text), options);
    throw badInput(tr("The format of this file cannot be told from its name."), path,
                   tr("End its name in .jsonl, .json, .csv, .tsv, .parquet or .txt."));
}

bool isDataFile(const fs::path &path)
{
    constexpr std::array extensions{".jsonl", ".ndjson", ".json", ".csv", ".tsv", ".parquet", ".txt"};
    return std::ranges::find(extensions, formatExtension(path)) != extensions.end()
           && !path.filename().string().starts_with('.');
}

std::vector<fs::path> findDataFiles(const std::string &location)
{
    std::vector<fs::path> paths;
    if (fs::is_directory(location)) {
        for (const fs::directory_entry &entry : fs::directory_iterator(location)) {
            if (isDataFile(entry) && !entry.is_directory())
                paths.push_back(entry);
        }
    } else if (fs::exists(location)) {
        return {location};
    } else if (location.find_first_of("*?[") != location.npos) {
        paths = matchGlob(location);
    } else {
        throw fileError(ENOENT, location);
    }
    if (paths.empty())
        throw badInput(tr("No data file is here."), location,
                       tr("Choose a JSONL, JSON, CSV, TSV, Parquet or text file."));
    std::ranges::sort(paths);
    return paths;
}

std::string columnKey(std::string_view name)
{
    return asciiLower(trimmed(replaceAll(name, "\u00A0", " ")));
}

} // namespace luthier
