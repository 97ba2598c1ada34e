#include "widgets/services/storedresults.h"

#include "core/base/system.h"
#include "core/runs/linetailer.h"
#include "core/tasks/compare/answertable.h"

#include <QDateTime>

namespace luthier {

namespace {

fs::path evaluationsFolder()
{
    return dataHome() / "evaluations";
}

fs::path recordOf(fs::path rowsFile)
{
    return rowsFile.replace_extension(".json");
}

} // namespace

fs::path newRowsFile()
{
    fs::create_directories(evaluationsFolder());
    return evaluationsFolder() / QDateTime::currentDateTimeUtc().toString("yyyyMMdd-HHmmss-zzz'.jsonl'").toStdString();
}

void storeResult(const StoredResult &result)
{
    Json record{
        {"references", result.references}, {"task", result.task}, {"data", result.data}, {"thinking", result.thinking}};
    if (const std::vector<Comparison::Model> &models = result.comparison.models; models.size() == 1)
        record.update({{"model", models[0].label}, {"summary", models[0].summary.toJson()}});
    else
        record["comparison"] = result.comparison.toJson();
    writeJsonFile(recordOf(result.rowsFile), record);
}

void deleteResult(const StoredResult &result)
{
    fs::remove(recordOf(result.rowsFile));
    fs::remove(result.rowsFile);
}

Comparison readWithRows(const StoredResult &result)
{
    Comparison comparison = result.comparison;
    for (const Json &line : readJsonLines(result.rowsFile))
        interpretJson(result.rowsFile, [&] { takeAnswerLine(comparison, line); });
    return comparison;
}

std::vector<StoredResult> listResults()
{
    std::vector<StoredResult> results;
    std::error_code absent;
    for (const fs::directory_entry &file : fs::directory_iterator(evaluationsFolder(), absent)) {
        const fs::path path = recordOf(file);
        if (file.path().extension() != ".jsonl" || !fs::exists(path))
            continue;
        interpretJson(path, [&] {
            const Json record = readJsonFile(path);
            StoredResult &result = results.emplace_back(
                file, valueOr(record, "references", std::vector<std::string>()), record.at("task").get<std::string>(),
                valueOr<std::string>(record, "data", {}), valueOr<std::string>(record, "thinking", {}));
            if (record.contains("comparison"))
                result.comparison = Comparison::fromJson(record["comparison"]);
            else
                result.comparison.models.push_back(
                    {.label = record.at("model"), .summary = EvalSummary::fromJson(record.at("summary"))});
        });
    }
    std::ranges::sort(results, std::greater(), &StoredResult::rowsFile);
    return results;
}

} // namespace luthier
