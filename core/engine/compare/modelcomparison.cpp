#include "core/engine/compare/modelcomparison.h"

#include "core/engine/compare/movement.h"
#include "core/engine/eval/evaluation.h"
#include "core/engine/load/ggufmodel.h"
#include "core/engine/load/loadedmodel.h"
#include "core/recipe/differences.h"
#include "core/recipe/recipefile.h"
#include "core/runs/runfolder.h"
#include "core/tasks/plan/heldout.h"

namespace luthier {
namespace {

constexpr size_t maxChangedRows = 25; // in each direction

struct ComparedInput {
    ModelLocation location;
    std::string label;
    std::optional<RunFolder> run;
};

ComparedInput inputOf(const std::string &reference, HubClient &hub)
{
    ComparedInput input{locateRunnable(reference, {}, ModelParts::Weights, hub), reference};
    const fs::path folder = input.location.id;
    const RunFolder run(folder.parent_path().parent_path());
    const std::vector<int64_t> steps =
        folder.is_absolute() && run.exists() ? run.checkpointSteps() : std::vector<int64_t>();
    const auto step = std::ranges::find(steps, folder, [&](int64_t each) { return run.checkpoint(each); });
    if (step != steps.end())
        input = {input.location, filled("%1@%2", run.status().name, *step), run};
    else if (reference.ends_with("@0") || fs::path(reference).is_absolute())
        input.label = folder.filename();
    return input;
}

void addRuns(Comparison &comparison, const std::vector<ComparedInput> &inputs, EvalRequest &evaluation,
             const Watcher &watcher)
{
    std::vector<Recipe> recipes;
    std::optional<RunStatus> source;
    for (const ComparedInput &input : inputs) {
        if (!input.run)
            continue;
        const Comparison::Run run{input.run->status().name, input.run->path()};
        if (std::ranges::count(comparison.runs, run) > 0)
            continue;
        comparison.runs.push_back(run);
        recipes.push_back(readRecipe(input.run->recipeFile()));
        if (!evaluation.recipe.isGiven(settings::trainData) && takeHeldOutRows(evaluation, *input.run, watcher))
            source = input.run->status();
    }
    for (const Comparison::Run &run : comparison.runs) {
        if (source && !evaluation.heldOutRows.empty()
            && RunFolder(run.path).status().dataFingerprint != source->dataFingerprint)
            comparison.notices.push_back(
                tr("These rows were held out of %1. %2 had other data, and may have trained on them.", source->name,
                   run.name));
    }
    for (const Difference &difference : recipes.size() > 1 ? differencesOf(recipes) : std::vector<Difference>())
        comparison.differences.emplace_back(difference.setting->key, difference.values);
}

/// A model that no run has trained is asked like the first checkpoint with its template, so that both do one task.
/// With another template, it still gets the instruction and the labels.
ChatOptions chatDefaultsFor(const ComparedInput &input, const std::vector<ComparedInput> &inputs)
{
    const std::string source = TemplateSources::read(input.location.chatFolder()).standard;
    ChatOptions task;
    for (const ComparedInput &other : inputs) {
        const TemplateSources sources = TemplateSources::read(other.location.chatFolder());
        if (!input.run && sources.standard == source && !sources.trainedWith.isEmpty())
            return sources.trainedWith;
        if (!input.run && task.isEmpty())
            task = {.system = sources.trainedWith.system, .labels = sources.trainedWith.labels};
    }
    return task;
}

/// A model that one of the runs started from is shown its images at the size that the run showed them.
std::string imageLimitFor(const ComparedInput &input, const std::vector<ComparedInput> &inputs)
{
    for (const ComparedInput &other : inputs) {
        if (input.run || !other.run)
            continue;
        if (const Recipe recipe = readRecipe(other.run->recipeFile()); recipe[settings::modelId] == input.location.id)
            return recipe.text(settings::maxImageTokens);
    }
    return "auto";
}

struct Pair {
    const EvaluatedRow &first;
    const EvaluatedRow &own;

