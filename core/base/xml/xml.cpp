#include "core/base/xml/xml.h"

#include "core/base/error.h"
#include "core/base/strings.h"

#include <libxml/HTMLparser.h>
#include <libxml/HTMLtree.h>
#include <libxml/xmlreader.h>

namespace luthier {
namespace {

const xmlNode *nodeOf(const void *node)
{
    return static_cast<const xmlNode *>(node);
}

std::string_view viewOf(const xmlChar *text)
{
    return text ? reinterpret_cast<const char *>(text) : "";
}

bool isText(const xmlNode *node)
{
    return node->type == XML_TEXT_NODE || node->type == XML_CDATA_SECTION_NODE;
}

void appendText(const xmlNode *node, std::string &text)
{
    if (isText(node))
        text += viewOf(node->content);
    for (const xmlNode *child = node->type == XML_ELEMENT_NODE ? node->children : nullptr; child; child = child->next)
        appendText(child, text);
}

void noteFatalError(void *reason, const xmlError *error)
{
    std::string &first = *static_cast<std::string *>(reason);
    if (first.empty() && error->level == XML_ERR_FATAL)
        first = error->message ? trimmed(error->message) : "?";
}

Error brokenMarkup(const std::string &reason)
{
    return badInput(tr("This file is damaged (%1).", reason), {}, tr("Save it again, or get another copy."));
}

} // namespace

std::string_view XmlNode::name() const
{
    return m_node && nodeOf(m_node)->type == XML_ELEMENT_NODE ? viewOf(nodeOf(m_node)->name) : "";
}

std::string XmlNode::text() const
{
    std::string text;
    if (m_node)
        appendText(nodeOf(m_node), text);
    return text;
}

std::optional<std::string> XmlNode::attribute(std::string_view name) const
{
    for (const xmlAttr *each = this->name().empty() ? nullptr : nodeOf(m_node)->properties; each; each = each->next) {
        if (viewOf(each->name) == name)
            return XmlNode(each->children).text();
    }
    return std::nullopt;
}

std::vector<XmlNode> XmlNode::children() const
{
    std::vector<XmlNode> children;
    for (const xmlNode *each = name().empty() ? nullptr : nodeOf(m_node)->children; each; each = each->next) {
        if (isText(each) || each->type == XML_ELEMENT_NODE)
            children.emplace_back(each);
    }
    return children;
}

XmlNode XmlNode::child(std::string_view name) const
{
    const xmlNode *each = this->name().empty() ? nullptr : nodeOf(m_node)->children;
    while (each && XmlNode(each).name() != name)
        each = each->next;
    return XmlNode(each);
}

void forEachElement(std::string_view xml, const std::vector<std::string_view> &names, const XmlVisit &visit)
{
    const std::unique_ptr<xmlTextReader, decltype(&xmlFreeTextReader)> reader(
        xmlReaderForMemory(xml.data(), static_cast<int>(xml.size()), nullptr, nullptr,
                           XML_PARSE_NONET | XML_PARSE_NO_XXE),
        xmlFreeTextReader);
    if (!reader)
        throw std::bad_alloc();
    std::string reason;
    xmlTextReaderSetStructuredErrorHandler(reader.get(), noteFatalError, &reason);
    int state = xmlTextReaderRead(reader.get());
    while (state == 1) {
        if (xmlTextReaderNodeType(reader.get()) != XML_READER_TYPE_ELEMENT
            || std::ranges::count(names, viewOf(xmlTextReaderConstLocalName(reader.get()))) == 0) {
            state = xmlTextReaderRead(reader.get());
            continue;
        }
        const XmlNode element(xmlTextReaderExpand(reader.get()));
        if (!element)
            throw brokenMarkup(reason);
        visit(element);
        state = xmlTextReaderNext(reader.get());
    }
    if (state != 0)
        throw brokenMarkup(reason);
}

bool visitHtml(std::string_view html, HtmlEncoding encoding, const XmlVisit &visit)
{
    const std::unique_ptr<htmlParserCtxt, decltype(&htmlFreeParserCtxt)> parser(htmlNewParserCtxt(),
                                                                                htmlFreeParserCtxt);
    if (!parser)
        throw std::bad_alloc();
    std::string reason;
    xmlCtxtSetErrorHandler(parser.get(), noteFatalError, &reason);
    const bool isUtf8 = encoding == HtmlEncoding::Utf8;
    const std::unique_ptr<xmlDoc, decltype(&xmlFreeDoc)> document(
        htmlCtxtReadMemory(parser.get(), html.data(), static_cast<int>(html.size()), nullptr,
                           isUtf8 ? "UTF-8" : nullptr, HTML_PARSE_NONET | HTML_PARSE_HUGE),
        xmlFreeDoc);
    if (!isUtf8 && (!document || !htmlGetMetaEncoding(document.get())))
        return false;
    if (!reason.empty())
        throw brokenMarkup(reason);
    visit(XmlNode(document ? xmlDocGetRootElement(document.get()) : nullptr));
    return true;
}

} // namespace luthier
