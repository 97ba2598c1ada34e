#include "core/tasks/export/modelcard.h"

#include "core/base/language.h"
#include "core/base/units.h"
#include "core/net/hub/datasets.h"
#include "core/recipe/recipefile.h"
#include "core/runs/retention.h"

#include <format>

namespace luthier {

namespace {

std::string asMarkdownText(const std::string &text)
{
    std::string escaped;
    for (const char c : text) {
        if (contains("\\`*_[]<>|#&!", {&c, 1}))
            escaped += '\\';
        escaped += c == '\n' || c == '\r' ? ' ' : c;
    }
    return escaped;
}

std::string header(const std::string &base, const Recipe &recipe, ExportFormat format)
{
    std::string text = filled("---\nlibrary_name: %1\npipeline_tag: text-generation\n",
                              format == ExportFormat::Peft     ? "peft"
                              : format == ExportFormat::Merged ? "transformers"
                                                               : "gguf");
    if (isRepositoryId(base))
        text += filled("base_model: %1\n", Json(base).dump());
    Json datasets = Json::array();
    for (const std::string &location : recipe[settings::trainData]) {
        if (const auto address = DatasetAddress::parse(location))
            datasets.push_back(address->id);
    }
    if (!datasets.empty())
        text += filled("datasets: %1\n", datasets.dump());
    return text + "tags: [luthier]\n---\n\n";
}

std::string training(const Origin &origin, const Recipe &recipe)
{
    using namespace settings;
    std::string text = "## Training\n\n| Setting | Value |\n|---|---|\n";
    for (const SettingInfo *setting : std::initializer_list<const SettingInfo *>{
             &method, &dpoLoss, &grpoLoss, &adapterKind, &loraRank, &loraAlpha, &quantize, &maxLength, &batchSize,
             &learningRate, &schedule, &seed}) {
        if (recipe.applies(*setting))
            text += filled("| `%1` | %2 |\n", setting->key, asMarkdownText(recipe.text(*setting)));
    }
    text += filled("\nThis is step %1 of %2.", origin.step, origin.run.status().totalSteps);
    if (const auto marks = readEvalMarks(origin.run); marks.contains(0) && marks.contains(origin.step))
        text += filled(" The evaluation loss went from %1 to %2.", formatFixed(marks.at(0).loss, 4),
                       formatFixed(marks.at(origin.step).loss, 4));
    return text + "\n\n";
}

} // namespace

std::optional<Origin> originOf(const ModelLocation &location)
{
    const RunFolder run(fs::path(location.id).parent_path().parent_path());
    if (!location.revision.empty() || !run.exists())
        return std::nullopt;
    for (const int64_t step : run.checkpointSteps()) {
        if (run.checkpoint(step) == location.id)
            return Origin{run, step};
    }
    return std::nullopt;
}

std::optional<HubOrigin> hubOriginOfBase(const ModelLocation &location)
{
    if (!location.baseRevision.empty())
        return HubOrigin{location.baseId, location.baseRevision};
    const fs::path folder = fs::weakly_canonical(location.base);
    const std::vector<std::string> parts = split(folder.parent_path().parent_path().filename().string(), "--");
    if (folder.parent_path().filename() != "snapshots" || parts.size() != 3 || parts[0] != "models")
        return std::nullopt;
    return HubOrigin{parts[1] + '/' + parts[2], folder.filename()};
}

std::string modelCard(const ModelLocation &location, ExportFormat format, const std::string &type,
                      const Divergence &divergence)
{
    const PlainEnglish plain;
    const auto origin = originOf(location);
    const Recipe recipe = origin ? readRecipe(origin->run.recipeFile()) : Recipe();
    const std::string base = location.adapter || !origin           ? hubOriginOfBase(location).value_or(HubOrigin()).id
                             : settings::startsFromScratch(recipe) ? ""
                                                                   : recipe[settings::modelId];
    std::string text = header(base, recipe, format)
                       + filled("# %1\n\n", asMarkdownText(origin ? origin->run.status().name
                                                                  : fs::path(location.id).filename().string()));
    if (isRepositoryId(base))
        text += filled("Made with Luthier from %1, whose licence applies.\n\n", asMarkdownText(base));
    if (origin)
        text += training(*origin, recipe);
    return text
           + filled("## Check\n\nThe files are in %1. Read back, they predict as the checkpoint does to within a KL "
                    "divergence of %2 nats a token.\n",
                    type, std::format("{:.2g}", divergence.kl));
}

} // namespace luthier
