#include "core/engine/train/session.h"

#include "core/base/system.h"
#include "core/engine/train/dpoobjective.h"
#include "core/engine/train/grpoobjective.h"
#include "core/engine/train/hardware.h"
#include "core/engine/train/sftobjective.h"
#include "core/engine/train/trainer.h"
#include "core/recipe/recipefile.h"
#include "core/runs/checkpoints.h"
#include "core/runs/retention.h"

#include "core/base/units.h"
#include "core/engine/train/outofmemory.h"
#include "core/preflight/fitting.h"
#include "core/track/tracker.h"
#include <unistd.h>

namespace luthier {
namespace {

void showActivity(RunWriter &run, const std::string &activity)
{
    run.update([&](RunStatus &status) { status.activity = activity; });
}

void logSetUp(RunWriter &run, const Plan &plan, const Trainee &trainee)
{
    using namespace settings;
    const Recipe &recipe = plan.recipe;
    int64_t trained = 0;
    for (const Parameter &parameter : trainee.trainedParameters())
        trained += parameter.value.numel();
    run.log(tr("%1: %2 with %3 parameters; %4 are trained, on %5 rows.", recipe[modelId],
               plan.model.config.family->title, parameterCount(plan.model.config), trained, plan.data.trainRowCount()));
    run.log(tr("Computing on %1 in %2, with %3 threads, the %4 route and %5 tokens at a time.", recipe[device],
               recipe[precision], *recipe[threads], recipe[matrixRoute], *recipe[microBatchTokens]));
    if (recipe[offload] != "none" && recipe[device] == "cpu")
        run.log(tr("On a CPU everything is in main memory already, so train.offload moves nothing."));
    run.log(describeRetention(recipe[keepLast]));
}

void warnOfUntrainedTokens(RunWriter &run, const Plan &plan, const StartingModel &start)
{
    if (!start.files || !start.trainedAdapter || start.trainedAdapter->config.ownsEmbedding
        || !settings::hasPrompts(plan.recipe))
        return;
    const Example example = plan.data.example(makeSampler(plan).batchAt(0, 1)[0]);
    const std::vector<std::string> tokens =
        findUntrainedTokens(*start.files, plan.model.format->tokenizer(), example.ids);
    if (!tokens.empty())
        run.warn(tr("The model has never learnt the tokens %1, and LoRA cannot reach them, so it may never end a "
                    "reply. Set adapter.also_train to both, or start from the instruct model.",
                    join(tokens, ", ")));
}

std::unique_ptr<Objective> makeObjective(const Plan &plan, const Trainee &trainee, const StopCheck &stopRequested)
{
    const Recipe &recipe = plan.recipe;
    const Policy policy = trainee.policy();
    if (settings::isDpo(recipe))
        return std::make_unique<DpoObjective>(recipe, policy, trainee.reference());
    if (settings::isGrpo(recipe))
        return std::make_unique<GrpoObjective>(recipe, policy, trainee.reference(),
                                               RolloutMaker(recipe, policy, plan.model.format, stopRequested));
    return std::make_unique<SftObjective>(policy, recipe[settings::balanceLoss]);
}

void predictMemory(RunWriter &run, const Plan &plan)
{
    const Target target = Target::of(plan.recipe, Machine::here());
    const Workload workload = Workload::of(plan);
    const MemoryEstimate memory = estimateMemory(plan, plan.recipe, workload, target);
    run.update([&](RunStatus &status) {
        status.predictedBytes = std::round(memory.total());
        status.peakBytes.reset();
    });
    if (memory.total() - memory.program <= static_cast<double>(target.freeBytes))
        return;
    const std::optional<Fitting> fitting = findFitting(plan, workload, target);
    run.warn(tr("At its longest examples this run may need %1, and %2 are free. %3",
                formatBytes(std::llround(memory.total())), formatBytes(target.freeBytes),
                fitting ? fitting->describe() : ""));
}

Error describeShortage()
{
    return failure(
        tr("Memory ran out, and smaller micro-batches could not help."), {},
        tr("Resume with train.checkpointing=true, or let \"luthier-cli check --fit\" find settings that fit."));
}

void prepareAndTrain(RunWriter &run, std::optional<Plan> given, std::optional<LiveTracking> &tracking,
                     const StopCheck &stopRequested)
{
    Meters meters;
    Watcher watcher{.stopRequested = stopRequested, .downloadProgress = [&](const DownloadProgress &progress) {
                        showActivity(run, tr("Downloading %1: %2", progress.file, progress.describe()));
                    }};
    showActivity(run, tr("Checking the model and the data"));
    Plan plan =
        given ? std::move(*given) : makePlan(readRecipe(run.folder().recipeFile()), run.status().created, {}, watcher);
    watcher.notice = [&](const std::string &text) { run.log(text); };
    std::ranges::for_each(plan.notices, watcher.notice);
    Recipe &recipe = plan.recipe;
    const Compute compute = settleCompute(recipe);
    predictMemory(run, plan);

    const StartingModel start = prepareStartingModel(plan, run.folder(), watcher);

    TrainerState state{.dataFingerprint = plan.data.fingerprint(),
                       .modelFingerprint = start.fingerprint,
                       .settings = fixedSettings(recipe)};
    std::optional<fs::path> checkpoint;
    if (const int64_t step = findResumeStep(run.folder(), watcher.notice); step > 0) {
        checkpoint = run.folder().checkpoint(step);
        const TrainerState stored = TrainerState::load(*checkpoint);
        state.requireContinues(stored);
        state = stored;
        run.log(tr("Resuming from step %1.", step));
    }

    showActivity(run, tr("Loading the model"));
    Trainee trainee(plan, start, checkpoint, compute, stopRequested);
    AdamW optimizer(trainee.trainedParameters(), optimizerOptionsOf(recipe));
    if (checkpoint)
        loadTensors(*checkpoint / optimizerFile, optimizer.state());
    settleMicroBatch(recipe, start.config, compute);
    writeFileAtomically(run.folder().recipeFile(), recipeYaml(recipe));
    run.update([&](RunStatus &status) {
        status.modelRevision = plan.model.location.baseRevision;
        status.dataFingerprint = state.dataFingerprint;
    });
    logSetUp(run, plan, trainee);

    warnOfUntrainedTokens(run, plan, start);
    const std::unique_ptr<Objective> objective = makeObjective(plan, trainee, stopRequested);
    tracking.emplace(run.folder(), recipe);
    Trainer({plan, trainee, optimizer, *objective, run, meters}, state, stopRequested).train();
}

void end(RunWriter &run, RunState state, const std::string &message)
{
    run.log(message);
    fs::remove(run.folder().stopFile());
    fs::remove(run.folder().profileRequestFile());
    run.endSaveRequest();
    run.update([&](RunStatus &status) {
        status.state = state;
        status.error = state == RunState::Failed ? message : "";
        status.activity.clear();
        status.secondsLeft.reset();
    });
}

} // namespace

void trainRun(RunClaim claim, std::optional<Plan> plan, const StopCheck &interrupted)
{
    reuseFreedMemory();
    std::optional<LiveTracking> tracking; // it ends after the run has, so that it never holds the run up
    RunWriter run(std::move(claim));
    try {
        run.update([](RunStatus &status) {
            status.state = RunState::Preparing;
            status.pid = ::getpid();
            status.versions = {{"luthier", version()}, {"libtorch", torchVersion()}};
            status.error.clear();
        });
        prepareAndTrain(run, std::move(plan), tracking, [&] { return interrupted() || run.isStopRequested(); });
    } catch (const Cancelled &) {
        return end(run, RunState::Stopped, tr("Stopped at step %1.", run.status().step));
    } catch (...) {
        const Error error = isOutOfMemory() ? describeShortage() : currentError();
        end(run, RunState::Failed, error.what());
        throw Error(error);
    }
    end(run, RunState::Finished, tr("Finished."));
}

} // namespace luthier
