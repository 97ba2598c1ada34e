#include "widgets/services/starters.h"

#include "core/base/system.h"
#include "core/recipe/recipefile.h"
#include "core/tasks/models/recommended.h"
#include "widgets/services/qttext.h"

namespace luthier {
namespace {

bool suitsThisComputer(const Recipe &recipe)
{
    const uint64_t memory = trainingMemoryBytes();
    const std::vector<Recommended> models = recommendedModels(memory);
    const auto model = std::ranges::find(models, recipe[settings::modelId], &Recommended::id);
    const Fit needed = !settings::usesAdapter(recipe)         ? Fit::AllWeights
                       : recipe[settings::quantize] == "none" ? Fit::Lora
                                                              : Fit::Qlora;
    // The smallest models' starters show the methods.
    return model != models.end() && model->size.parameters > 0.5e9 && fitOf(model->size, memory) >= needed;
}

} // namespace

std::vector<Starter> listStarters()
{
    std::vector<Starter> starters;
    std::error_code absent;
    for (const fs::directory_entry &file : fs::directory_iterator(resourceFolder() / "recipes", absent)) {
        const QString title = toQt(readFile(file, 1 << 20)).section(':', 0, 0).mid(2);
        starters.push_back(
            {toQt(tr(title.toStdString())), toQt(file.path().string()), suitsThisComputer(readRecipe(file.path()))});
    }
    std::ranges::sort(starters, {}, &Starter::title);
    return starters;
}

bool isStarter(const QString &path)
{
    std::error_code absent;
    return fs::equivalent(absolutePath(path.toStdString()).parent_path(), resourceFolder() / "recipes", absent);
}

QString firstRunRecipe()
{
    return toQt((resourceFolder() / "recipes/first-run.yaml").string());
}

} // namespace luthier
