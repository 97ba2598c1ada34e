#include "core/tasks/score/classes.h"

#include "core/tasks/score/results.h"

#include <map>

namespace luthier {

ClassReport ClassReport::of(std::span<const EvaluatedRow> rows)
{
    struct Counts {
        int64_t asked = 0;
        int64_t given = 0;
        int64_t right = 0;
    };
    std::map<std::string, Counts> counts;
    std::map<std::pair<std::string, std::string>, std::vector<int64_t>> wrong;
    for (const EvaluatedRow &row : rows) {
        ++counts[row.answer.value()].asked;
        ++counts[row.reply.value()].given;
        if (row.answer == row.reply)
            ++counts[*row.answer].right;
        else
            wrong[{*row.answer, *row.reply}].push_back(row.row);
    }
    const auto share = [](int64_t part, int64_t whole) {
        return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
    };
    ClassReport report;
    for (const auto &[label, own] : counts)
        report.classes.push_back({label, own.asked, share(own.right, own.given), share(own.right, own.asked),
                                  share(2 * own.right, own.asked + own.given)});
    for (const auto &[labels, numbers] : wrong)
        report.confusions.push_back({labels.first, labels.second, numbers});
    std::ranges::stable_sort(report.confusions, std::greater(), [](const Confusion &one) { return one.rows.size(); });
    return report;
}

double ClassReport::macroF1() const
{
    std::vector<double> scores(classes.size());
    std::ranges::transform(classes, scores.begin(), &Class::f1);
    return meanOf(scores);
}

void ClassReport::addTo(Json &result) const
{
    if (classes.empty())
        return;
    result.update({{"classes", Json::array()}, {"confusions", Json::array()}});
    for (const Class &one : classes)
        result["classes"].push_back({{"label", one.label},
                                     {"support", one.rows},
                                     {"precision", one.precision},
                                     {"recall", one.recall},
                                     {"f1", one.f1}});
    for (const Confusion &one : confusions)
        result["confusions"].push_back(
            {{"answer", one.answer}, {"reply", one.reply}, {"count", one.rows.size()}, {"rows", one.rows}});
}

ClassReport ClassReport::fromJson(const Json &result)
{
    ClassReport report;
    for (const Json &one : result.value("classes", Json::array()))
        report.classes.push_back(
            {one.at("label"), one.at("support"), one.at("precision"), one.at("recall"), one.at("f1")});
    for (const Json &one : result.value("confusions", Json::array()))
        report.confusions.push_back({one.at("answer"), one.at("reply"), one.at("rows").get<std::vector<int64_t>>()});
    return report;
}

} // namespace luthier
