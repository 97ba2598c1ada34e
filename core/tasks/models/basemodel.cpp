#include "core/tasks/models/basemodel.h"

#include "core/base/disk.h"
#include "core/tasks/models/integrity.h"
#include "core/tasks/models/localmodels.h"
#include "core/tasks/models/relocation.h"
#include "core/tasks/models/trainerstate.h"

namespace luthier {

namespace {

bool isRecordedBase(const TrainerState &state, const fs::path &base, ModelParts parts)
{
    const ModelFiles files(base);
    // The fingerprint goes on with that of any adapter that the run continued.
    if (!state.modelFingerprint.starts_with(modelFingerprint(files)))
        return false;
    return parts != ModelParts::Weights
           || ((state.weightsChecksum.empty() || state.weightsChecksum == weightsChecksum(files, base))
               && (state.encoderChecksum.empty()
                   || (files.config().vision && state.encoderChecksum == encoderChecksum(files))));
}

bool holdsRecordedBase(const TrainerState &state, const fs::path &folder, ModelParts parts)
{
    try {
        return folder.is_absolute() && isRecordedBase(state, folder, parts);
    } catch (const Error &) {
        return false; // it is no model at all
    }
}

std::vector<fs::path> placesToLook(const fs::path &adapter, const std::string &named)
{
    std::vector<fs::path> places;
    if (const auto run = runHolding(adapter); run && isThere(run->recipeFile()))
        places = {whereNow(*run, named), run->mergedBase(), recipeOf(*run).text(settings::modelId)};
    std::ranges::copy(addedModelFolders(), std::back_inserter(places));
    for (const RunListing &run : listRuns()) {
        places.emplace_back(run.status.model);
        places.push_back(RunFolder(run.path).mergedBase());
        if (const auto step = stepOfCheckpoint(named))
            places.push_back(RunFolder(run.path).checkpoint(*step));
    }
    return places;
}

Message wayToAnotherBase()
{
    return tr("Put the original back. If it is in another folder now, add that on the Models page or with "
              "\"luthier-cli hub cache --add FOLDER\".");
}

} // namespace

std::string findBaseOf(const fs::path &adapter, const std::string &named, ModelParts parts)
{
    if (!named.starts_with('/') || !isThere(adapter / trainerStateFile))
        return named;
    const TrainerState state = TrainerState::load(adapter);
    if (isThere(fs::path(named) / absenceName) || holdsRecordedBase(state, named, parts))
        return named;
    for (const fs::path &place : placesToLook(adapter, named)) {
        if (place != named && holdsRecordedBase(state, place, parts))
            return place;
    }
    if (!isThere(named))
        throw badInput(tr("The model that this checkpoint was trained on is no longer in %1.", named), adapter,
                       wayToAnotherBase());
    return named;
}

void requireBaseOf(const fs::path &adapter, const fs::path &base, ModelParts parts)
{
    if (!isThere(adapter / trainerStateFile) || (parts != ModelParts::Weights && !hasAllWeights(base)))
        return;
    if (!isRecordedBase(TrainerState::load(adapter), base, parts))
        throw badInput(tr("The base model in %1 has changed since this checkpoint was trained on it.", base), adapter,
                       wayToAnotherBase());
}

void requireStartOf(const fs::path &checkpoint, const ModelLocation &start)
{
    if (!isThere(checkpoint / trainerStateFile))
        return;
    const TrainerState state = TrainerState::load(checkpoint);
    if (!isRecordedBase(state, start.base, ModelParts::Weights)
        || (start.adapter && !state.modelFingerprint.ends_with(adapterFingerprint(*start.adapter))))
        throw badInput(tr("This model has changed since the run started from it."), start.id,
                       tr("Put the original back, or name the model itself in place of step 0."));
}

} // namespace luthier
