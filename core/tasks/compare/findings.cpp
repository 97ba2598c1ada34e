#include "core/tasks/compare/findings.h"

#include "core/base/units.h"
#include "core/tasks/score/figures.h"

#include <cmath>

namespace luthier {
namespace {

Message conclusionOf(bool isClear, bool isBetter)
{
    return !isClear ? tr("within chance") : isBetter ? tr("better") : tr("worse");
}

std::string describeWins(const EvalSummary &summary, const Estimate &rate)
{
    const auto count = [&](const char *verdict) { return formatGrouped(summary.verdicts.at(verdict)); };
    return tr("won %1, tied %2, lost %3, unreadable %4: %5", count("win"), count("tie"), count("loss"),
              count(unreadableVerdict), conclusionOf(rate.low > 0.5 || rate.high < 0.5, rate.value > 0.5));
}

std::string describeChange(const EvalSummary &summary, const std::string &key)
{
    const Estimate *change = summary.find(key + "_change");
    if (!change || !std::isfinite(change->value))
        return {};
    const auto text = [&](double value) {
        return (value > 0 ? "+" : "") + (key == "loss" ? formatFixed(value, 4) : formatFixed(100 * value, 1));
    };
    const bool isClear = change->low > 0 || change->high < 0;
    const bool isBetter = (change->value < 0) == (key == "loss");
    return tr("%1 (%2 to %3): %4", text(change->value), text(change->low), text(change->high),
              conclusionOf(isClear, isBetter));
}

std::string describeResult(const EvaluatedRow &row)
{
    const Message loss = tr("loss %1", std::isfinite(row.loss) ? formatFixed(row.loss, 3) : tr("unbounded"));
    return !row.correct ? loss : *row.correct ? tr("right, %1", loss) : tr("wrong, %1", loss);
}

} // namespace

TextTable scoresOf(const Comparison &comparison)
{
    TextTable table{{tr("Model"), tr("On %1 rows", rowCountOf(comparison.models.at(0).summary)),
                     tr("Value (95% interval)"), tr("Change from the first (paired)")}};
    for (const Comparison::Model &model : comparison.models) {
        for (const char *key : {"loss", "accuracy", "macro_f1", "win_rate"}) {
            const Estimate *estimate = model.summary.find(key);
            if (!estimate)
                continue;
            const Figure figure = figuresOf({.estimates = {{key, *estimate}}}).at(0);
            table.rows.push_back({model.label, figure.label, figure.describe(),
                                  estimate == model.summary.find("win_rate") ? describeWins(model.summary, *estimate)
                                                                             : describeChange(model.summary, key)});
        }
    }
    return table;
}

TextTable settingsOf(const Comparison &comparison)
{
    TextTable table{{tr("Setting")}};
    for (const Comparison::Run &run : comparison.runs)
        table.headings.push_back(run.name);
    for (const auto &[key, values] : comparison.differences) {
        std::vector<std::string> &row = table.rows.emplace_back(1, key);
        row.insert(row.end(), values.begin(), values.end());
    }
    return table;
}

std::vector<ChangedRow> changedRowsOf(const Comparison &comparison)
{
    std::vector<ChangedRow> rows;
    for (const Comparison::Model &model : comparison.models) {
        for (const Comparison::Change &change : model.changes.value_or(std::vector<Comparison::Change>())) {
            ChangedRow row{model.label, change.isBetter ? tr("Better") : tr("Worse"), change.own.row, change.own.text};
            if (change.own.answer)
                row.sections.emplace_back(tr("The data's answer"), *change.own.answer);
            for (const auto &[owner, result] :
                 {std::pair{comparison.models.data(), &change.first}, {&model, &change.own}})
                row.sections.emplace_back(tr("%1: %2", owner->label, describeResult(*result)),
                                          result->reply.value_or(""));
            if (change.own.reason)
                row.sections.emplace_back(tr("The judge, to whom %1 was reply A", model.label), *change.own.reason);
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

std::vector<Movement> movementsOf(const Comparison &comparison)
{
    std::vector<Movement> movements;
    for (const Comparison::Model &model : comparison.models) {
        if (model.movement)
            movements.push_back(*model.movement);
    }
    return movements;
}

std::string formatMovement(double share)
{
    return formatFixed(100 * share, share < 0.001 ? 3 : 2) + '%';
}

} // namespace luthier
