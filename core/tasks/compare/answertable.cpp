#include "core/tasks/compare/answertable.h"

#include "core/base/quoting.h"

#include <ranges>

namespace luthier {

std::vector<AnswerRow> answerRowsOf(const Comparison &comparison)
{
    std::map<int64_t, AnswerRow> byNumber;
    for (size_t model = 0; model < comparison.models.size(); ++model) {
        for (const EvaluatedRow &result : comparison.models[model].rows) {
            AnswerRow &row = byNumber[result.row];
            if (row.results.empty())
                row = {result.row, result.text, result.answer.value_or("")};
            row.results.resize(comparison.models.size());
            row.results[model] = result;
        }
    }
    std::vector<AnswerRow> rows;
    std::ranges::move(std::views::values(byNumber), std::back_inserter(rows));
    return rows;
}

std::optional<bool> isFavoured(const EvaluatedRow &result)
{
    return result.preference() != 0 ? std::optional(result.preference() > 0) : result.correct;
}

std::string answersCsv(const Comparison &comparison)
{
    std::vector<std::string> cells{"row", "prompt", "answer"};
    for (const Comparison::Model &model : comparison.models) {
        for (const char *figure : {"reply", "verdict", "loss"})
            cells.push_back(filled("%1 %2", model.label, figure));
    }
    std::string text = csvLine(cells);
    for (const AnswerRow &row : answerRowsOf(comparison)) {
        cells = {std::to_string(row.row), row.prompt, row.answer};
        for (const std::optional<EvaluatedRow> &given : row.results) {
            const EvaluatedRow result = given.value_or(EvaluatedRow());
            cells.push_back(result.reply.value_or(""));
            cells.push_back(result.verdict.value_or(!result.correct ? "" : *result.correct ? "right" : "wrong"));
            cells.push_back(result.tokens > 0 ? filled("%1", result.loss) : "");
        }
        text += csvLine(cells);
    }
    return text;
}

std::string answerLines(const Comparison &comparison)
{
    std::string lines;
    for (size_t index = 0; index < comparison.models.size(); ++index) {
        for (const EvaluatedRow &row : comparison.models[index].rows) {
            Json line{{"label", comparison.models[index].label}, {"model_index", index}};
            line.update(row.toJson());
            lines += jsonLine(line);
        }
    }
    return lines;
}

void takeAnswerLine(Comparison &comparison, const Json &line)
{
    comparison.models.at(valueOr<size_t>(line, "model_index", 0)).rows.push_back(EvaluatedRow::fromJson(line));
}

} // namespace luthier
