#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace luthier {

/// An element or a stretch of text, while its document is being visited. Names have no prefix. One that is not there
/// has no name, text, attributes or children.
class XmlNode
{
public:
    explicit XmlNode(const void *node = nullptr)
        : m_node(node)
    {
    }

    explicit operator bool() const { return m_node != nullptr; }
    /// Empty for text.
    std::string_view name() const;
    /// All the text within it. Entities that a document defines are not expanded.
    std::string text() const;
    std::optional<std::string> attribute(std::string_view name) const;
    std::vector<XmlNode> children() const;
    /// The first of that name.
    XmlNode child(std::string_view name) const;

private:
    const void *m_node;
};

using XmlVisit = std::function<void(const XmlNode &)>;

/// Visits the outermost elements of these names, and holds only one at a time. Its Error has no place.
void forEachElement(std::string_view xml, const std::vector<std::string_view> &names, const XmlVisit &visit);

enum class HtmlEncoding { Utf8, Declared };

/// Visits the root. Returns false, without a visit, if it is to read the declared encoding and there is none.
bool visitHtml(std::string_view html, HtmlEncoding encoding, const XmlVisit &visit);

} // namespace luthier
