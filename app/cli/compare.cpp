#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/engine.h"
#include "app/cli/judging.h"
#include "app/cli/recipearguments.h"
#include "core/base/newfile.h"
#include "core/base/system.h"
#include "core/recipe/recipefile.h"
#include "core/recipe/settings.h"
#include "core/tasks/compare/answertable.h"
#include "core/tasks/compare/findings.h"
#include "core/tasks/compare/report.h"

namespace luthier::cli {
namespace {

struct CompareArguments {
    ComparisonRequest request;
    std::vector<std::string> overrides;
    std::string data;
    JudgeArguments judge;
    int64_t rows = 200;
    std::string thinking = "auto";
    std::string tellLabels = "auto";
    std::string html;
    std::string out;
    std::string precision = "auto";
};

std::string describe(const Comparison &comparison)
{
    std::string text;
    for (TextTable table : {scoresOf(comparison), settingsOf(comparison)}) {
        table.rows.insert(table.rows.begin(), table.headings);
        text += table.rows.size() > 1 ? formatTable(table.rows) + '\n' : "";
    }
    std::map<std::string, std::vector<std::string>> changed;
    for (const ChangedRow &row : changedRowsOf(comparison))
        changed[filled("%1 in %2", row.verdict, row.model)].push_back(std::to_string(row.row));
    for (const auto &[heading, rows] : changed)
        text += filled("%1, most first: rows %2\n", heading, join(rows, ", "));
    for (const Movement &movement : movementsOf(comparison))
        text += filled("The matrices of %1 moved by up to %2 of their size.\n", movement.model,
                       formatMovement(movement.largest()));
    return text + join(comparison.notices, "\n");
}

void compare(CompareArguments arguments)
{
    EvalRequest &evaluation = arguments.request.evaluation;
    if (arguments.request.models.size() < 2)
        throw badInput(tr("There is nothing to compare this model with."), {},
                       tr("Give two or more, such as RUN@0 RUN."));
    if (arguments.rows < 2 || evaluation.maxTokens < 1)
        throw badInput(tr("There must be at least two rows and one token."), {}, tr("Raise --rows or --max-tokens."));
    for (const std::string &file : {arguments.html, arguments.out}) {
        if (!file.empty())
            requireNewFile(absolutePath(file));
    }
    evaluation.maxRows = arguments.rows;
    evaluation.tellsLabels = tellsLabels(arguments.tellLabels, arguments.request.score);
    evaluation.recipe.set(settings::precision, arguments.precision);
    evaluation.recipe.set(settings::thinking, arguments.thinking);
    evaluation.recipe.setFrom(fs::current_path(), settings::trainData, arguments.data, "--data");
    if (evaluation.recipe[settings::trainData].size() > 1)
        throw badInput(tr("A comparison takes one dataset."), "--data", tr("Compare on each in turn."));
    for (const std::string &assignment : arguments.overrides) {
        if (!shapesRows(assignment))
            throw badInput(tr("%1 has no effect on a comparison.", inQuotes(assignment)), "--set", tr("Leave it out."));
        applyOverride(evaluation.recipe, assignment);
    }

    const std::optional<Judge> judge = arguments.judge.open(arguments.request.score);
    const Comparison comparison =
        requireEngine().compareModels(arguments.request, judge ? &*judge : nullptr, consoleWatcher());
    printResult(comparison.toJson(), describe(comparison));
    if (!arguments.html.empty())
        writeNewFile(absolutePath(arguments.html), comparisonHtml(comparison));
    if (!arguments.out.empty())
        writeNewFile(absolutePath(arguments.out),
                     arguments.out.ends_with(".csv") ? answersCsv(comparison) : answerLines(comparison));
}

} // namespace

Command compareCommand()
{
    const auto arguments = std::make_shared<CompareArguments>();
    ComparisonRequest &request = arguments->request;
    return {"compare",
            "Measure models against the first of them",
            {{"MODELS", &request.models, "Folders, RUN[@STEP] or Hub ids", true},
             {"--data", &arguments->data, "What to evaluate on (a run's own held-out rows)"},
             {"--rows", &arguments->rows, "Only a sample of so many rows, the same for every model (200)"},
             {"--score",
              &request.score,
              "Also have the models answer, and judge that; alone it means auto",
              false,
              {"auto", "label", "final_number", "exact_match", "judge"},
              "auto"},
             arguments->judge.teacherOption(),
             arguments->judge.rubricOption(),
             tellLabelsOption(&arguments->tellLabels),
             {"--max-tokens", &request.evaluation.maxTokens, "The longest answer (256)"},
             thinkingOption(&arguments->thinking),
             readingOption("--set", &arguments->overrides),
             {"--out", &arguments->out, "A new file for each model's result on each row, as JSON lines or .csv"},
             {"--html", &arguments->html, "Also write a report into this new file"},
             precisionOption(&arguments->precision)},
            [arguments] { compare(*arguments); }};
}

} // namespace luthier::cli
