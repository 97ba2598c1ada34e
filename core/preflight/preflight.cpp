#include "core/preflight/preflight.h"

#include "core/base/message.h"
#include "core/base/units.h"
#include "core/preflight/tpumemory.h"
#include "core/preflight/workload.h"
#include "core/runs/claim.h"
#include "core/runs/runstatus.h"

#include "core/base/disk.h"
#include <string>

namespace luthier {
namespace {

using namespace settings;

std::string bytesText(double bytes)
{
    return formatBytes(std::llround(bytes));
}

void checkFolder(fs::path folder, double bytes, std::vector<std::string> &problems)
{
    std::error_code unreadable;
    while (!fs::exists(folder, unreadable) && folder.has_relative_path())
        folder = folder.parent_path();
    const auto available = static_cast<double>(fs::space(folder, unreadable).available);
    if (!fs::is_directory(folder, unreadable) || !canWrite(folder))
        problems.push_back(
            tr("%1: Nothing can be written here. Change its permissions, or choose another place.", folder));
    else if (bytes > available)
        problems.push_back(tr("%1: This disk has %2 free, and %3 are needed. Free some, or set train.keep_last.",
                              folder, bytesText(available), bytesText(bytes)));
}

void checkDisks(Preflight &preflight, const Plan &plan, const std::optional<fs::path> &out)
{
    const ModelPlan &model = plan.model;
    const auto parameters = static_cast<double>(parameterCount(model.config));
    // Besides the last ones, there is the best and the one being written.
    const int64_t kept = std::min(checkpointCount(plan.recipe), plan.recipe[keepLast].value_or(INT32_MAX) + 2);
    preflight.diskBytes =
        static_cast<double>(kept) * checkpointBytes(plan) + (model.mergesAdapter ? 4 * parameters : 0);
    if (const Venue &venue = preflight.venue; venue.host != localHost) {
        if (venue.freeDiskBytes && preflight.diskBytes > static_cast<double>(*venue.freeDiskBytes))
            preflight.problems.push_back(
                tr("%1 has %2 free, and %3 are needed. Give it another scratch folder, or set train.keep_last.",
                   venue.host, formatBytes(*venue.freeDiskBytes), bytesText(preflight.diskBytes)));
        return;
    }
    checkFolder(out.value_or(runsFolder()), preflight.diskBytes, preflight.problems);
    if (!model.fromScratch && !hasAllWeights(model.location.base)) {
        const Json &config = model.config.source;
        const auto type = valueOr(config, "dtype", valueOr<std::string>(config, "torch_dtype", {}));
        preflight.downloadBytes = parameters * (type.ends_with("16") ? 2 : 4);
        checkFolder(model.location.base, preflight.downloadBytes, preflight.problems);
        if (HubSettings::fromEnvironment().offline)
            preflight.problems.push_back(
                tr("The model's weights are not cached, and HF_HUB_OFFLINE is set. Unset it."));
    }
    try {
        if (out)
            requireUnusedFolder(*out);
    } catch (const Error &error) {
        preflight.problems.emplace_back(error.what());
    }
}

Preflight preflightOnTpu(const Plan &plan, const Venue &venue)
{
    const Slice &slice = *venue.slice;
    Preflight preflight{.venue = venue,
                        .target = {.freeBytes = slice.chipBytes},
                        .memory = estimateChipMemory(plan, slice),
                        .steps = plan.recipe[steps],
                        .maxText = MaxTextRecipe::of(plan, slice)};
    preflight.problems = preflight.maxText->problems;
    if (venue.knowsMemory && !preflight.fits())
        preflight.problems.push_back(tr("The run needs more memory than a chip has. Lower data.max_length or "
                                        "train.batch_size, or take a TPU with more chips."));
    preflight.diskBytes = static_cast<double>(checkpointCount(plan.recipe)) * checkpointBytes(plan);
    return preflight;
}

} // namespace

std::string Preflight::describeMemory() const
{
    const std::string needed = target.workers > 1
                                   ? tr("For each of %1 workers, %2", target.workers, bytesText(memory.total()))
                                   : bytesText(memory.total());
    if (!venue.knowsMemory)
        return tr("%1. How much %2 has cannot be told from here", needed, venue.host);
    if (venue.slice)
        return tr("About %1 of the %2 of each of %3 chips", needed, formatBytes(target.freeBytes), venue.slice->chips);
    const std::string free = formatBytes(target.freeBytes);
    if (target.onGpu)
        return tr("%1 of the %2 free on the GPU", needed, free);
    return venue.host == localHost ? tr("%1 of the %2 free on this computer", needed, free)
                                   : tr("%1 of the %2 free on %3", needed, free, venue.host);
}

std::string Preflight::describeTime() const
{
    if (!time)
        return venue.slice ? tr("Not known for a TPU") : tr("Not measured yet");
    const std::string step =
        time->stepSeconds < 60 ? tr("%1 s", formatFixed(time->stepSeconds, 1)) : formatDuration(time->stepSeconds);
    if (!time->seconds)
        return isUpperBound ? tr("At most %1 a step", step) : tr("About %1 a step", step);
    const std::string whole = formatDuration(*time->seconds);
    return isUpperBound ? tr("At most %1, at %2 a step", whole, step) : tr("About %1, at %2 a step", whole, step);
}

std::string Preflight::describeDisk() const
{
    const std::string size = bytesText(diskBytes);
    const std::string checkpoints = steps ? tr("%1 of checkpoints", size) : tr("%1 a checkpoint", size);
    return downloadBytes > 0 ? tr("%1, and a download of %2", checkpoints, bytesText(downloadBytes)) : checkpoints;
}

Preflight Preflight::of(const Plan &plan, const Workload &workload, const Venue &venue,
                        const std::optional<fs::path> &out)
{
    if (venue.slice)
        return preflightOnTpu(plan, venue);
    Preflight preflight{.venue = venue,
                        .target = Target::of(plan.recipe, venue.machine, venue.nodes),
                        .isUpperBound = workload.isUpperBound,
                        .steps = plan.recipe[settings::steps]};
    preflight.memory = estimateMemory(plan, plan.recipe, workload, preflight.target);
    if (const auto speed = venue.host == localHost ? Speed::recall(plan, workload, preflight.target) : std::nullopt)
        preflight.time = estimateTime(plan, workload, *speed, preflight.target.workers);
    if (preflight.target.onGpu && venue.gpus > 0 && plan.recipe[processes] > venue.gpus)
        preflight.problems.push_back(
            tr("There are %1 processes for %2 GPUs. Lower train.processes.", plan.recipe[processes], venue.gpus));
    if (plan.recipe[device] == "cuda" && !venue.machine.gpu)
        preflight.problems.push_back(
            tr("No NVIDIA GPU can be used here. Check the driver, or set train.device to cpu."));
    if (!preflight.fits()) {
        preflight.fitting = findFitting(plan, workload, preflight.target);
        preflight.problems.push_back(tr("The run needs more memory than is free. %1",
                                        preflight.fitting ? preflight.fitting->describe()
                                                          : tr("Lower data.max_length, or use a smaller model.")));
    }
    checkDisks(preflight, plan, out);
    return preflight;
}

} // namespace luthier
