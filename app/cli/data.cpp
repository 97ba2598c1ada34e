#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/recipearguments.h"
#include "core/recipe/settings.h"
#include "core/tasks/plan/inspection.h"

namespace luthier::cli {
namespace {

struct DataArguments {
    RecipeArguments recipe;
    int64_t rows = INT64_MAX;
    bool report = false;
};

/// With the trained stretches in ⟦brackets⟧.
std::string markedText(const Example &example, const Tokenizer &tokenizer)
{
    std::string text;
    for (const auto &[stretch, trained] : stretchesOf(example, tokenizer))
        text += trained ? "⟦" + stretch + "⟧" : stretch;
    return text;
}

void printExamples(const DataPlan &data, const Tokenizer &tokenizer, int64_t limit)
{
    for (uint32_t dataset = 0; dataset < data.trainRows.size(); ++dataset) {
        for (const uint32_t row : data.trainRows[dataset]) {
            if (limit-- == 0)
                return;
            const Example example = data.example({dataset, row});
            const PlannedDataset &planned = data.datasets[dataset];
            Json json{{"row", planned.rowOf(row) + 1},
                      {"dataset", dataset + 1},
                      {"ids", example.ids},
                      {"trained", example.trained}};
            std::string text = filled("%1 %2: %3 tokens, %4 trained\n%5\n", planned.packing ? "Sequence" : "Row",
                                      planned.rowOf(row) + 1, example.ids.size(), example.trainedCount(),
                                      markedText(example, tokenizer));
            if (!example.rejectedIds.empty()) {
                json.update({{"rejected_ids", example.rejectedIds}, {"rejected_trained", example.rejectedTrained}});
                text += filled("Rejected:\n%1\n", markedText({.ids = example.rejectedIds,
                                                              .trained = example.rejectedTrained,
                                                              .images = example.rejectedImages},
                                                             tokenizer));
            }
            for (const ImageRun &run : example.images) {
                const Image &image = run.image->image();
                if (run.tile > 0)
                    continue;
                const int64_t tokens = run.length() * run.image->fit().tileCount();
                json["images"].push_back({{"path", image.path},
                                          {"width", image.size.width},
                                          {"height", image.size.height},
                                          {"start", run.start},
                                          {"tokens", tokens}});
                text += filled("Image of %1 by %2 pixels, in %3 tokens%4\n", image.size.width, image.size.height,
                               tokens, image.path.empty() ? "" : ": " + image.path);
            }
            if (!planned.dataset->columns().rating.empty()) {
                json["label"] = !example.issues.has(RowIssue::RatedBad);
                text += json["label"] == true ? "Rated good\n" : "Rated bad\n";
            }
            if (planned.packing)
                json["document_starts"] = example.documentStarts;
            printResult(json, text);
        }
    }
}

void printReport(const DataPlan &data)
{
    for (const PlannedDataset &planned : data.datasets) {
        std::vector<uint32_t> lengths;
        lengths.reserve(planned.rows.size());
        for (const RowSummary &row : planned.rows)
            lengths.push_back(row.fullLength);
        std::ranges::sort(lengths);
        const auto at = [&](size_t percent) { return lengths[(lengths.size() - 1) * percent / 100]; };
        Json json{{"data", planned.location},
                  {"rows", lengths.size()},
                  {"tokens", {{"min", at(0)}, {"median", at(50)}, {"p95", at(95)}, {"max", at(100)}}}};
        for (const IssueInfo &info : describeIssues()) {
            Json &rows = json[info.key] = Json::array();
            for (size_t row = 0; row < planned.rows.size(); ++row) {
                if (planned.rows[row].issues.has(info.issue))
                    rows.push_back(row + 1);
            }
        }
        Json &ignored = json["ignored"] = Json::array();
        for (const IgnoredField &field : planned.ignored)
            ignored.push_back({{"name", field.name}, {"rows", field.rows}, {"first_row", field.firstRow + 1}});
        Json &skipped = json["skipped_files"] = Json::array();
        for (const SkippedFile &file : planned.files.skipped)
            skipped.push_back(file.name);
        printResult(json, filled("%1: %2 to %3 tokens a row; half have at most %4, and 95% at most %5.",
                                 planned.location, at(0), at(100), at(50), at(95)));
    }
}

void showData(const DataArguments &arguments)
{
    if (arguments.rows < 1)
        throw badInput(tr("%1 is not accepted.", arguments.rows), "--rows", tr("Use a whole number from 1 up."));
    const Recipe recipe = arguments.recipe.load();
    HubClient hub(consoleWatcher());

    // A few rows need only the start of the file, unless some may be evaluation rows: that depends on all.
    Inspection seen{};
    const DataPlan &data = seen.data;
    const bool wantsFew = arguments.rows <= 1000 && !arguments.report && !settings::evaluates(recipe);
    if (wantsFew && recipe[settings::trainData].size() == 1)
        seen = inspectData(recipe, {.wholeUpToBytes = 0, .maxRows = 2000}, hub);
    if (data.datasets.empty() || (!data.isWhole && std::cmp_less(data.trainRowCount(), arguments.rows)))
        seen = inspectData(recipe, {}, hub);

    if (arguments.report)
        printReport(data);
    else
        printExamples(data, seen.format->tokenizer(), arguments.rows);
    std::ranges::for_each(data.describeHealth(), printNotice);
    if (data.lengthProblem)
        printNotice(tr("A run would be refused. %1", data.lengthProblem->what()));
}

} // namespace

Command dataCommand()
{
    const auto arguments = std::make_shared<DataArguments>();
    return {"data", "Show what the model will see, in file order",
            arguments->recipe.options(
                {{"--rows", &arguments->rows, "Show only this many examples"},
                 {"--report", &arguments->report, "Show lengths and the rows with problems, in place of examples"}}),
            [arguments] { showData(*arguments); }};
}

} // namespace luthier::cli
