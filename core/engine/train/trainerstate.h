#pragma once

#include "core/base/json.h"
#include "core/recipe/recipe.h"

namespace luthier {

/// What a checkpoint holds beside weights and optimizer. There is no random state: every draw is keyed by the
/// seed, the step and the example.
struct TrainerState {
    int64_t step = 0;
    int64_t examplesSeen = 0; ///< the position in the data
    /// What must be the same for a resumed run to be the run that was stopped.
    std::string dataFingerprint;
    std::string modelFingerprint;
    Json settings;
    double lossScale = 65536; ///< used only in fp16, whose small gradients would otherwise round to nothing

    void save(const fs::path &checkpoint) const;
    static TrainerState load(const fs::path &checkpoint);

    /// Refuses to go on from `stored` if this state was made from other data, weights or settings.
    void requireContinues(const TrainerState &stored) const;
};

/// The settings that may not change on resume.
Json fixedSettings(const Recipe &recipe);

} // namespace luthier
