#include "core/base/splitnames.h"

#include "core/base/strings.h"

#include <algorithm>
#include <regex>
#include <set>

namespace luthier {
namespace {

using SplitNames = std::set<std::string>;

/// A word counts if a separator or the name's start is before it, and a separator after it.
SplitNames splitsNamedIn(const std::string &name)
{
    static const std::map<std::string, std::string> splitOfWord{
        {"train", "train"},      {"training", "train"}, {"validation", "validation"},
        {"valid", "validation"}, {"dev", "validation"}, {"val", "validation"},
        {"test", "test"},        {"testing", "test"},   {"eval", "test"},
        {"evaluation", "test"}};
    SplitNames splits;
    for (size_t start = 0, end = 0; (end = name.find_first_of("-._ 0123456789/", start)) != name.npos;
         start = end + 1) {
        if (const auto found = splitOfWord.find(name.substr(start, end - start)); found != splitOfWord.end())
            splits.insert(found->second);
    }
    return splits;
}

SplitNames splitOfShard(const std::string &path)
{
    static const std::regex shard(R"(data/([^/]+)-\d{5}-of-\d{5}[^/]*\.[^/]*)");
    std::smatch match;
    return path.size() < 1024 && std::regex_match(path, match, shard) ? SplitNames{match.str(1)} : SplitNames();
}

SplitNames splitsOfFolders(const std::string &path)
{
    return splitsNamedIn(path.substr(0, path.rfind('/') + 1));
}

SplitNames splitsOfFile(const std::string &path)
{
    return splitsNamedIn(path.substr(path.rfind('/') + 1));
}

} // namespace

std::map<std::string, std::vector<std::string>> splitsByName(const std::vector<std::string> &paths)
{
    std::map<std::string, std::vector<std::string>> splits;
    for (const auto rule : {splitOfShard, splitsOfFolders, splitsOfFile}) {
        for (const std::string &path : paths) {
            for (const std::string &name : rule(path))
                splits[name].push_back(path);
        }
        if (!splits.empty())
            break;
    }
    for (auto &[name, files] : splits)
        std::ranges::sort(files);
    return splits;
}

} // namespace luthier
