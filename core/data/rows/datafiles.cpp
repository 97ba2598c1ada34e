#include "core/data/rows/datafiles.h"

#include "core/base/images/imagefile.h"
#include "core/base/splitnames.h"
#include "core/base/strings.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <glob.h>
#include <set>

namespace luthier {
namespace {

bool isSliceBound(std::string_view bound)
{
    return bound.empty() || parseInteger(bound)
           || (bound.ends_with('%') && parseNumber(bound.substr(0, bound.size() - 1)));
}

std::vector<std::string> boundsOf(std::string_view slice)
{
    return split(replaceAll(slice.substr(1, slice.size() - 2), " ", ""), ":");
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

/// Empty for none. A file that is named for training and for more is not trained on.
std::string splitOfPath(const fs::path &relative)
{
    auto splits = splitsByName({asciiLower(relative.string())});
    if (splits.size() > 1)
        splits.erase("train");
    return splits.empty() ? "" : splits.begin()->first;
}

bool describesData(const fs::path &path)
{
    static const std::set<std::string> names{"config.json", "dataset_info.json", "dataset_infos.json",
                                             "dataset_dict.json", "state.json"};
    const std::string stem = asciiLower(path.stem().string());
    return names.contains(path.filename()) || stem == "readme" || stem == "license";
}

void skipFiles(DataFiles &files, const fs::path &folder, SkippedFile::Reason reason,
               const std::function<bool(const fs::path &)> &isSkipped)
{
    std::erase_if(files.paths, [&](const fs::path &path) {
        const fs::path relative = path.lexically_relative(folder);
        if (!isSkipped(relative))
            return false;
        files.skipped.push_back({relative, reason});
        return true;
    });
}

/// Whether there are images, and no data but text files that are named after them.
bool areImagesWithCaptions(const std::vector<fs::path> &paths)
{
    std::set<fs::path> stems;
    for (fs::path path : paths) {
        if (isImageFile(path))
            stems.insert(path.replace_extension());
    }
    return !stems.empty() && std::ranges::all_of(paths, [&](fs::path path) {
        return isImageFile(path) || (formatExtension(path) == ".txt" && stems.contains(path.replace_extension()));
    });
}

DataFiles listDataFolder(const fs::path &folder)
{
    DataFiles files;
    for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
        const fs::path &path = entry->path();
        const std::string name = path.filename();
        if (!entry->is_directory()) {
            files.paths.push_back(path);
        } else if (name.starts_with('.') || name.starts_with("__") || entry->is_symlink()
                   || fs::exists(path / "config.json") || fs::exists(path / "run.json")) { // a model, or a run
            entry.disable_recursion_pending();
            files.skipped.push_back({path.lexically_relative(folder).string() + '/', SkippedFile::Reason::NotData});
        }
    }
    std::ranges::sort(files.paths);
    skipFiles(files, folder, SkippedFile::Reason::NotData,
              [](const fs::path &path) { return !isImageFile(path) && (!isDataFile(path) || describesData(path)); });
    if (areImagesWithCaptions(files.paths)) {
        files.imageFolder = folder;
        return files;
    }
    skipFiles(files, folder, SkippedFile::Reason::Image, isImageFile);
    // Beside files of rows, Markdown is notes about them.
    const auto isMarkdown = [](const fs::path &path) { return formatExtension(path) == ".md"; };
    const auto isProse = [&](const fs::path &path) { return isMarkdown(path) || formatExtension(path) == ".txt"; };
    if (!std::ranges::all_of(files.paths, isProse))
        skipFiles(files, folder, SkippedFile::Reason::NotData, isMarkdown);
    return files;
}

void keepSplit(DataFiles &files, const DataAddress &address, const std::string &defaultSplit)
{
    // An image's own name says nothing of splits.
    const auto splitOf = [&](const fs::path &path) {
        return splitOfPath(files.imageFolder.empty() ? path : path.parent_path() / "image.txt");
    };
    std::set<std::string> present; // with the empty name for files of no split
    for (const fs::path &path : files.paths)
        present.insert(splitOf(path.lexically_relative(address.path)));
    const bool holdsOut =
        std::ranges::any_of(present, [](const std::string &name) { return !name.empty() && name != "train"; });
    if (address.split.empty() && (present.size() < 2 || !holdsOut))
        return;
    std::string wanted = address.split.empty()             ? defaultSplit
                         : present.contains(address.split) ? address.split
                                                           : splitOfPath(address.split + '.');
    if (address.split.empty() && wanted == "test" && !present.contains(wanted))
        wanted = "validation";
    const bool takesUnnamed = wanted == "train" && !present.contains(wanted) && present.contains("");
    if (present.erase(""); !present.contains(wanted) && !takesUnnamed) {
        throw badInput(tr("This folder has no files of the split %1.",
                          inQuotes(address.split.empty() ? defaultSplit : address.split)),
                       address.path,
                       present.empty()
                           ? tr("Leave out ?split=, or name the files themselves.")
                           : tr("Add ?split= with one of %1, or name the files themselves.", join(present, ", ")));
    }
    skipFiles(files, address.path, SkippedFile::Reason::OtherSplit,
              [&](const fs::path &path) { return splitOf(path) != (takesUnnamed ? "" : wanted); });
}

} // namespace

DataAddress DataAddress::parse(const std::string &location)
{
    DataAddress address{location};
    if (std::error_code ignored; fs::exists(location, ignored))
        return address;
    if (const size_t at = location.rfind('['); at != location.npos && location.ends_with(']')) {
        const std::vector<std::string> bounds = boundsOf(location.substr(at));
        if (bounds.size() == 2 && std::ranges::all_of(bounds, isSliceBound))
            address = {.path = location.substr(0, at), .slice = location.substr(at)};
    }
    constexpr std::string_view key = "?split=";
    if (const size_t at = address.path.rfind(key); at != location.npos && !location.starts_with("hf://")) {
        address.split = address.path.substr(at + key.size());
        address.path.resize(at);
    }
    return address;
}

std::pair<size_t, size_t> rowsOfSlice(const std::string &slice, size_t rows)
{
    if (slice.empty())
        return {0, rows};
    const auto total = static_cast<double>(rows);
    const auto rowAt = [&](std::string_view bound, double fallback) {
        const double row = bound.empty() ? fallback
                           : bound.ends_with('%')
                               ? std::nearbyint(*parseNumber(bound.substr(0, bound.size() - 1)) * total / 100)
                               : *parseNumber(bound);
        return static_cast<size_t>(std::clamp(row < 0 ? total + row : row, 0.0, total));
    };
    const std::vector<std::string> bounds = boundsOf(slice);
    const size_t first = rowAt(bounds[0], 0);
    return {first, std::max(first, rowAt(bounds[1], total))};
}

std::vector<Message> DataFiles::describeSkipped(const std::string &location) const
{
    constexpr size_t maxNames = 20;
    std::vector<Message> lines;
    for (const auto reason :
         {SkippedFile::Reason::OtherSplit, SkippedFile::Reason::NotData, SkippedFile::Reason::Image}) {
        std::vector<std::string> names;
        for (const SkippedFile &file : skipped) {
            if (file.reason == reason)
                names.push_back(file.name);
        }
        if (names.empty())
            continue;
        const size_t more = names.size() - std::min(names.size(), maxNames);
        names.resize(names.size() - more);
        const Message list = more == 0 ? Message(join(names, ", ")) : tr("%1 and %2 more", join(names, ", "), more);
        lines.push_back(
            reason == SkippedFile::Reason::OtherSplit ? tr("Skipped in %1, as not of this split: %2.", location, list)
            : reason == SkippedFile::Reason::Image ? tr("Read in %1 only where a row names them: %2.", location, list)
                                                   : tr("Skipped in %1, as not data: %2.", location, list));
    }
    return lines;
}

std::string formatExtension(const fs::path &path)
{
    const std::string last = asciiLower(path.extension().string());
    return last == ".gz" || last == ".zst" || last == ".zstd" ? asciiLower(path.stem().extension().string()) : last;
}

bool isDataFile(const fs::path &path)
{
    constexpr std::array extensions{".jsonl", ".ndjson", ".json", ".csv", ".tsv", ".xlsx", ".parquet", ".txt", ".md"};
    return std::ranges::find(extensions, formatExtension(path)) != extensions.end()
           && !path.filename().string().starts_with('.') && !path.filename().string().starts_with("~$");
}

DataFiles selectDataFiles(const DataAddress &address, const std::string &defaultSplit)
{
    DataFiles files;
    if (fs::is_directory(address.path)) {
        files = listDataFolder(address.path);
        if (!defaultSplit.empty() && !files.paths.empty())
            keepSplit(files, address, defaultSplit);
    } else if (fs::exists(address.path)) {
        files.paths = {address.path};
    } else if (address.path.find_first_of("*?[") != address.path.npos) {
        files.paths = matchGlob(address.path);
        std::ranges::sort(files.paths);
    } else {
        throw fileError(ENOENT, address.path);
    }
    if (!address.split.empty() && !fs::is_directory(address.path))
        throw badInput(tr("Only a folder has splits."), address.path, tr("Leave out ?split=."));
    if (files.paths.empty())
        throw badInput(tr("No data file is here."), address.path,
                       tr("Choose a JSONL, JSON, CSV, TSV, XLSX, Parquet or text file, or a folder of images."));
    files.slice = address.slice;
    return files;
}

std::vector<fs::path> findDataFiles(const std::string &location)
{
    return selectDataFiles(DataAddress::parse(location), {}).paths;
}

} // namespace luthier
