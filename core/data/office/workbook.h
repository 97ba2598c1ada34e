#pragma once

#include "core/data/office/cellformat.h"
#include "core/data/office/officefile.h"

namespace luthier {

/// The cells of an XLSX file, as text.
class Workbook
{
public:
    struct Sheet {
        std::string name;
        std::string part;
        bool isHidden = false;
    };

    /// Gets each row that has something in it, with its number from 1.
    using RowVisit = std::function<void(int64_t number, const std::vector<std::string> &cells)>;

    explicit Workbook(const fs::path &path);

    const std::vector<Sheet> &sheets() const { return m_sheets; }
    /// Refuses a cell that holds an error, or a formula that was never worked out.
    void visit(const Sheet &sheet, const RowVisit &visit) const;

private:
    std::string textOf(const XmlNode &cell, const Sheet &sheet) const;

    fs::path m_path;
    OfficeFile m_file;
    std::vector<Sheet> m_sheets;
    std::vector<std::string> m_strings;
    std::vector<CellFormat> m_formats;
    bool m_countsFrom1904 = false;
};

} // namespace luthier
