#include "core/runs/labels.h"

#include "core/base/strings.h"

namespace luthier {

Json RunLabels::toJson() const
{
    return {{"name", name}, {"tags", tags}, {"notes", notes}, {"swept", swept}};
}

RunLabels RunLabels::fromJson(const Json &json)
{
    return {valueOr<std::string>(json, "name", {}), valueOr<decltype(tags)>(json, "tags", {}),
            valueOr<std::string>(json, "notes", {}), valueOr<decltype(swept)>(json, "swept", {})};
}

std::vector<std::string> splitTags(std::string_view text)
{
    std::vector<std::string> tags;
    for (const std::string &part : split(text, ",")) {
        if (const std::string tag(trimmed(part)); !tag.empty() && std::ranges::count(tags, tag) == 0)
            tags.push_back(tag);
    }
    return tags;
}

} // namespace luthier
