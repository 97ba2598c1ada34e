#pragma once

#include "core/base/json.h"

namespace luthier {

/// What a person has written about a run. The trainer never touches it.
struct RunLabels {
    std::string name; ///< if it was renamed; its folder stays where it is, as other runs point into it
    std::vector<std::string> tags;
    std::string notes;
    std::map<std::string, std::string> swept; ///< its place in a sweep, by key

    bool operator==(const RunLabels &) const = default;

    Json toJson() const;
    static RunLabels fromJson(const Json &json);
};

/// "a, b" as tags.
std::vector<std::string> splitTags(std::string_view text);

} // namespace luthier
