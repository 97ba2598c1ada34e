#include "widgets/services/evaluations.h"

#include "core/base/system.h"
#include "core/runs/linetailer.h"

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

void storeEvaluation(const StoredEvaluation &evaluation)
{
    writeJsonFile(recordOf(evaluation.rowsFile), {{"model", evaluation.model},
                                                  {"task", evaluation.task},
                                                  {"data", evaluation.data},
                                                  {"thinking", evaluation.thinking},
                                                  {"summary", evaluation.summary.toJson()}});
}

void deleteEvaluation(const StoredEvaluation &evaluation)
{
    fs::remove(recordOf(evaluation.rowsFile));
    fs::remove(evaluation.rowsFile);
}

std::vector<EvaluatedRow> readEvaluatedRows(const fs::path &rowsFile)
{
    std::vector<EvaluatedRow> rows;
    for (const Json &line : readJsonLines(rowsFile))
        rows.push_back(interpretJson(rowsFile, [&] { return EvaluatedRow::fromJson(line); }));
    return rows;
}

std::vector<StoredEvaluation> listEvaluations()
{
    std::vector<StoredEvaluation> evaluations;
    std::error_code absent;
    for (const fs::directory_entry &file : fs::directory_iterator(evaluationsFolder(), absent)) {
        const fs::path path = recordOf(file);
        if (file.path().extension() != ".jsonl" || !fs::exists(path))
            continue;
        interpretJson(path, [&] {
            const Json record = readJsonFile(path);
            evaluations.push_back(
                {file, record.at("model"), record.at("task"), EvalSummary::fromJson(record.at("summary")),
                 valueOr<std::string>(record, "data", {}), valueOr<std::string>(record, "thinking", {})});
        });
    }
    std::ranges::sort(evaluations, std::greater(), &StoredEvaluation::rowsFile);
    return evaluations;
}

} // namespace luthier
