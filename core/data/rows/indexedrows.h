#pragma once

#include "core/data/rows/rowsource.h"

#include <deque>

namespace luthier {

/// A data file's text, as UTF-8.
struct TextFile {
    fs::path path; ///< the user's file; `file` may be a scratch copy
    File file;
    bool isCut = false;        ///< it ends wherever the preview's limit fell
    bool linesAreRows = false; ///< it was converted, so its line numbers mean rows of the original
};

/// Rows that are stretches of a text file. A format says where they lie and how to read one.
class IndexedRows : public RowSource
{
public:
    size_t size() const override { return m_spans.size(); }
    Message place(size_t index) const override { return placeOfLine(m_spans[index].line); }
    bool isWhole() const override { return !m_text.isCut; }
    void closeFile(std::shared_ptr<File> &spool) override;

protected:
    struct Span {
        uint64_t offset;
        uint32_t length;
        uint32_t line;
    };

    explicit IndexedRows(TextFile text);

    /// Calls visit(byte, offset, line) for each byte. Lines end in LF, CRLF or CR.
    template <typename Visit>
    void scan(const StopCheck &stopRequested, const Visit &visit) const;
    /// Calls visit(offset, length, line, isBlank) for each line, without its line break.
    void scanLines(const StopCheck &stopRequested,
                   const std::function<void(uint64_t, uint64_t, uint32_t, bool)> &visit) const;

    void addRow(uint64_t begin, uint64_t end, uint32_t line);
    std::string textOf(size_t index) const;
    Message placeOfLine(uint32_t line) const;
    const TextFile &text() const { return m_text; }
    std::deque<Span> &spans() { return m_spans; }

private:
    TextFile m_text;
    std::shared_ptr<const File> m_spool; ///< holds a scratch copy once that is closed
    uint64_t m_spoolOffset = 0;
    std::deque<Span> m_spans; ///< grows without ever holding two copies
};

template <typename Visit>
void IndexedRows::scan(const StopCheck &stopRequested, const Visit &visit) const
{
    uint64_t offset = 0;
    uint32_t line = 1;
    char previous = 0;
    m_text.file.readBlocks([&](std::string_view block) {
        throwIfStopped(stopRequested);
        for (const char byte : block) {
            visit(byte, offset++, line);
            line += byte == '\r' || (byte == '\n' && previous != '\r') ? 1 : 0;
            previous = byte;
        }
    });
}

inline bool isBlank(char byte)
{
    return byte == ' ' || byte == '\t' || byte == '\n' || byte == '\r';
}

/// JSON lines, one array of objects, or objects one after another, whatever the file is called.
std::unique_ptr<RowSource> openJsonRows(TextFile text, const RowOptions &options);
/// CSV or TSV with a header. Every cell is text.
std::unique_ptr<RowSource> openTableRows(TextFile text, const RowOptions &options);
/// The first sheet of an XLSX file that is visible and not empty, as such a table.
std::unique_ptr<RowSource> openSheetRows(const fs::path &path, const RowOptions &options);
/// Plain text: each paragraph is a row with the one column "text".
std::unique_ptr<RowSource> openParagraphRows(TextFile text, const RowOptions &options);

/// Plain text with nothing left out, in stretches that end where a tokenizer would part it anyway.
std::unique_ptr<RowSource> openRunningText(TextFile text, const RowOptions &options);

} // namespace luthier
