#include "core/data/office/officefile.h"

namespace luthier {
namespace {

fs::path unlessCompound(const fs::path &path)
{
    if (File(path, File::Mode::Read).readAt(0, 4) == "\xD0\xCF\x11\xE0")
        throw badInput(tr("This file is encrypted with a password, or is in Office's format from before 2007."), path,
                       tr("Save it as DOCX or XLSX, without a password."));
    return path;
}

} // namespace

OfficeFile::OfficeFile(const fs::path &path)
    : m_path(path)
    , m_archive(unlessCompound(path))
    , m_main(relationsOf({})["officeDocument"])
{
    if (m_main.empty())
        throw lacks("officeDocument");
    m_relations = relationsOf(m_main);
}

Error OfficeFile::lacks(const std::string &part) const
{
    return badInput(tr("This file is damaged (%1).", tr("it has no %1", part)), m_path,
                    tr("Save it again, or get another copy."));
}

OfficeFile::Relations OfficeFile::relationsOf(const fs::path &part) const
{
    Relations relations;
    const std::string list = part.parent_path() / "_rels" / (part.filename().string() + ".rels");
    if (!m_archive.read(list))
        return relations;
    visit(list, {"Relationship"}, [&](const XmlNode &relation) {
        const fs::path target = part.parent_path() / relation.attribute("Target").value_or("");
        const std::string name = target.lexically_normal().relative_path();
        relations.emplace(relation.attribute("Id").value_or(""), name);
        relations.emplace(fs::path(relation.attribute("Type").value_or("")).filename(), name);
    });
    return relations;
}

std::string OfficeFile::related(std::string_view idOrKind) const
{
    const auto found = m_relations.find(idOrKind);
    return found == m_relations.end() ? "" : found->second;
}

void OfficeFile::visit(const std::string &part, const std::vector<std::string_view> &names, const XmlVisit &visit) const
{
    if (part.empty())
        return;
    const std::optional<std::string> xml = m_archive.read(part);
    if (!xml)
        throw lacks(part);
    try {
        forEachElement(*xml, names, visit);
    } catch (const Error &error) {
        throw error.where().empty() ? error.at(m_path) : error;
    }
}

} // namespace luthier
