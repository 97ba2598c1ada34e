#pragma once

#include "core/base/xml/xml.h"
#include "core/base/zip/zipreader.h"

#include <map>

namespace luthier {

/// A DOCX or XLSX file: XML parts in an archive, which name each other. Its errors name the file.
class OfficeFile
{
public:
    /// Refuses one that has a password, or that is in the format before 2007.
    explicit OfficeFile(const fs::path &path);

    /// The document or the workbook.
    const std::string &mainPart() const { return m_main; }
    /// The part that the main one knows by this id, or as this kind, such as "styles". Empty if there is none.
    std::string related(std::string_view idOrKind) const;
    /// As forEachElement(). An empty name has no elements.
    void visit(const std::string &part, const std::vector<std::string_view> &names, const XmlVisit &visit) const;

private:
    using Relations = std::map<std::string, std::string, std::less<>>;

    Relations relationsOf(const fs::path &part) const;
    Error lacks(const std::string &part) const;

    fs::path m_path;
    ZipReader m_archive;
    std::string m_main;
    Relations m_relations;
};

} // namespace luthier
