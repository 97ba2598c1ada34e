#include "core/base/strings.h"
#include "core/data/documents/blocks.h"
#include "core/data/office/officefile.h"

#include <set>

namespace luthier {
namespace {

std::string settingOf(const XmlNode &parent, std::string_view name)
{
    return parent.child(name).attribute("val").value_or("");
}

/// 0 for body text, and nothing if these properties do not say.
std::optional<int> outlineLevel(const XmlNode &properties)
{
    const std::optional<int64_t> level = parseInteger(settingOf(properties, "outlineLvl"));
    return level ? std::optional(*level >= 0 && *level < 9 ? static_cast<int>(*level) + 2 : 0) : std::nullopt;
}

class DocxReader
{
public:
    explicit DocxReader(const fs::path &path)
        : m_path(path)
        , m_file(path)
    {
        m_file.visit(m_file.related("styles"), {"style"}, [&](const XmlNode &node) {
            // Word stores these names in English, whatever its language.
            const std::string name = asciiLower(settingOf(node, "name"));
            const bool isHeading = name.size() == 9 && name.starts_with("heading ") && name[8] > '0' && name[8] <= '9';
            m_styles[node.attribute("styleId").value_or("")] = {name == "title" ? 1
                                                                : isHeading     ? std::optional(name[8] - '0' + 1)
                                                                                : outlineLevel(node.child("pPr")),
                                                                settingOf(node, "basedOn"),
                                                                static_cast<bool>(node.child("pPr").child("numPr")),
                                                                name.starts_with("toc ")};
        });
        for (const std::string kind : {"footnote", "endnote"}) {
            m_file.visit(m_file.related(kind + 's'), {kind}, [&](const XmlNode &note) {
                m_notes[kind + "Reference" + note.attribute("id").value_or("")] = onOneLine(textOf(note));
            });
        }
    }

    TextBlocks read()
    {
        TextBlocks blocks;
        m_file.visit(m_file.mainPart(), {"p", "tbl"}, [&](const XmlNode &node) {
            if (node.name() == "tbl") {
                addRows(node, blocks.emplace_back(TextBlock{.isTable = true}));
                return;
            }
            const XmlNode properties = node.child("pPr");
            const Style style = styleOf(settingOf(properties, "pStyle"));
            const int level = outlineLevel(properties).value_or(style.level.value_or(0));
            const bool isItem = level == 0 && (style.isList || properties.child("numPr"));
            if (const std::string text = onOneLine(textOf(node)); !text.empty() && !style.isContents)
                blocks.push_back({(isItem ? "- " : "") + text, level});
        });
        return blocks;
    }

private:
    struct Style {
        std::optional<int> level;
        std::string parent;
        bool isList = false;
        bool isContents = false;
    };

    Style styleOf(const std::string &id)
    {
        Style style = m_styles[id];
        for (int depth = 0; depth < 10 && !style.level && !style.parent.empty(); ++depth) {
            const Style &parent = m_styles[style.parent];
            style = {parent.level, parent.parent, style.isList || parent.isList, style.isContents};
        }
        return style;
    }

    /// As it reads once all tracked changes are accepted.
    std::string textOf(const XmlNode &node)
    {
        static const std::set<std::string_view> unseen{"", "del", "moveFrom", "pPr", "rPr", "Fallback", "rt"};
        const std::string_view name = node.name();
        const XmlNode hiding = node.child("rPr").child("vanish");
        if (unseen.contains(name) || (hiding && hiding.attribute("val") != "0" && hiding.attribute("val") != "false"))
            return {};
        if (name == "t")
            return counted(node.text());
        if (name == "footnoteReference" || name == "endnoteReference")
            return counted(" (" + m_notes[std::string(name) + node.attribute("id").value_or("")] + ')');
        std::string text = name == "noBreakHyphen"                                        ? "-"
                           : name == "tab" || name == "br" || name == "cr" || name == "p" ? " "
                                                                                          : "";
        for (const XmlNode &child : node.children())
            text += textOf(child);
        const bool isRaised = name == "r" && settingOf(node.child("rPr"), "vertAlign") == "superscript";
        return isRaised && node.child("t") ? '^' + text : name == "p" ? text + ' ' : text;
    }

    std::string counted(std::string text)
    {
        m_bytes += text.size();
        if (m_bytes > maxDocumentTextBytes)
            throw tooMuchText(m_path);
        return text;
    }

    void addCells(const XmlNode &node, std::vector<std::string> &cells)
    {
        for (const XmlNode &child : node.children()) {
            if (child.name() != "tc") {
                addCells(child, cells);
                continue;
            }
            const int64_t span = parseInteger(settingOf(child.child("tcPr"), "gridSpan")).value_or(1);
            cells.push_back(textOf(child));
            cells.resize(cells.size() + std::clamp<int64_t>(span, 1, 20) - 1);
        }
    }

    void addRows(const XmlNode &node, TextBlock &table)
    {
        for (const XmlNode &child : node.children()) {
            if (child.name() != "tr") {
                addRows(child, table);
                continue;
            }
            std::vector<std::string> cells;
            addCells(child, cells);
            addTableRow(table, cells);
        }
    }

    fs::path m_path;
    OfficeFile m_file;
    std::map<std::string, Style> m_styles;
    std::map<std::string, std::string> m_notes;
    uint64_t m_bytes = 0;
};

} // namespace

TextBlocks readDocx(const fs::path &path)
{
    return DocxReader(path).read();
}

} // namespace luthier
