#pragma once

#include "core/data/columns.h"

#include <map>

// Data that sorts texts into a few classes, each named by a label.
namespace luthier {

constexpr size_t maxLabels = 1000;
constexpr size_t maxLabelBytes = 100;

/// Counts the values of a column for as long as they can be labels: few, short, and on one line.
class LabelCounter
{
public:
    /// Passes over a blank value. Returns canBeLabels().
    bool add(std::string_view value);
    bool canBeLabels() const { return !m_isRuledOut; }
    /// Whether they are labels by their look: two or more, and most rows share theirs with another row.
    bool lookLikeLabels() const;
    bool areNumbers() const;
    /// With its count of rows.
    const std::map<std::string, size_t, std::less<>> &counts() const { return m_counts; }
    std::vector<std::string> labels() const;

private:
    std::map<std::string, size_t, std::less<>> m_counts;
    bool m_isRuledOut = false;
};

/// The rows of a file, for looking at their values. A malformed one is an Error.
struct RowAccess {
    size_t count;
    std::function<Json(size_t)> rowAt;
};

/// As resolveColumns(). Where the names do not tell, it takes the `likely` columns if the row has them, and else a
/// column of text for the prompt and a column of labels for the response.
Columns resolveColumnsOf(const RowAccess &rows, const Json &row, const Columns &given, RowShape shape,
                         const Columns &likely = {});

} // namespace luthier