    double lossChange() const { return own.loss - first.loss; }
    double verdictChange() const
    {
        return own.preference() + (own.correct == true ? 1 : 0) - (first.correct == true ? 1 : 0);
    }
};

std::vector<Comparison::Change> largestChanges(const std::vector<Pair> &pairs, bool lossesCompare)
{
    // A changed verdict counts before any change of the loss.
    std::multimap<std::pair<double, double>, const Pair *> byGain;
    for (const Pair &pair : pairs)
        byGain.emplace(std::pair(pair.verdictChange(), lossesCompare ? -pair.lossChange() : 0), &pair);
    std::vector<Comparison::Change> rows;
    const auto add = [&](auto entry, const auto &end, bool isBetter) {
        for (size_t count = 0; entry != end && count < maxChangedRows; ++entry, ++count) {
            const Pair &pair = *entry->second;
            if (entry->first == std::pair(0.0, 0.0) || (entry->first > std::pair(0.0, 0.0)) != isBetter)
                break;
            rows.push_back({isBetter, pair.first, pair.own});
        }
    };
    add(byGain.rbegin(), byGain.rend(), true);
    add(byGain.begin(), byGain.end(), false);
    return rows;
}

void addChanges(Comparison::Model &model, const Evaluation &own, const Evaluation &first, const NoticeSink &notice)
{
    std::map<int64_t, const EvaluatedRow *> firstRows;
    for (const EvaluatedRow &row : first.rows)
        firstRows[row.row] = &row;
    std::vector<Pair> pairs;
    std::vector<double> totals;
    std::vector<double> counts;
    std::vector<double> outcomes;
    bool lossesCompare = true;
    for (const EvaluatedRow &row : own.rows) {
        if (!firstRows.contains(row.row))
            continue;
        const Pair &pair = pairs.emplace_back(*firstRows[row.row], row);
        lossesCompare &= pair.own.tokens == pair.first.tokens && std::isfinite(pair.lossChange());
        counts.push_back(static_cast<double>(row.tokens));
        totals.push_back(counts.back() * pair.lossChange());
        outcomes.push_back(pair.verdictChange());
    }
    if (pairs.size() < 2)
        return notice(tr("it has fewer than two rows in common with the first model, so no change is given."));
    if (lossesCompare)
        model.summary.estimates.emplace_back("loss_change", estimateRatio(totals, counts));
    else
        notice(
            tr("its tokens are not the first model's, or its loss is not finite, so the losses cannot be compared."));
    if (model.summary.find("accuracy"))
        model.summary.estimates.emplace_back("accuracy_change", estimateShareChange(outcomes));
    model.changes = largestChanges(pairs, lossesCompare);
}

} // namespace

Comparison compareModels(ComparisonRequest request, const Judge *judge, const Watcher &watcher)
{
    HubClient hub(watcher);
    std::vector<ComparedInput> inputs;
    inputs.reserve(request.models.size());
    for (const std::string &reference : request.models)
        inputs.push_back(inputOf(reference, hub));

    Comparison comparison;
    std::vector<Comparison::Model> &models = comparison.models;
    Recipe &recipe = request.evaluation.recipe;
    addRuns(comparison, inputs, request.evaluation, watcher);
    if (!recipe.isGiven(settings::trainData))
        comparison.notices.push_back(
            tr("Nothing was evaluated, as no data was given and no SFT run has held-out rows."));

    const bool limitsImages = recipe.isGiven(settings::maxImageTokens);
    Evaluation first;
    for (const ComparedInput &input : inputs) {
        const NoticeSink notice = [&](const Message &text) {
            comparison.notices.push_back(tr("%1: %2", input.label, text));
        };
        Watcher labelled = watcher;
        labelled.progress = [&](double share, const Message &activity) {
            watcher.report(share, tr("%1: %2", input.label, activity));
        };
        labelled.notice = [&](const Message &text) { watcher.tell(tr("%1: %2", input.label, text)); };
        Evaluation own;
        if (recipe.isGiven(settings::trainData)) {
            // A run may save again meanwhile, and RUN@0 carries a revision that the location's id lacks.
            recipe.set(settings::modelId, input.run ? input.location.id : request.models[models.size()]);
            if (!limitsImages)
                recipe.set(settings::maxImageTokens, imageLimitFor(input, inputs));
            recipe.validate();
            request.evaluation.chatDefaults = chatDefaultsFor(input, inputs);
            own = evaluateData(request.evaluation, request.score, labelled);
            if (judge && !models.empty())
                judge->compare(own, first);
        }
        Comparison::Model model{input.location.id, input.label, own.summary(), own.rows};
        if (models.empty()) {
            first = own;
        } else {
            if (!own.rows.empty())
                addChanges(model, own, first, notice);
            const bool hasGguf = inputs[0].location.gguf || input.location.gguf;
            model.movement = hasGguf ? std::nullopt : measureMovement(inputs[0].location, input.location, labelled);
            if (model.movement)
                model.movement->model = input.label;
            else if (!hasGguf)
                notice(tr("its shape is not the first model's, so the weights cannot be compared."));
            if (baseQuantizationOf(input.location) != baseQuantizationOf(inputs[0].location))
                notice(tr("the movement of its weights includes the rounding of a quantised base."));
        }
        models.push_back(std::move(model));
    }
    comparison.data = recipe.text(settings::trainData);
    return comparison;
}

} // namespace luthier
