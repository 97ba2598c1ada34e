#include "core/data/labels.h"

#include "core/base/strings.h"
#include "core/data/rows/rowsource.h"

#include <ranges>

namespace luthier {
namespace {

struct ColumnLook {
    std::string name;
    LabelCounter values;
    size_t cells = 0;
    size_t sentences = 0; ///< cells of several words, or in a script that may have no spaces

    bool holdsText() const { return 2 * sentences > cells; }
    /// In a short file, too few values repeat to tell by them.
    bool holdsLabels() const
    {
        return !isPromptColumn(name)
               && (values.lookLikeLabels() || (isLabelColumn(name) && values.canBeLabels() && cells > 0));
    }
};

/// Of rows from all over the file, as it may be sorted by label.
std::vector<ColumnLook> lookAtColumns(const RowAccess &rows, const Json &first)
{
    std::vector<ColumnLook> looks;
    for (const auto &[name, cell] : first.items()) {
        if (!cell.is_structured() && !isSideColumn(name))
            looks.push_back({name});
    }
    const size_t count = std::min(rows.count, 20 * maxLabels);
    for (size_t index = 0; index < count; ++index) {
        Json row;
        try {
            row = rows.rowAt(index * rows.count / count);
        } catch (const Error &) {
            continue; // it is reported when it is read as an example
        }
        for (ColumnLook &look : looks) {
            const Json *cell = findCell(row, look.name);
            if (!cell || cell->is_null())
                continue;
            const std::string text = cell->is_string() ? cell->get<std::string>() : cell->dump();
            look.values.add(text);
            look.cells += trimmed(text).empty() ? 0 : 1;
            look.sentences +=
                std::ranges::any_of(trimmed(text), [](unsigned char c) { return c <= ' ' || c >= 0x80; }) ? 1 : 0;
        }
    }
    return looks;
}

std::optional<Columns> labellingColumns(const std::vector<ColumnLook> &looks, Columns columns)
{
    std::vector<const ColumnLook *> texts;
    std::vector<const ColumnLook *> labels;
    for (const ColumnLook &look : looks) {
        if (std::ranges::count(columns.names(), columnKey(look.name), columnKey) > 0)
            continue;
        if (columns.response.empty() && look.holdsLabels())
            labels.push_back(&look);
        else if (look.holdsText() || isPromptColumn(look.name))
            texts.push_back(&look);
    }
    // Many files give each label both as a number and in words.
    std::erase_if(labels, [all = labels](const ColumnLook *look) {
        return look->values.areNumbers() && std::ranges::any_of(all, [&](const ColumnLook *other) {
                   return !other->values.areNumbers() && other->values.counts().size() == look->values.counts().size();
               });
    });
    // A further column of text may be the response.
    if (texts.size() != (columns.prompt.empty() ? 1 : 0) || (labels.empty() && columns.response.empty()))
        return std::nullopt;
    if (labels.size() > 1)
        throw badInput(
            tr("Either %1 or %2 could hold the labels.", inQuotes(labels[0]->name), inQuotes(labels[1]->name)), {},
            tr("Set data.columns.response."));
    columns.prompt = texts.empty() ? columns.prompt : texts[0]->name;
    columns.response = labels.empty() ? columns.response : labels[0]->name;
    return columns;
}

} // namespace

bool LabelCounter::add(std::string_view value)
{
    value = trimmed(value);
    if (m_isRuledOut || value.empty())
        return !m_isRuledOut;
    ++m_counts[std::string(value)];
    m_isRuledOut = value.size() > maxLabelBytes || contains(value, "\n") || m_counts.size() > maxLabels;
    return !m_isRuledOut;
}

bool LabelCounter::lookLikeLabels() const
{
    size_t shared = 0;
    size_t alone = 0;
    for (const auto &[label, count] : m_counts)
        (count > 1 ? shared : alone) += count;
    return canBeLabels() && m_counts.size() > 1 && shared > alone;
}

bool LabelCounter::areNumbers() const
{
    return std::ranges::all_of(m_counts, [](const auto &entry) { return parseNumber(entry.first).has_value(); });
}

std::vector<std::string> LabelCounter::labels() const
{
    const auto keys = std::views::keys(m_counts);
    return {keys.begin(), keys.end()};
}

Columns resolveColumnsOf(const RowAccess &rows, const Json &row, const Columns &given, RowShape shape,
                         const Columns &likely)
{
    try {
        return resolveColumns(row, given, shape);
    } catch (const Error &) {
        if ((shape != RowShape::Replies && shape != RowShape::Prompts) || !given.messages.empty()
            || !given.text.empty())
            throw;
        const bool hasLikely = findCell(row, likely.prompt) && findCell(row, likely.response);
        if (hasLikely && given == Columns{.images = given.images})
            return resolveColumns(row, {.prompt = likely.prompt, .response = likely.response, .images = given.images},
                                  shape);
        if (const auto found = labellingColumns(lookAtColumns(rows, row), given))
            return resolveColumns(row, *found, shape);
        throw;
    }
}

} // namespace luthier
