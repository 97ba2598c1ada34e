#pragma once

#include "core/model/adapterconfig.h"
#include "core/model/modelfiles.h"
#include "core/recipe/recipe.h"
#include "core/tasks/models/modellocation.h"
#include "core/text/chatformat.h"

namespace luthier {

struct AdapterPlan {
    AdapterConfig config;
    std::vector<LinearModule> modules;
};

/// The model of a run, checked as far as that can be done without reading or downloading weights.
struct ModelPlan {
    ModelLocation location;
    ModelConfig config;
    std::shared_ptr<const ChatFormat> format;
    std::optional<AdapterPlan> adapter; ///< nothing when every weight is trained
    bool fromScratch = false;           ///< only the tokenizer and template are the location's
    /// The location's adapter cannot be continued, so the run starts from a copy of the model with it merged in.
    bool mergesAdapter = false;
    bool trainsEncoder = false; ///< all its weights, beside all of the decoder's
};

/// Writes what it settles into `recipe`. `created` is the run's start, which chat templates print as today.
ModelPlan planModel(Recipe &recipe, double created, HubClient &hub);

} // namespace luthier
