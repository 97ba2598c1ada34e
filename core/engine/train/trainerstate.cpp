#include "core/engine/train/trainerstate.h"

#include "core/recipe/setting.h"

namespace luthier {
namespace {

constexpr const char *stateFile = "luthier_state.json";

} // namespace

void TrainerState::save(const fs::path &checkpoint) const
{
    writeJsonFile(checkpoint / stateFile, {{"step", step},
                                           {"examples_seen", examplesSeen},
                                           {"data_fingerprint", dataFingerprint},
                                           {"model_fingerprint", modelFingerprint},
                                           {"settings", settings},
                                           {"loss_scale", lossScale}});
}

TrainerState TrainerState::load(const fs::path &checkpoint)
{
    return interpretJson(checkpoint / stateFile, [&]() -> TrainerState {
        const Json json = readJsonFile(checkpoint / stateFile);
        return {json.at("step"),
                json.at("examples_seen"),
                json.at("data_fingerprint"),
                json.at("model_fingerprint"),
                json.at("settings"),
                json.value("loss_scale", TrainerState().lossScale)};
    });
}

void TrainerState::requireContinues(const TrainerState &stored) const
{
    const std::string next = tr("Put it back as it was, or start a new run from this one's checkpoint.");
    for (const auto &[key, value] : stored.settings.items()) {
        const SettingInfo *setting = findSetting(key); // older checkpoints list some that may now change
        if (const Json now = settings.value(key, Json()); now != value && !(setting && setting->mayChangeOnResume))
            throw badInput(
                tr("This setting was %1 and is now %2, so the run cannot be resumed.", value.dump(), now.dump()), key,
                next);
    }
    if (dataFingerprint != stored.dataFingerprint)
        throw badInput(tr("The data, or the model's tokenizer or template, has changed since the checkpoint."),
                       "data.train", next);
    if (modelFingerprint != stored.modelFingerprint)
        throw badInput(tr("The model's files have changed since the checkpoint."), "model.id", next);
}

Json fixedSettings(const Recipe &recipe)
{
    // Files may move and columns be renamed: for those, the fingerprints say whether the contents are the same.
    Json values = Json::object();
    for (const SettingInfo *setting : allSettings()) {
        const bool isLocation = setting == &settings::modelId || setting == &settings::modelRevision
                                || setting == &settings::trainData || setting == &settings::evalData
                                || setting == &settings::fromScratch || setting->key.starts_with("data.columns.");
        if (setting->mayChangeOnResume || isLocation || setting == &settings::name || !recipe.applies(*setting))
            continue;
        const std::string text = recipe.text(*setting);
        const bool isList = setting->takesList();
        const bool isNumber = setting->kind == SettingInfo::Kind::Number && parseNumber(text);
        values[std::string(setting->key)] = isList     ? Json(listItems(*setting, text))
                                            : isNumber ? Json(*parseNumber(text))
                                                       : Json(text);
    }
    return values;
}

} // namespace luthier
