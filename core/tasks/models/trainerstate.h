#pragma once

#include "core/base/file.h"
#include "core/base/json.h"

namespace luthier {

inline constexpr const char *trainerStateFile = "luthier_state.json";

/// Raise it with any change that makes other examples of the same rows, so that stored runs can still go on.
constexpr int64_t currentExamplesEdition = 3;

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
    int64_t examplesSince = 0;  ///< the step after which a later edition changed them
    std::string rewardChecksum; ///< of the reward program; early checkpoints have none
    int64_t rewardSince = 0;    ///< the step after which it was last edited
    std::string teacherChecksum;
    std::string encoderChecksum; ///< of the base's image encoder, if the run uses it; early checkpoints have none

    void save(const fs::path &checkpoint) const;
    static TrainerState load(const fs::path &checkpoint);
};

} // namespace luthier
