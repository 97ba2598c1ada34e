#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/engine.h"
#include "app/cli/judging.h"
#include "app/cli/recipearguments.h"
#include "core/base/newfile.h"
#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/recipe/recipefile.h"
#include "core/recipe/settings.h"
#include "core/tasks/models/modellocation.h"
#include "core/tasks/plan/heldout.h"
#include "core/tasks/score/figures.h"

namespace luthier::cli {

namespace {

struct EvalArguments {
    std::string model;
    std::vector<std::string> overrides;
    std::string data;
    int64_t rows = INT64_MAX;
    std::string score;
    JudgeArguments judge;
    std::string tellLabels = "auto";
    std::string preset;
    int64_t shots = -1;
    std::string shotData;
    int64_t maxTokens = 256;
    std::string thinking = "auto";
    std::string out;
    std::string precision = "auto";
};

void check(const EvalArguments &arguments)
{
    for (const auto &[name, value] : {std::pair{"--rows", arguments.rows}, {"--max-tokens", arguments.maxTokens}}) {
        if (value < 1)
            throw badInput(tr("%1 is not accepted.", value), name, tr("Use a whole number from 1 up."));
    }
    if (!arguments.score.empty() && !arguments.preset.empty())
        throw badInput(tr("A preset has its own way of scoring."), "--score", tr("Leave one of them out."));
    const bool isPosed = !arguments.preset.empty() || arguments.score == "choice";
    if (!isPosed && (arguments.shots > 0 || !arguments.shotData.empty()))
        throw badInput(tr("Only presets and multiple choice take worked examples."), "--shots", tr("Leave it out."));
    if (isPosed && arguments.thinking != "auto")
        throw badInput(tr("Presets and multiple choice are posed without the chat template."), "--thinking",
                       tr("Leave it out."));
    for (const std::string &assignment : arguments.overrides) {
        if (!shapesRows(assignment) || (isPosed && !assignment.starts_with("data.encoding=")))
            throw badInput(tr("%1 has no effect on this evaluation.", inQuotes(assignment)), {}, tr("Leave it out."));
    }
    if (!arguments.out.empty())
        requireNewFile(absolutePath(arguments.out));
}

Evaluation evaluate(const EvalArguments &arguments)
{
    const auto preset = std::ranges::find(benchmarks(), arguments.preset, &Benchmark::name);
    const Benchmark *benchmark = preset != benchmarks().end()  ? &*preset
                                 : arguments.score == "choice" ? &ownChoices()
                                                               : nullptr;
    const auto onHub = [&](std::string_view split) { return filled("%1&split=%2", benchmark->address, split); };

    EvalRequest request{.maxRows = static_cast<size_t>(arguments.rows),
                        .maxTokens = arguments.maxTokens,
                        .tellsLabels = tellsLabels(arguments.tellLabels, arguments.score)};
    Recipe &recipe = request.recipe;
    recipe.set(settings::modelId, arguments.model);
    recipe.set(settings::precision, arguments.precision);
    recipe.set(settings::thinking, arguments.thinking);
    recipe.setFrom(fs::current_path(), settings::trainData,
                   !arguments.preset.empty() && arguments.data.empty() ? onHub(benchmark->split) : arguments.data,
                   "--data");
    recipe.set(settings::evalData, "none");
    for (const std::string &assignment : arguments.overrides)
        applyOverride(recipe, assignment);
    if (!recipe.isGiven(settings::trainData)) {
        const std::optional<RunFolder> run = runHolding(settleReference(arguments.model));
        if (benchmark || !run || !takeHeldOutRows(request, *run, consoleWatcher()))
            throw badInput(tr("There is nothing to evaluate on."), {}, tr("Give --data or --preset."));
    }
    recipe.validate();
    if (recipe[settings::trainData].size() != 1)
        throw badInput(tr("An evaluation takes one dataset."), "--data", tr("Evaluate each in turn."));
    if (!benchmark)
        return requireEngine().evaluateData(request, arguments.score, consoleWatcher());

    const int64_t shots = arguments.shots < 0 ? benchmark->shots : arguments.shots;
    if (shots > 0 && arguments.shotData.empty() && benchmark->address.empty())
        throw badInput(tr("The worked examples need data of their own."), "--shots", tr("Give --shot-data."));
    return requireEngine().evaluateBenchmark(
        request, *benchmark, shots, arguments.shotData.empty() ? onHub(benchmark->shotSplit) : arguments.shotData,
        consoleWatcher());
}

std::string describeClasses(const ClassReport &report)
{
    constexpr size_t mostConfusions = 10;
    std::string text;
    for (TextTable table : {classesOf(report), confusionsOf(report, mostConfusions)}) {
        table.rows.insert(table.rows.begin(), table.headings);
        text += table.rows.size() > 1 ? "\n\n" + std::string(trimmed(formatTable(table.rows))) : "";
    }
    return text;
}

void runEval(const EvalArguments &arguments)
{
    check(arguments);
    const std::optional<Judge> judge = arguments.judge.open(arguments.score);
    Evaluation evaluation = evaluate(arguments);
    if (judge)
        judge->grade(evaluation);
    const EvalSummary summary = evaluation.summary();
    std::string text = filled(evaluation.rows.size() > 1 ? "%1 rows, with 95% confidence intervals"
                                                         : "%1 row, too few for a confidence interval",
                              rowCountOf(summary));
    for (const Figure &figure : figuresOf(summary))
        text += filled("\n%1: %2", figure.label, figure.describe());
    printResult(summary.toJson(), text + describeClasses(summary.classes));
    if (arguments.out.empty())
        return;
    std::string lines;
    for (const EvaluatedRow &row : evaluation.rows)
        lines += jsonLine(row.toJson());
    writeNewFile(absolutePath(arguments.out), lines);
}

} // namespace

Command evalCommand()
{
    const auto arguments = std::make_shared<EvalArguments>();
    std::vector<std::string> presets;
    for (const Benchmark &benchmark : benchmarks())
        presets.emplace_back(benchmark.name);
    return {
        "eval",
        "Score a model on data or a benchmark",
        {modelOption(&arguments->model),
         readingOption("OVERRIDES", &arguments->overrides),
         {"--data", &arguments->data, "A file, folder, glob or hf://datasets/OWNER/NAME (the run's own held-out rows)"},
         {"--rows", &arguments->rows, "Only a sample of so many rows, the same for every model"},
         {"--score",
          &arguments->score,
          "Also have the model answer, and judge that; alone it means auto",
          false,
          {"auto", "label", "final_number", "exact_match", "choice", "judge"},
          "auto"},
         arguments->judge.teacherOption(),
         arguments->judge.rubricOption(),
         tellLabelsOption(&arguments->tellLabels),
         {"--preset", &arguments->preset, "A benchmark, from the Hub unless --data has a copy", false, presets},
         {"--shots", &arguments->shots, "Worked examples before each problem (5 for gsm8k, else 0)"},
         {"--shot-data", &arguments->shotData, "Where those come from (the benchmark's own on the Hub)"},
         {"--max-tokens", &arguments->maxTokens, "The longest answer (256)"},
         thinkingOption(&arguments->thinking),
         {"--out", &arguments->out, "A new file for each row's result, as JSON lines"},
         precisionOption(&arguments->precision)},
        [arguments] { runEval(*arguments); }};
}

} // namespace luthier::cli
