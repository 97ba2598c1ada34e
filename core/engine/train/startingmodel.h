#pragma once

#include "core/engine/nn/parameterloader.h"
#include "core/model/modelfiles.h"
#include "core/plan/plan.h"
#include "core/runs/runfolder.h"

namespace luthier {

/// The weights that a run has before its first step.
struct StartingModel {
    ModelConfig config;
    std::optional<ModelFiles> files; ///< nothing for random weights
    std::optional<fs::path> adapter; ///< the one that the run continues
    std::optional<AdapterPlan> trainedAdapter;
};

/// Downloads the weights, and writes the run's merged base if it needs one.
StartingModel prepareStartingModel(const Plan &plan, const RunFolder &run, const Watcher &watcher);

/// The special tokens in `ids` that the model has evidently never learnt: their embedding is all but zero, or the
/// same as another's. Base models often have such chat tokens.
std::vector<std::string> findUntrainedTokens(const ModelFiles &files, const Tokenizer &tokenizer, const TokenIds &ids);

} // namespace luthier
