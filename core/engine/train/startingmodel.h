#pragma once

#include "core/engine/nn/parameterloader.h"
#include "core/model/modelfiles.h"
#include "core/runs/runfolder.h"
#include "core/tasks/plan/plan.h"

namespace luthier {

/// The weights that a run has before its first step.
struct StartingModel {
    ModelConfig config;
    std::optional<ModelFiles> files; ///< nothing for random weights
    std::optional<fs::path> adapter; ///< the one that the run continues
    std::optional<AdapterPlan> trainedAdapter;
    std::optional<ModelLocation> teacher;
};

/// Downloads the weights, and writes the run's merged base if it needs one.
StartingModel prepareStartingModel(const Plan &plan, const RunFolder &run, const Watcher &watcher);

} // namespace luthier
