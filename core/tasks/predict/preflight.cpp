#include "core/tasks/predict/preflight.h"

#include "core/base/message.h"
#include "core/base/units.h"
#include "core/runs/claim.h"
#include "core/runs/runstatus.h"
#include "core/tasks/predict/tpumemory.h"
#include "core/tasks/predict/workload.h"

#include "core/base/disk.h"
#include "core/base/system.h"
#include <string>

namespace luthier {
namespace {

using namespace settings;

Message bytesText(double bytes)
{
    return formatBytes(std::llround(bytes));
}

Preflight withWork(Preflight preflight, const Plan &plan)
{
    const Recipe &recipe = plan.recipe;
    if (!evaluates(recipe))
        preflight.heldOutRows = 0;
    if (!plan.data.isWhole) {
        preflight.epochs = recipe[steps] ? std::nullopt : std::optional(recipe[epochs].value_or(1));
        return preflight;
    }
    preflight.examples = plan.data.trainRowCount();
    preflight.heldOutRows = plan.data.evalRowsAvailable;
    preflight.epochs =
        static_cast<double>(*recipe[steps]) / static_cast<double>(makeSampler(plan).batchesPerEpoch(recipe[batchSize]));
    return preflight;
}

Message describeWork(const Preflight &preflight)
{
    const double passes = preflight.epochs.value_or(0);
    const Message times = formatFixed(passes, std::abs(passes - std::round(passes)) < 0.05 ? 0 : 1);
    const Message share = formatFixed(100 * passes, passes < 0.01 ? 2 : 0) + '%';
    const std::string stepCount = formatGrouped(preflight.steps.value_or(0));
    if (!preflight.epochs)
        return tr("The run makes %1 steps", stepCount);
    if (!preflight.examples)
        return passes > 1 ? tr("The run goes %1 times through the data", times)
                          : tr("The run covers %1 of the data", share);
    const std::string count = formatGrouped(*preflight.examples);
    return passes < 1      ? tr("The run covers %1 of the %2 examples in %3 steps", share, count, stepCount)
           : passes < 1.05 ? tr("The run goes once through the %1 examples in %2 steps", count, stepCount)
                           : tr("The run goes %1 times through the %2 examples in %3 steps", times, count, stepCount);
}

/// Nothing if it cannot be written, which is a problem.
std::optional<double> freeBytesAt(fs::path &folder, std::vector<Message> &problems)
{
    std::error_code unreadable;
    while (!fs::exists(folder, unreadable) && folder.has_relative_path())
        folder = folder.parent_path();
    if (fs::is_directory(folder, unreadable) && canWrite(folder))
        return static_cast<double>(fs::space(folder, unreadable).available);
    problems.push_back(tr("%1: Nothing can be written here. Change its permissions, or choose another place.", folder));
    return std::nullopt;
}

/// Fewer checkpoints, so that they fit beside `otherBytes`.
std::optional<Fitting> fitCheckpoints(const Plan &plan, double freeBytes, double otherBytes)
{
    const double each = checkpointBytes(plan);
    const int64_t room = std::min<int64_t>(12, std::llround(std::floor((freeBytes - otherBytes) / each)));
    const int64_t last = room - (evaluates(plan.recipe) ? 2 : 1);
    if (last >= 1)
        return Fitting{.changes = {{&keepLast, std::to_string(last)}},
                       .bytes = otherBytes + each * static_cast<double>(room),
                       .isOfDisk = true};
    if (room < 1)
        return std::nullopt;
    Fitting onlyTheEnd{.changes = {{&saveEvery, "0"}}, .bytes = otherBytes + each, .isOfDisk = true};
    if (plan.recipe[keepBest])
        onlyTheEnd.changes.emplace_back(&keepBest, "false");
    return onlyTheEnd;
}

void checkDisks(Preflight &preflight, const Plan &plan, const std::optional<fs::path> &out)
{
    const ModelPlan &model = plan.model;
    const auto parameters = static_cast<double>(parameterCount(model.config));
    const double checkpoints = static_cast<double>(mostCheckpointsAtOnce(plan)) * checkpointBytes(plan);
    preflight.diskBytes = checkpoints + (model.mergesAdapter ? 4 * parameters : 0);
    const auto checkRoom = [&](const std::string &place, std::optional<double> free, double bytes,
                               double ofCheckpoints) {
        if (!free || bytes <= *free)
            return;
        const auto fitting = fitCheckpoints(plan, *free, bytes - ofCheckpoints);
        preflight.diskShortage =
            tr("%1: This disk has %2 free, and %3 are needed. %4", place, bytesText(*free), bytesText(bytes),
               fitting ? fitting->describe() : tr("Free some, or choose another place."));
        if (preflight.fits())
            preflight.fitting = fitting;
    };
    if (const HostResources &resources = preflight.resources; resources.host != localHost)
        return checkRoom(resources.host, resources.freeDiskBytes, preflight.diskBytes, checkpoints);

    fs::path folder = out.value_or(runsFolder());
    double needed = preflight.diskBytes;
    if (!model.fromScratch && !hasAllWeights(model.location.base)) {
        preflight.downloadBytes = weightFileBytes(model.config);
        fs::path cache = model.location.base;
        const std::optional<double> free = freeBytesAt(cache, preflight.problems);
        checkRoom(cache, free, preflight.downloadBytes, 0);
        needed += mountPointOf(cache) == mountPointOf(folder) ? preflight.downloadBytes : 0;
        if (HubSettings::fromEnvironment().offline)
            preflight.problems.push_back(
                tr("The model's weights are not cached, and HF_HUB_OFFLINE is set. Unset it."));
    }
    const std::optional<double> free = freeBytesAt(folder, preflight.problems);
    checkRoom(folder, free, needed, checkpoints);
    try {
        if (out)
            requireUnusedFolder(*out);
    } catch (const Error &error) {
        preflight.problems.emplace_back(error.message());
    }
}

std::optional<Error> findBucketObstacle(const Plan &plan)
{
    constexpr double largestUpload = 10'000.0 * 10 * mebibyte; // S3's most parts, of the size that Arrow gives them
    const MemoryEstimate files = trainedBytes(plan);
    const double largest = std::max(files.weights, files.optimizer);
    if (!plan.recipe[bucket].starts_with("s3://") || largest <= largestUpload)
        return std::nullopt;
    return badInput(tr("A checkpoint would have a file of %1, and one that is sent to S3 can have at most %2.",
                       bytesText(largest), bytesText(largestUpload)),
                    std::string(bucket.key),
                    files.weights <= largestUpload
                        ? tr("Set train.optimizer to adamw8bit, use LoRA, or leave out the bucket.")
                        : tr("Use LoRA, or leave out the bucket."));
}

Preflight preflightOnTpu(const Plan &plan, const HostResources &resources)
{
    const Slice &slice = *resources.slice;
    Preflight preflight{.resources = resources,
                        .memory = estimateChipMemory(plan, slice),
                        .steps = plan.recipe[steps],
                        .maxText = MaxTextRecipe::of(plan, slice)};
    preflight.target.freeBytes = slice.chipBytes;
    preflight.problems = preflight.maxText->problems;
    if (resources.knowsMemory && !preflight.fits())
        preflight.memoryShortage =
            preflight.problems.emplace_back(tr("The run needs more memory than a chip has. Lower data.max_length or "
                                               "train.batch_size, or take a TPU with more chips."));
    preflight.diskBytes = static_cast<double>(mostCheckpointsAtOnce(plan)) * checkpointBytes(plan);
    return preflight;
}

} // namespace

Message Preflight::describe() const
{
    const Message work = describeWork(*this);
    const Message needs =
        tr("needs %1 of memory and %2 of disk", bytesText(memory.total()), bytesText(diskBytes + downloadBytes));
    Message sentence = !time || !time->seconds ? tr("%1, and %2.", work, needs)
                       : isUpperBound ? tr("%1, takes at most %2, and %3.", work, formatDuration(*time->seconds), needs)
                                      : tr("%1, takes about %2, and %3.", work, formatDuration(*time->seconds), needs);
    if (!heldOutRows)
        return sentence;
    return sentence + " "
           + (*heldOutRows == 0 ? tr("Nothing is held out to tell whether it helps.")
                                : tr("Rows held out to tell whether it helps: %1.", formatGrouped(*heldOutRows)));
}

Message Preflight::describeMemory() const
{
    const Message needed = target.workers > 1
                               ? tr("For each of %1 workers, %2", target.workers, bytesText(memory.total()))
                               : bytesText(memory.total());
    if (!resources.knowsMemory)
        return tr("%1. How much %2 has cannot be told from here", needed, resources.host);
    if (resources.slice)
        return tr("About %1 of the %2 of each of %3 chips", needed, formatBytes(target.freeBytes),
                  resources.slice->chips);
    const Message free = formatBytes(target.freeBytes);
    if (target.onGpu)
        return tr("%1 of the %2 free on the GPU", needed, free);
    return resources.host == localHost ? tr("%1 of the %2 free on this computer", needed, free)
                                       : tr("%1 of the %2 free on %3", needed, free, resources.host);
}

Message Preflight::describeTime() const
{
    if (!time)
        return resources.slice ? tr("Not known for a TPU") : tr("Not measured yet");
    const Message step =
        time->stepSeconds < 60 ? tr("%1 s", formatFixed(time->stepSeconds, 1)) : formatDuration(time->stepSeconds);
    if (!time->seconds)
        return isUpperBound ? tr("At most %1 a step", step) : tr("About %1 a step", step);
    const Message whole = formatDuration(*time->seconds);
    return isUpperBound ? tr("At most %1, at %2 a step", whole, step) : tr("About %1, at %2 a step", whole, step);
}

Message Preflight::describeDisk() const
{
    const Message size = bytesText(diskBytes);
    const Message checkpoints = steps ? tr("%1 of checkpoints", size) : tr("%1 a checkpoint", size);
    return downloadBytes > 0 ? tr("%1, and a download of %2", checkpoints, bytesText(downloadBytes)) : checkpoints;
}

Preflight Preflight::of(const Plan &plan, const Workload &workload, const HostResources &resources,
                        const std::optional<fs::path> &out)
{
    if (resources.slice)
        return withWork(preflightOnTpu(plan, resources), plan);
    Preflight preflight{.resources = resources,
                        .target = targetAt(resources, plan.recipe),
                        .isUpperBound = workload.isUpperBound,
                        .steps = plan.recipe[settings::steps]};
    preflight.memory = estimateMemory(plan, plan.recipe, workload, preflight.target);
    if (const auto speed = resources.host == localHost ? Speed::recall(plan, workload, preflight.target) : std::nullopt)
        preflight.time = estimateTime(plan, workload, *speed, preflight.target);
    if (preflight.target.onGpu && resources.gpus > 0 && plan.recipe[processes] > resources.gpus)
        preflight.problems.push_back(
            tr("There are %1 processes for %2 GPUs. Lower train.processes.", plan.recipe[processes], resources.gpus));
    if (plan.recipe[device] == "cuda" && !resources.machine.gpu)
        preflight.problems.push_back(
            tr("No NVIDIA GPU can be used here. Check the driver, or set train.device to cpu."));
    if (!preflight.fits()) {
        preflight.fitting = findFitting(plan, workload, preflight.target);
        preflight.memoryShortage = preflight.problems.emplace_back(tr(
            "The run needs more memory than is free. %1",
            preflight.fitting ? preflight.fitting->describe() : tr("Lower data.max_length, or use a smaller model.")));
    }
    checkDisks(preflight, plan, out);
    if (!preflight.diskShortage.empty())
        preflight.problems.push_back(preflight.diskShortage);
    if (const auto obstacle = findBucketObstacle(plan))
        preflight.problems.emplace_back(obstacle->message());
    return withWork(std::move(preflight), plan);
}

void Preflight::requireRoom(const Recipe &recipe) const
{
    if (!isShort() || recipe[force])
        return;
    const Message memoryText = memoryShortage.empty() ? "" : tr("%1. %2", describeMemory(), memoryShortage);
    throw badInput(memoryText + (memoryText.empty() || diskShortage.empty() ? "" : "\n") + diskShortage, {},
                   tr("To start it anyway, pass --force or set train.force."));
}

Target targetAt(const HostResources &resources, const Recipe &recipe)
{
    return Target::of(recipe, resources.machine, resources.nodes, resources.processor);
}

Plan makePlanFor(const HostResources &resources, const Recipe &recipe, const DataExtent &extent, const Watcher &watcher)
{
    Plan plan = makePlan(recipe, unixTime(), extent, watcher);
    if (const auto length = resources.slice ? std::nullopt : lengthWithinMemory(plan, targetAt(resources, plan.recipe)))
        return withLengthLowered(plan, *length, extent, watcher);
    return plan;
}

void requireBucketTakes(const Plan &plan)
{
    if (const auto obstacle = findBucketObstacle(plan))
        throw Error(*obstacle);
}

} // namespace luthier
