#include "core/tasks/score/figures.h"

#include "core/base/strings.h"
#include "core/base/units.h"

#include <cmath>

namespace luthier {

std::vector<Figure> figuresOf(const EvalSummary &summary)
{
    const std::pair<std::string, std::string> labels[] = {{"win_rate", tr("Preferred to the first")},
                                                          {"accuracy", tr("Accuracy")},
                                                          {"accuracy_norm", tr("Accuracy, by length")},
                                                          {"accuracy_flexible", tr("Accuracy, any format")},
                                                          {"macro_f1", tr("Macro F1")},
                                                          {"loss", tr("Loss")},
                                                          {"perplexity", tr("Perplexity")}};
    std::vector<Figure> figures;
    for (const auto &[key, label] : labels) {
        const auto text = [&](double value) {
            if (!std::isfinite(value))
                return tr("unbounded");
            return key.starts_with("accuracy") || key == "win_rate" ? formatFixed(100 * value, 1) + '%'
                                                                    : formatFixed(value, key == "perplexity" ? 2 : 4);
        };
        if (const Estimate *estimate = summary.find(key))
            figures.push_back({label, text(estimate->value),
                               estimate->hasInterval ? tr("%1 to %2", text(estimate->low), text(estimate->high)) : ""});
    }
    if (const auto unread = summary.verdicts.find(unreadableVerdict); unread != summary.verdicts.end())
        figures.push_back({tr("Unreadable verdicts"), formatGrouped(unread->second)});
    return figures;
}

std::string rowCountOf(const EvalSummary &summary)
{
    const std::string rows = formatGrouped(summary.rows);
    return summary.rows < summary.totalRows ? tr("%1 of %2", rows, formatGrouped(summary.totalRows)) : rows;
}

TextTable classesOf(const ClassReport &report)
{
    std::vector<ClassReport::Class> classes = report.classes;
    std::ranges::stable_sort(classes, {}, &ClassReport::Class::f1);
    TextTable table{{tr("Label"), tr("Rows"), tr("Precision (right when given)"), tr("Recall (found)"), "F1"}};
    for (const ClassReport::Class &one : classes)
        table.rows.push_back({one.label, formatGrouped(one.rows), formatFixed(one.precision, 3),
                              formatFixed(one.recall, 3), formatFixed(one.f1, 3)});
    return table;
}

TextTable confusionsOf(const ClassReport &report, size_t most)
{
    constexpr size_t mostRows = 8;
    TextTable table{{tr("Right answer"), tr("Taken for"), tr("Times"), tr("In rows")}};
    for (const ClassReport::Confusion &one :
         std::span(report.confusions).first(std::min(most, report.confusions.size()))) {
        std::vector<std::string> rows;
        for (const int64_t row : std::span(one.rows).first(std::min(mostRows, one.rows.size())))
            rows.push_back(std::to_string(row));
        table.rows.push_back({one.answer, one.reply, formatGrouped(one.rows.size()),
                              join(rows, ", ") + (one.rows.size() > mostRows ? ", …" : "")});
    }
    return table;
}

} // namespace luthier
