#include "core/base/strings.h"
#include "core/data/rows/indexedrows.h"

namespace luthier {
namespace {

class ParagraphRows : public IndexedRows
{
public:
    ParagraphRows(TextFile file, const RowOptions &options)
        : IndexedRows(std::move(file))
    {
        // A long paragraph ends at a line break, so that a file with no blank lines is not one row, cut short.
        constexpr uint64_t enoughBytes = 2000;
        std::optional<Span> open;
        uint64_t end = 0;
        uint64_t bytes = 0; // without line breaks, whose length depends on how the file was saved
        const auto close = [&] {
            if (open)
                addRow(open->offset, end, open->line);
            open.reset();
            bytes = 0;
        };
        scanLines(options.stopRequested, [&](uint64_t offset, uint64_t length, uint32_t line, bool blank) {
            if (blank || bytes >= enoughBytes)
                close();
            if (blank)
                return;
            open = open.value_or(Span{offset, 0, line});
            end = offset + length;
            bytes += length;
        });
        close();
    }

    Json row(size_t index) const override { return {{"text", withUnixLines(textOf(index))}}; }
};

} // namespace

std::unique_ptr<RowSource> openParagraphRows(TextFile text, const RowOptions &options)
{
    return std::make_unique<ParagraphRows>(std::move(text), options);
}

} // namespace luthier
