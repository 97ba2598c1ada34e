#include "core/recipe/comments.h"

#include "core/base/message.h"
#include "core/base/strings.h"
#include "core/recipe/setting.h"
#include "core/recipe/yamltext.h"

#include <map>
#include <set>

namespace luthier {

namespace {

/// Only the parser knows whether a "#" starts a comment. So each is followed by its offset between two of these, and
/// those that then turn up in a value are no comments.
constexpr std::string_view tagMark = "\uE000";

class Outline
{
public:
    explicit Outline(const std::string &text)
    {
        std::string tagged;
        for (size_t offset = 0; offset < text.size(); ++offset)
            tagged += text[offset] == '#' ? filled("#%1%2%1", tagMark, offset) : std::string(1, text[offset]);
        try {
            for (const YAML::Node &document : loadYamlDocuments(tagged))
                readSection(document, {});
        } catch (const YAML::Exception &) {
            m_keys.clear(); // its comments are still worth keeping
        }
    }

    /// The first one on a line, counted from 0; empty if there is none.
    std::string keyAt(size_t line) const { return m_keys.contains(line) ? m_keys.at(line) : std::string(); }
    bool isInValue(size_t offset) const { return m_inValues.contains(offset); }

private:
    void readSection(const YAML::Node &section, const std::string &prefix)
    {
        for (const auto &entry : section.IsMap() ? section : YAML::Node()) {
            const std::string key = prefix + entry.first.Scalar();
            if (!m_seen.insert(key).second)
                continue;
            m_keys.try_emplace(entry.first.Mark().line, key);
            // As in reading a recipe, only known keys are followed, so that no alias can make the work grow.
            if (isSection(key))
                readSection(entry.second, key + '.');
            else if (findSetting(key))
                readValue(entry.second);
        }
    }

    void readValue(const YAML::Node &value)
    {
        for (const std::string &text : yamlItems(value).value_or(std::vector{value.Scalar()})) {
            const std::vector<std::string> parts = split(text, tagMark);
            for (size_t index = 1; index < parts.size(); ++index) {
                if (const auto offset = parseInteger(parts[index]); offset && parts[index - 1].ends_with('#'))
                    m_inValues.insert(*offset);
            }
        }
    }

    std::map<size_t, std::string> m_keys;
    std::set<std::string> m_seen;
    std::set<size_t> m_inValues;
};

struct Remarks {
    std::vector<std::string> above;
    std::string behind;
};

/// By key. What comes before the first key is under "^", and what follows the last under "$".
std::map<std::string, Remarks> remarksOf(const std::string &text, const std::set<std::string> &keptKeys)
{
    const Outline outline(text);
    std::map<std::string, Remarks> remarks;
    std::vector<std::string> waiting;
    size_t number = 0;
    size_t offset = 0;
    for (const std::string &line : split(text, "\n")) {
        size_t start = line.find('#');
        while (
            start != line.npos
            && (outline.isInValue(offset + start) || (start > 0 && line[start - 1] != ' ' && line[start - 1] != '\t')))
            start = line.find('#', start + 1);
        const std::string comment = start == line.npos ? "" : line.substr(start);
        const std::string key = outline.keyAt(number++);
        offset += line.size() + 1;
        if (!key.empty() && !remarks.contains("^"))
            remarks["^"].above = std::exchange(waiting, {});
        if (keptKeys.contains(key))
            remarks[key] = {std::exchange(waiting, {}), comment};
        else if (!comment.empty())
            waiting.push_back(comment);
    }
    remarks["$"].above = waiting;
    return remarks;
}

} // namespace

std::string withCommentsOf(const std::string &earlier, const std::string &yaml)
{
    if (!contains(earlier, "#"))
        return yaml;
    std::vector<std::string> lines = split(yaml, "\n");
    lines.pop_back();
    const Outline outline(yaml);
    std::set<std::string> keys;
    for (size_t number = 0; number < lines.size(); ++number)
        keys.insert(outline.keyAt(number));
    keys.erase("");

    std::map<std::string, Remarks> remarks = remarksOf(withUnixLines(earlier), keys);
    std::string text;
    const auto addAbove = [&](const std::string &key, size_t indent) {
        for (const std::string &comment : remarks[key].above)
            text += std::string(indent, ' ') + comment + '\n';
    };
    addAbove("^", 0);
    for (size_t number = 0; number < lines.size(); ++number) {
        const std::string key = outline.keyAt(number);
        addAbove(key, lines[number].find_first_not_of(' '));
        text += lines[number] + (remarks[key].behind.empty() ? "" : "  " + remarks[key].behind) + '\n';
    }
    addAbove("$", 0);
    return text;
}

} // namespace luthier
