#include "core/plan/inspection.h"

#include "core/base/system.h"
#include "core/plan/modelplan.h"

namespace luthier {

Inspection inspectData(Recipe recipe, const DataExtent &extent, HubClient &hub)
{
    using namespace settings;
    const ModelLocation model =
        locateModel(recipe[modelId], recipe[modelRevision],
                    startsFromScratch(recipe) ? ModelParts::Tokenizer : ModelParts::Config, hub);
    const ModelConfig config = startsFromScratch(recipe) ? planModel(recipe, unixTime(), hub).config
                               : fs::exists(model.base / "config.json")
                                   ? readModelConfig(model.base)
                                   : ModelConfig{.vocabularySize = INT32_MAX, .maxPositions = INT32_MAX};
    recipe.set(maxLength, std::to_string(std::min(recipe[maxLength], config.maxPositions)));
    const auto format = std::make_shared<const ChatFormat>(model.chatFolder(), std::time(nullptr));
    return {format, planData(recipe, format, config.vocabularySize, extent, hub), recipe[maxLength]};
}

} // namespace luthier
