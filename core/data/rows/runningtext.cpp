#include "core/base/strings.h"
#include "core/data/rows/indexedrows.h"

namespace luthier {
namespace {

class RunningText : public IndexedRows
{
public:
    RunningText(TextFile file, const RowOptions &options)
        : IndexedRows(std::move(file))
    {
        // A stretch ends before a space that follows a word. Text without spaces is cut later, at a line break.
        constexpr uint64_t enoughBytes = 2000;
        Span open{0, 0, 1};
        uint64_t bytes = 0; // without line breaks, whose length depends on how the file was saved
        char previous = 0;
        scan(options.stopRequested, [&](char byte, uint64_t offset, uint32_t line) {
            const bool isBreak = byte == '\n' || byte == '\r';
            if (!isBlank(previous)
                && ((byte == ' ' && bytes >= enoughBytes) || (isBreak && bytes >= 4 * enoughBytes))) {
                addRow(open.offset, offset, open.line);
                open = {offset, 0, line};
                bytes = 0;
            }
            bytes += isBreak ? 0 : 1;
            previous = byte;
        });
        if (text().file.size() > open.offset)
            addRow(open.offset, text().file.size(), open.line);
    }

    Json row(size_t index) const override { return {{"text", withUnixLines(textOf(index))}}; }
    bool runsOn() const override { return true; }
};

} // namespace

std::unique_ptr<RowSource> openRunningText(TextFile text, const RowOptions &options)
{
    return std::make_unique<RunningText>(std::move(text), options);
}

} // namespace luthier
