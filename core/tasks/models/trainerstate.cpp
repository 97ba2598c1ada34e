#include "core/tasks/models/trainerstate.h"

namespace luthier {

void TrainerState::save(const fs::path &checkpoint) const
{
    writeJsonFile(checkpoint / trainerStateFile, {{"step", step},
                                                  {"examples_seen", examplesSeen},
                                                  {"data_fingerprint", dataFingerprint},
                                                  {"model_fingerprint", modelFingerprint},
                                                  {"weights_checksum", weightsChecksum},
                                                  {"settings", settings},
                                                  {"loss_scale", lossScale},
                                                  {"examples_edition", examplesEdition},
                                                  {"examples_since", examplesSince},
                                                  {"reward_checksum", rewardChecksum},
                                                  {"reward_since", rewardSince},
                                                  {"teacher_checksum", teacherChecksum},
                                                  {"encoder_checksum", encoderChecksum}});
}

TrainerState TrainerState::load(const fs::path &checkpoint)
{
    return interpretJson(checkpoint / trainerStateFile, [&]() -> TrainerState {
        const Json json = readJsonFile(checkpoint / trainerStateFile);
        return {json.at("step"),
                json.at("examples_seen"),
                json.at("data_fingerprint"),
                json.at("model_fingerprint"),
                valueOr<std::string>(json, "weights_checksum", {}),
                json.at("settings"),
                json.value("loss_scale", TrainerState().lossScale),
                valueOr<int64_t>(json, "examples_edition", 1),
                valueOr<int64_t>(json, "examples_since", 0),
                valueOr<std::string>(json, "reward_checksum", {}),
                valueOr<int64_t>(json, "reward_since", 0),
                valueOr<std::string>(json, "teacher_checksum", {}),
                valueOr<std::string>(json, "encoder_checksum", {})};
    });
}

} // namespace luthier
