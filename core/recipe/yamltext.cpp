#include "core/recipe/yamltext.h"

#include "core/base/message.h"

#include <sstream>
#include <utility>
#include <yaml-cpp/eventhandler.h>

namespace luthier {
namespace {

/// yaml-cpp takes a comma outside brackets for an empty document and does not move past it, so LoadAll() would
/// collect such documents until memory ran out.
class ProgressCheck : public YAML::EventHandler
{
public:
    void OnDocumentStart(const YAML::Mark &mark) override
    {
        if (std::exchange(m_lastStart, mark.pos) == mark.pos)
            throw YAML::ParserException(mark, tr("a comma or other mark is out of place"));
    }
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark &, YAML::anchor_t) override {}
    void OnAlias(const YAML::Mark &, YAML::anchor_t) override {}
    void OnScalar(const YAML::Mark &, const std::string &, YAML::anchor_t, const std::string &) override {}
    void OnSequenceStart(const YAML::Mark &, const std::string &, YAML::anchor_t, YAML::EmitterStyle::value) override {}
    void OnSequenceEnd() override {}
    void OnMapStart(const YAML::Mark &, const std::string &, YAML::anchor_t, YAML::EmitterStyle::value) override {}
    void OnMapEnd() override {}

private:
    int m_lastStart = -1;
};

} // namespace

std::vector<YAML::Node> loadYamlDocuments(const std::string &text)
{
    std::istringstream stream(text);
    YAML::Parser parser(stream);
    for (ProgressCheck check; parser.HandleNextDocument(check);) {
    }
    return YAML::LoadAll(text);
}

std::optional<std::vector<std::string>> yamlItems(const YAML::Node &list)
{
    if (!list.IsSequence() || list.size() > maxListItems)
        return std::nullopt;
    std::vector<std::string> items;
    for (const YAML::Node &item : list) {
        if (!item.IsScalar() || item.Scalar().size() > maxItemBytes)
            return std::nullopt;
        items.push_back(item.Scalar());
    }
    return items;
}

} // namespace luthier
