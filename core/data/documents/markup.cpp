#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "core/base/xml/xml.h"
#include "core/data/documents/blocks.h"
#include "core/text/tokenizer/pattern.h"

#include <cmark-gfm-extension_api.h>
#include <set>

// Its header includes one that is not installed.
extern "C" void cmark_gfm_core_extensions_ensure_registered(); // NOLINT(readability-identifier-naming)

namespace luthier {
namespace {

bool isUnseen(const XmlNode &element)
{
    static const std::set<std::string_view> names{"head", "title", "script", "style",  "template", "noscript",
                                                  "nav",  "svg",   "select", "button", "iframe",   "rt"};
    static const Pattern hidden(R"((?i)display\s*:\s*none)");
    return names.contains(element.name()) || element.attribute("hidden") || element.attribute("role") == "navigation"
           || element.attribute("class") == "headerlink" || hidden.isFoundIn(element.attribute("style").value_or(""));
}

bool isBlock(std::string_view name)
{
    static const std::set<std::string_view> names{
        "address", "article",    "aside",   "blockquote", "body",   "caption", "dd", "details", "div", "dl",
        "dt",      "figcaption", "figure",  "footer",     "header", "hr",      "li", "main",    "ol",  "p",
        "pre",     "section",    "summary", "table",      "td",     "th",      "tr", "ul",      "br"};
    return names.contains(name);
}

int headingLevel(std::string_view name)
{
    return name.size() == 2 && name[0] == 'h' && name[1] >= '1' && name[1] <= '6' ? name[1] - '0' : 0;
}

bool holdsStructure(const XmlNode &node)
{
    return std::ranges::any_of(node.children(), [](const XmlNode &child) {
        return headingLevel(child.name()) > 0 || child.name() == "table" || holdsStructure(child);
    });
}

std::string shownText(const XmlNode &node)
{
    if (node.name().empty())
        return node.text();
    if (isUnseen(node))
        return {};
    std::string text = node.name() == "sup" ? "^" : "";
    for (const XmlNode &child : node.children())
        text += shownText(child);
    return isBlock(node.name()) && node.name() != "pre" ? ' ' + text + ' ' : text;
}

class HtmlReader
{
public:
    TextBlocks read(const XmlNode &root)
    {
        visit(root);
        endParagraph();
        return std::move(m_blocks);
    }

private:
    void endParagraph()
    {
        if (const std::string text = onOneLine(std::exchange(m_text, {})); !text.empty())
            m_blocks.push_back({std::exchange(m_marker, {}) + text});
    }

    void addRows(const XmlNode &node, TextBlock &table)
    {
        std::vector<std::string> cells;
        for (const XmlNode &child : node.children()) {
            if (isUnseen(child))
                continue;
            if (child.name() == "td" || child.name() == "th") {
                const int64_t span = parseInteger(child.attribute("colspan").value_or("")).value_or(1);
                cells.push_back(shownText(child));
                cells.resize(cells.size() + std::clamp<int64_t>(span, 1, 20) - 1);
            } else if (child.name() == "caption" || child.name().empty()) {
                m_text += shownText(child);
            } else {
                addRows(child, table);
            }
        }
        addTableRow(table, cells);
    }

    void visit(const XmlNode &node)
    {
        const std::string_view name = node.name();
        const int level = headingLevel(name);
        if (isUnseen(node))
            return;
        if (level > 0 || isBlock(name))
            endParagraph();
        if (name.empty() || name == "sup") {
            m_text += shownText(node);
        } else if (level > 0) {
            m_blocks.push_back({onOneLine(shownText(node)), level});
        } else if (name == "pre") {
            m_blocks.push_back({withUnixLines(trimmed(shownText(node)))});
        } else if (name == "table" && !holdsStructure(node)) { // else it only lays out the page
            TextBlock table{.isTable = true};
            addRows(node, table);
            endParagraph();
            m_blocks.push_back(std::move(table));
        } else {
            int64_t number =
                std::min<int64_t>(parseInteger(node.attribute("start").value_or("")).value_or(1), INT32_MAX);
            for (const XmlNode &child : node.children()) {
                if (child.name() == "li") {
                    endParagraph();
                    m_marker = name == "ol" ? filled("%1. ", number++) : "- ";
                }
                visit(child);
            }
        }
        if (isBlock(name))
            endParagraph();
        if (name == "li")
            m_marker.clear();
    }

    TextBlocks m_blocks;
    std::string m_text;
    std::string m_marker; ///< of the list item that the next paragraph starts
};

std::optional<TextBlocks> blocksOfHtml(std::string_view html, HtmlEncoding encoding, const fs::path &path)
{
    std::optional<TextBlocks> blocks;
    try {
        visitHtml(html, encoding, [&](const XmlNode &root) { blocks = HtmlReader().read(root); });
    } catch (const Error &error) {
        throw error.at(path);
    }
    return blocks;
}

std::string htmlOfMarkdown(std::string_view text)
{
    constexpr int options = CMARK_OPT_UNSAFE | CMARK_OPT_FOOTNOTES; // "unsafe" only keeps the text of HTML
    cmark_gfm_core_extensions_ensure_registered();
    const std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser(cmark_parser_new(options),
                                                                             cmark_parser_free);
    cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension("table"));
    cmark_parser_feed(parser.get(), text.data(), text.size());
    const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> tree(cmark_parser_finish(parser.get()),
                                                                       cmark_node_free);
    const std::unique_ptr<char, void (*)(void *)> html(cmark_render_html(tree.get(), options, nullptr), std::free);
    return html.get();
}

} // namespace

TextBlocks readHtml(const fs::path &path)
{
    if (auto blocks = blocksOfHtml(readFile(path, maxDocumentTextBytes), HtmlEncoding::Declared, path))
        return std::move(*blocks);
    return blocksOfHtml(readTextFile(path, maxDocumentTextBytes), HtmlEncoding::Utf8, path).value();
}

TextBlocks readMarkdown(const fs::path &path)
{
    static const Pattern frontMatter(R"(\A---\n[\w-]+:.*\n(?:.*\n){0,200}?---\n)");
    const std::string text = frontMatter.replaceIn(withUnixLines(readTextFile(path, maxDocumentTextBytes)), "");
    return blocksOfHtml(htmlOfMarkdown(text), HtmlEncoding::Utf8, path).value();
}

} // namespace luthier
