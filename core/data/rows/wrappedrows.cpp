#include "core/data/rows/wrappedrows.h"

#include "core/base/strings.h"
#include "core/base/units.h"

namespace luthier {
namespace {

/// Follows the outermost object of a file a byte at a time, without parsing its values.
class WrapperScanner
{
public:
    struct Entry {
        std::string key;
        ArrayBytes array;
        bool holdsObjects = false;
    };

    explicit WrapperScanner(const RowOptions &options)
        : m_options(options)
    {
    }

    const std::vector<Entry> &entries() const { return m_entries; }

    /// False once the object turns out to be a row.
    bool next(char byte, uint64_t offset)
    {
        if (m_inString) {
            m_inString = std::exchange(m_escaped, byte == '\\' && !m_escaped) || byte != '"';
            if (m_inString && m_depth == 1 && m_lastString.size() < 256)
                m_lastString += byte;
            return true;
        }
        if (isBlank(byte))
            return true;
        if (m_depth == 0 && (m_previous != 0 || byte != '{'))
            return false;
        if (byte == '"') {
            m_inString = true;
            m_lastString.clear();
        } else if (byte == ':' && m_depth == 1) {
            if (m_entries.size() == maxJsonKeys || (m_options.isKnownColumn && m_options.isKnownColumn(m_lastString)))
                return false;
            m_entries.push_back({m_lastString});
        } else if (byte == '{' || byte == '[') {
            if (m_depth == 1 && !m_entries.empty())
                m_entries.back().array.begin = offset;
            if (m_depth == 2 && byte == '{' && m_previous == '[' && !m_entries.empty())
                m_entries.back().holdsObjects = true;
            ++m_depth;
        } else if ((byte == '}' || byte == ']') && --m_depth == 1 && !m_entries.empty()) {
            m_entries.back().array.end = offset + 1;
        }
        m_previous = byte;
        return true;
    }

private:
    const RowOptions &m_options;
    std::vector<Entry> m_entries;
    std::string m_lastString;
    int64_t m_depth = 0;
    char m_previous = 0;
    bool m_inString = false;
    bool m_escaped = false;
};

} // namespace

std::optional<ArrayBytes> findWrappedRows(const TextFile &text, const RowOptions &options)
{
    WrapperScanner scanner(options);
    for (uint64_t offset = 0, size = text.file.size(); offset < size && !text.linesAreRows;) {
        throwIfStopped(options.stopRequested);
        const std::string block = text.file.readAt(offset, mebibyte / 16);
        size = block.empty() ? offset : size;
        for (const char byte : block) {
            if (!scanner.next(byte, offset++))
                return std::nullopt;
        }
    }
    std::optional<ArrayBytes> rows;
    std::vector<std::string> lists;
    std::vector<std::string> others;
    for (const WrapperScanner::Entry &entry : scanner.entries()) {
        (entry.holdsObjects ? lists : others).push_back(inQuotes(entry.key));
        rows = entry.holdsObjects ? entry.array : rows;
    }
    if (lists.size() > 1)
        throw badInput(tr("This file holds several lists of rows: %1.", join(lists, ", ")), text.path,
                       tr("Save each list as a file of its own."));
    if (rows && !others.empty() && options.notice)
        options.notice(tr("%1: the rows under %2 are read, and not %3.", text.path, lists[0], join(others, ", ")));
    return rows;
}

} // namespace luthier
