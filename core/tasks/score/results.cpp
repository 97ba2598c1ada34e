#include "core/tasks/score/results.h"

#include <algorithm>
#include <cmath>

namespace luthier {
namespace {

/// From jsonNumber(), or from the null that JSON makes of any other number that is not finite.
double anyNumber(const Json &value)
{
    return value.is_number()      ? value.get<double>()
           : value == "Infinity"  ? INFINITY
           : value == "-Infinity" ? -INFINITY
                                  : NAN;
}

} // namespace

Json EvaluatedRow::toJson() const
{
    Json json{{"row", row}, {"text", text}};
    const auto add = [&](const char *key, const auto &value) {
        if (value)
            json[key] = *value;
    };
    if (tokens > 0)
        json.update({{"tokens", tokens}, {"loss", loss}});
    add("answer", answer);
    add("reply", reply);
    if (!logLikelihoods.empty())
        json["log_likelihoods"] = logLikelihoods;
    add("correct", correct);
    add("correct_norm", correctNorm);
    add("correct_flexible", correctFlexible);
    add("verdict", verdict);
    add("reason", reason);
    return json;
}

EvaluatedRow EvaluatedRow::fromJson(const Json &json)
{
    EvaluatedRow row;
    const auto take = [&]<typename T>(const char *key, std::optional<T> &value) {
        if (json.contains(key))
            value = json[key].get<T>();
    };
    row.row = valueOr<int64_t>(json, "row", 0);
    row.text = valueOr<std::string>(json, "text", {});
    row.tokens = valueOr<int64_t>(json, "tokens", 0);
    row.loss = anyNumber(json.value("loss", Json(0)));
    take("answer", row.answer);
    take("reply", row.reply);
    for (const Json &value : json.value("log_likelihoods", Json::array()))
        row.logLikelihoods.push_back(anyNumber(value));
    take("correct", row.correct);
    take("correct_norm", row.correctNorm);
    take("correct_flexible", row.correctFlexible);
    take("verdict", row.verdict);
    take("reason", row.reason);
    return row;
}

void Evaluation::addShare(const std::string &name, std::optional<bool> EvaluatedRow::*verdict)
{
    std::vector<double> outcomes(rows.size());
    std::ranges::transform(rows, outcomes.begin(),
                           [&](const EvaluatedRow &row) { return row.*verdict == true ? 1 : 0; });
    estimates.emplace_back(name, estimateShare(outcomes));
}

EvalSummary Evaluation::summary() const
{
    int64_t tokens = 0;
    for (const EvaluatedRow &row : rows)
        tokens += row.tokens;
    return {rows.size(), totalRows, tokens, score, shots, estimates, classes, verdicts};
}

const Estimate *EvalSummary::find(std::string_view name) const
{
    const auto found = std::ranges::find(estimates, name, &Estimates::value_type::first);
    return found == estimates.end() ? nullptr : &found->second;
}

EvalSummary EvalSummary::fromJson(const Json &json)
{
    EvalSummary summary;
    summary.rows = valueOr<size_t>(json, "rows", 0);
    summary.totalRows = valueOr(json, "total_rows", summary.rows);
    summary.tokens = valueOr<int64_t>(json, "tokens", 0);
    summary.score = valueOr<std::string>(json, "score", {});
    if (json.contains("shots"))
        summary.shots = integerOf<size_t>(json["shots"]);
    for (const auto &[name, value] : json.items()) {
        const auto interval = json.find(name + "_interval");
        if (interval == json.end())
            continue;
        const bool isGiven = !interval->is_null();
        summary.estimates.emplace_back(name, Estimate{anyNumber(value), anyNumber(isGiven ? interval->at(0) : value),
                                                      anyNumber(isGiven ? interval->at(1) : value), isGiven});
    }
    summary.classes = ClassReport::fromJson(json);
    summary.verdicts = valueOr(json, "verdicts", summary.verdicts);
    return summary;
}

Json EvalSummary::toJson() const
{
    Json json{{"rows", rows}, {"total_rows", totalRows}};
    if (tokens > 0)
        json["tokens"] = tokens;
    if (!score.empty())
        json["score"] = score;
    if (shots)
        json["shots"] = *shots;
    for (const auto &[name, estimate] : estimates) {
        json[name] = jsonNumber(estimate.value);
        json[name + "_interval"] =
            estimate.hasInterval ? Json::array({jsonNumber(estimate.low), jsonNumber(estimate.high)}) : Json();
    }
    classes.addTo(json);
    if (!verdicts.empty())
        json["verdicts"] = verdicts;
    return json;
}

} // namespace luthier
