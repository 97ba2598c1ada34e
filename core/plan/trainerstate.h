#pragma once

#include "core/base/json.h"
#include "core/plan/plan.h"
#include "core/runs/runfolder.h"

namespace luthier {

inline constexpr const char *trainerStateFile = "luthier_state.json";

/// Raise it with any change that makes other examples of the same rows, so that stored runs can still go on.
constexpr int64_t currentExamplesEdition = 2;

/// What a checkpoint holds beside weights and optimizer. There is no random state: every draw is keyed by the
/// seed, the step and the example.
struct TrainerState {
    int64_t step = 0;
    int64_t examplesSeen = 0; ///< the position in the data
    /// What must be the same for a resumed run to be the run that was stopped.
    std::string dataFingerprint;
    std::string modelFingerprint;
    std::string weightsChecksum; ///< of the base; early checkpoints have none
    Json settings;
    double lossScale = 65536; ///< used only in fp16, whose small gradients would otherwise round to nothing
    int64_t examplesEdition = currentExamplesEdition;
    int64_t examplesSince = 0; ///< the step after which a later edition changed them

    void save(const fs::path &checkpoint) const;
    static TrainerState load(const fs::path &checkpoint);
};

/// Before the first step. It fetches the model's weights. A run that merges an adapter first must have done so.
TrainerState startingState(const Plan &plan, const RunFolder &run, const Watcher &watcher);

/// `start`, moved on to the run's checkpoint at `step`. Refuses other data, weights or settings than that was made
/// with, except for examples that differ only because an earlier edition made them.
TrainerState resumedState(TrainerState start, const Plan &plan, const RunFolder &run, int64_t step);

/// Whether a setting says where files are or how to read them. Such a one may change for as long as the fingerprints
/// stay the same.
bool locatesInput(const SettingInfo &setting);

} // namespace luthier
