#include "core/engine/train/session.h"

#include "core/base/message.h"
#include "core/base/system.h"
#include "core/base/units.h"
#include "core/engine/gpu/module.h"
#include "core/engine/gpu/outofmemory.h"
#include "core/engine/nn/tensorheap.h"
#include "core/engine/train/device/hardware.h"
#include "core/engine/train/roomcheck.h"
#include "core/engine/train/startingmodel.h"
#include "core/engine/train/teamstart.h"
#include "core/engine/train/trainer.h"
#include "core/engine/train/untrainedtokens.h"
#include "core/recipe/cadence.h"
#include "core/recipe/settings.h"
#include "core/runs/checkpoints.h"
#include "core/runs/retention.h"
#include "core/runs/runstatus.h"
#include "core/runs/track/tracker.h"
#include "core/tasks/models/relocation.h"
#include "core/tasks/predict/memory.h"

#include <algorithm>
#include <optional>

namespace luthier {
namespace {

void showActivity(RunWriter &run, const Message &activity)
{
    run.update([&](RunStatus &status) { status.activity = activity; });
}

void logSetUp(RunWriter &run, const Plan &plan, const Team &team)
{
    using namespace settings;
    const Recipe &recipe = plan.recipe;
    const int64_t trained = trainedParameterCount(plan.model);
    run.log(tr("%1: %2 with %3 parameters; %4 are trained, on %5 rows.", recipe[modelId],
               plan.model.config.family->title, parameterCount(plan.model.config), trained, plan.data.trainRowCount()));
    run.log(tr("Computing on %1 in %2, with %3 threads, the %4 route and %5 tokens at a time.", recipe[device],
               recipe[precision], *recipe[threads], recipe[matrixRoute], *recipe[microBatchTokens]));
    if (team.size() > 1)
        run.log(recipe[sharded] ? tr("%1 workers share each batch, and the weights and optimizer.", team.size())
                                : tr("%1 workers share each batch.", team.size()));
    else if (recipe[sharded])
        run.log(tr("With one process, train.sharded has nothing to share."));
    if (recipe[offload] != "none" && recipe[device] == "cpu")
        run.log(tr("On a CPU everything is in main memory already, so train.offload moves nothing."));
    run.log(describeRetention(recipe));
}

uint64_t bytesHeld(const TrainedModel &model, AdamW &optimizer)
{
    uint64_t bytes = 0;
    for (const Parameter &parameter : model.trainedParameters())
        bytes += parameter.value.nbytes();
    for (const auto &[name, tensor] : optimizer.state())
        bytes += tensor.nbytes();
    return bytes;
}

Error errorOfRun()
{
    return isOutOfMemory() ? failure(tr("Memory ran out."), {}, tr("Free some, and resume the run.")) : currentError();
}

/// `given` has been fitted to this machine already.
Plan planOf(const RunFolder &home, std::optional<Plan> given, const Team &team, bool isNew, const Watcher &watcher)
{
    if (given)
        return std::move(*given);
    Plan plan = makePlan(recipeOf(home), home.status().created, {}, watcher);
    awaitEndingRuns(watcher.stopRequested);
    const int64_t length = team.follow([&] {
        const Target target = targetAt(resourcesFor(plan.recipe, team), plan.recipe);
        return isNew ? lengthWithinMemory(plan, target).value_or(0) : 0;
    });
    if (length > 0)
        return withLengthLowered(plan, length, {}, watcher);
    return plan;
}

void reportNewExamples(RunWriter &run, const Team &team, int64_t step)
{
    run.warn(
        tr("This version of Luthier makes other examples of the data than the one that trained up to step %1, as it "
           "corrects faults in reading it. The run goes on from its weights and optimizer state, and its later "
           "losses cannot be compared with the earlier ones.",
           step));
    // The best so far is about to lose that title, and the protection that comes with it.
    for (const CheckpointInfo &checkpoint :
         team.leads() ? listCheckpoints(run.folder()) : std::vector<CheckpointInfo>()) {
        if (checkpoint.isBest)
            run.folder().setPinned(checkpoint.step, true);
    }
}

void loadAndTrain(const RunFolder &home, RunWriter &run, Team &team, Plan &plan, Meters &meters,
                  const ComputePlan &compute, std::optional<LiveTracking> &tracking, const Watcher &watcher)
{
    Recipe &recipe = plan.recipe;
    const StopCheck &stopRequested = watcher.stopRequested;
    StartingModel start;
    const auto prepare = [&] { start = prepareStartingModel(plan, home, watcher); };
    plan.model.mergesAdapter ? takeTurns(team, prepare) : prepare();
    TrainerState state = startingState(plan, home, watcher);
    std::optional<fs::path> checkpoint;
    requireSameSetUp(team, state);
    if (const int64_t step = shareNewestCheckpoint(team, home, watcher.notice); step > 0) {
        checkpoint = home.checkpoint(step);
        state = resumedState(state, plan, home, step);
        run.log(tr("Resuming from step %1.", step));
        if (state.examplesSince == step)
            reportNewExamples(run, team, step);
        if (state.rewardSince == step)
            run.warn(tr("The reward program has been edited since step %1, so later rewards cannot be compared with "
                        "the earlier ones.",
                        step));
    }

    showActivity(run, tr("Loading the model"));
    if (checkpoint && start.trainedAdapter) // all-linear may stand for more modules than when the run began
        start.trainedAdapter->modules = adaptedModules(*checkpoint, start.config, readAdapterConfig(*checkpoint));
    coverUntrainedTokens(start, plan, checkpoint, run);
    TrainedModel model(team, plan, start, checkpoint, compute, stopRequested);
    for (const Message &notice : gpu::takeNotices())
        run.warn(notice);
    AdamW optimizer(model.trainedParameters(), optimizerOptionsOf(recipe, compute));
    if (checkpoint)
        model.parallelism().load(*checkpoint / optimizerFile, optimizer.state());
    settleMicroBatch(recipe, start.config, plan.data.hasImages(), compute);
    recipe.set(settings::microBatchTokens, std::ranges::min(team.gather(*recipe[settings::microBatchTokens])).dump());

    storeRecipe(run.folder(), recipe);
    run.update([&](RunStatus &status) {
        status.model = recipe[settings::modelId];
        status.modelRevision = plan.model.location.baseRevision;
        status.dataFingerprint = state.dataFingerprint;
    });
    logSetUp(run, plan, team);
    if (team.size() > 1)
        run.log(tr("This worker holds %1 of trained weights and optimizer state.",
                   formatBytes(bytesHeld(model, optimizer))));

    const std::unique_ptr<Objective> objective =
        makeObjective({team, recipe, model.policy(), model.reference(), plan.model.format,
                       team.size() > 1 ? StopCheck() : stopRequested, model.teacher()});
    if (team.leads())
        tracking.emplace(run.folder(), recipe);
    Trainer({plan, model, optimizer, *objective, run, meters, team}, state, stopRequested).train();
}

/// `home` is the run's folder on this machine. Only for the leader is that where `run` writes.
void prepareAndTrain(const RunFolder &home, RunWriter &run, Team &team, std::optional<Plan> given,
                     std::optional<LiveTracking> &tracking, const StopCheck &stopRequested)
{
    Meters meters;
    Watcher watcher{.stopRequested = stopRequested, .downloadProgress = [&](const DownloadProgress &progress) {
                        showActivity(run, tr("Downloading %1: %2", progress.file, progress.describe()));
                    }};
    showActivity(run, tr("Checking the model and the data"));
    const bool isNew = team.follow([&] { return home.checkpointSteps().empty(); });
    Plan plan = planOf(home, std::move(given), team, isNew, watcher);
    watcher.notice = [&](const Message &text) { run.log(text); };
    std::ranges::for_each(plan.notices, watcher.notice);

    Recipe &recipe = plan.recipe;
    settleCompute(recipe, team.size());
    recipe.set(settings::precision, team.follow([&] { return recipe[settings::precision]; }));
    const ComputePlan compute = settleCompute(recipe, team.size());
    if (team.size() > 1 && !team.any(!compute.target.onGpu) && !team.tryNccl())
        run.log(tr("NCCL is not available, so the GPUs exchange gradients through Gloo, which is slower."));
    checkRoomToTrain(plan, home, run, team, isNew);
    try {
        loadAndTrain(home, run, team, plan, meters, compute, tracking, watcher);
    } catch (...) {
        if (!isOutOfMemory())
            throw;
        throw describeShortage(plan, team);
    }
}

void begin(RunWriter &run)
{
    reuseFreedMemory();
    run.update([](RunStatus &status) {
        status.state = RunState::Preparing;
        status.pid = processId();
        status.versions = {{"luthier", version()}, {"libtorch", torchVersion()}};
        status.error.clear();
    });
}

} // namespace

void trainRun(RunClaim claim, std::optional<Plan> plan, const StopCheck &interrupted)
{
    std::optional<LiveTracking> tracking; // it ends after the run has, so that it never holds the run up
    RunWriter run(std::move(claim));
    try {
        begin(run);
        Team alone;
        prepareAndTrain(run.folder(), run, alone, std::move(plan), tracking,
                        [&] { return interrupted() || run.isStopRequested(); });
    } catch (const Cancelled &) {
        return run.end(RunState::Stopped, tr("Stopped at step %1.", run.status().step));
    } catch (...) {
        const Error error = errorOfRun();
        run.end(RunState::Failed, error.message());
        throw Error(error);
    }
    run.end(RunState::Finished, tr("Finished."));
}

WorkerEnding trainAsWorker(const RunFolder &run, RunClaim claim, const Seat &seat, const StopCheck &interrupted)
{
    std::optional<LiveTracking> tracking;
    RunWriter writer(std::move(claim));
    const StopCheck stopRequested = [&] { return interrupted() || writer.isStopRequested(); };
    std::optional<Team> team;
    std::optional<Error> error;
    try {
        begin(writer);
        showActivity(writer, tr("Waiting for the other workers"));
        prepareAndTrain(run, writer, team.emplace(seat, stopRequested), std::nullopt, tracking, stopRequested);
        return WorkerEnding::Finished;
    } catch (const Cancelled &) {
        return WorkerEnding::Stopped;
    } catch (const TeamBroken &lost) {
        const auto confession = team ? team->findConfession() : std::nullopt;
        if (!confession) {
            writer.log(lost.what());
            return WorkerEnding::LostPeer;
        }
        error = failure(*confession, {}, {});
    } catch (...) {
        error = errorOfRun();
        if (team)
            team->confess(error->what());
    }
    writer.update([&](RunStatus &status) {
        status.state = RunState::Failed;
        status.error = error->what();
    });
    return static_cast<WorkerEnding>(error->kind());
}

} // namespace luthier
