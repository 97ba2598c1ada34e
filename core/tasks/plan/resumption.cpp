#include "core/tasks/plan/resumption.h"

#include "core/base/disk.h"
#include "core/runs/checkpoints.h"
#include "core/runs/metrics.h"
#include "core/tasks/models/integrity.h"
#include "core/tasks/plan/programapproval.h"

#include <chrono>

namespace luthier {

namespace {

Json fixedSettings(const Recipe &recipe)
{
    Json values = Json::object();
    for (const SettingInfo *setting : allSettings()) {
        if (setting->mayChangeOnResume || locatesInput(*setting) || setting == &settings::name
            || !recipe.applies(*setting))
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

double writtenAt(const fs::path &file)
{
    const auto time = std::chrono::file_clock::to_sys(fs::last_write_time(file));
    return std::chrono::duration<double>(time.time_since_epoch()).count();
}

/// An earlier edition's fingerprint cannot tell an edit from a correction, but the files' times can, unless the run has
/// been copied since.
bool wasDataEdited(const Plan &plan, const RunFolder &run, int64_t step)
{
    double saved = 0;
    for (const MetricsLine &line : readMetrics(run, "save")) {
        if (line.step == step)
            saved = line.time;
    }
    if (writtenAt(run.checkpoint(step) / manifestFile) > saved)
        return false;
    std::vector<fs::path> files = plan.data.files();
    for (const char *name : {"tokenizer.json", "tokenizer_config.json", "chat_template.jinja"}) {
        if (const fs::path file = plan.model.location.chatFolder() / name; isThere(file))
            files.push_back(file);
    }
    // A pinned revision cannot change, but may be downloaded again.
    const fs::path cache = HubSettings::fromEnvironment().cache;
    return std::ranges::any_of(files, [&](const fs::path &file) {
        return !file.native().starts_with(cache.native()) && writtenAt(file) > saved;
    });
}

} // namespace

TrainerState startingState(const Plan &plan, const RunFolder &run, const Watcher &watcher)
{
    const ModelPlan &model = plan.model;
    TrainerState state{.dataFingerprint = plan.data.fingerprint(), .settings = fixedSettings(plan.recipe)};
    if (settings::rewardsByProgram(plan.recipe))
        state.rewardChecksum = programAt(plan.recipe[settings::rewardProgram], watcher.stopRequested).sha256;
    if (model.fromScratch) {
        state.modelFingerprint = modelFingerprint(model.config);
        return state;
    }
    HubClient hub(watcher);
    const ModelLocation location =
        model.mergesAdapter ? ModelLocation{.base = run.mergedBase()}
                            : locateModel(model.location.id, model.location.revision, ModelParts::Weights, hub);
    const ModelFiles files(location.base);
    state.modelFingerprint = modelFingerprint(files) + (location.adapter ? adapterFingerprint(*location.adapter) : "");
    state.weightsChecksum = weightsChecksum(files, location.base);
    if (plan.data.hasImages())
        state.encoderChecksum = encoderChecksum(files);
    if (plan.teacher) {
        const ModelLocation &planned = plan.teacher->location;
        const ModelLocation teacher = locateModel(planned.id, planned.revision, ModelParts::Weights, hub);
        state.teacherChecksum = weightsChecksum(ModelFiles(teacher.base), teacher.base)
                                + (teacher.adapter ? adapterFingerprint(*teacher.adapter) : "");
    }
    return state;
}

TrainerState resumedState(TrainerState start, const Plan &plan, const RunFolder &run, int64_t step)
{
    const TrainerState stored = TrainerState::load(run.checkpoint(step));
    const Message next = tr("Put it back as it was, or start a new run from this one's checkpoint.");
    for (const auto &[key, value] : stored.settings.items()) {
        const SettingInfo *setting = findSetting(key); // older checkpoints list some that may now change
        if (const Json now = start.settings.value(key, Json());
            now != value
            && !(setting
                 && (setting->mayChangeOnResume || locatesInput(*setting)
                     || (setting == &settings::evalRows && now.is_null()))))
            throw badInput(
                tr("This setting was %1 and is now %2, so the run cannot be resumed.", value.dump(), now.dump()), key,
                next);
    }
    const bool hasOtherExamples = start.dataFingerprint != stored.dataFingerprint;
    const auto isCorrection = [&] {
        constexpr int64_t editionBeforeThinking = 2; // the next differs only for models that think
        const ChatFormat &format = *plan.model.format;
        const bool isUnaffected = stored.examplesEdition == editionBeforeThinking && !format.knowsThoughts();
        return stored.examplesEdition < currentExamplesEdition && !isUnaffected
               && (plan.data.formerFingerprint() == stored.dataFingerprint || !wasDataEdited(plan, run, step));
    };
    if (hasOtherExamples && !isCorrection())
        throw badInput(tr("The data, or the model's tokenizer or template, has changed since the checkpoint."),
                       "data.train", next);
    if (start.modelFingerprint != stored.modelFingerprint
        || (!stored.weightsChecksum.empty() && start.weightsChecksum != stored.weightsChecksum)
        || (!stored.encoderChecksum.empty() && start.encoderChecksum != stored.encoderChecksum))
        throw badInput(tr("The model's files have changed since the checkpoint."), "model.id", next);
    if (start.teacherChecksum != stored.teacherChecksum)
        throw badInput(tr("The model's files have changed since the checkpoint."), std::string(settings::teacher.key),
                       next);
    start.step = stored.step;
    start.examplesSeen = stored.examplesSeen;
    start.lossScale = stored.lossScale;
    start.examplesSince = hasOtherExamples ? stored.step : stored.examplesSince;
    const bool hasOtherReward = !stored.rewardChecksum.empty() && start.rewardChecksum != stored.rewardChecksum;
    start.rewardSince = hasOtherReward ? stored.step : stored.rewardSince;
    return start;
}

bool locatesInput(const SettingInfo &setting)
{
    using namespace settings;
    const std::array<const SettingInfo *, 11> all{&settings::teacher,  &teacherRevision, &settings::ignored, &modelId,
                                                  &modelRevision,      &fromScratch,     &trainData,         &evalData,
                                                  &settings::encoding, &skipInvalid,     &rewardProgram};
    return std::ranges::count(all, &setting) > 0 || setting.key.starts_with("data.columns.");
}

} // namespace luthier
