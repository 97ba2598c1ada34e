#include "core/preflight/preflight.h"

#include "core/base/units.h"
#include "core/runs/claim.h"

#include <unistd.h>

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
    if (!fs::is_directory(folder, unreadable) || ::access(folder.c_str(), W_OK) != 0)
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

} // namespace

std::string Preflight::describeMemory() const
{
    return tr(target.onGpu ? tr("%1 of the %2 free on the GPU") : tr("%1 of the %2 free on this computer"),
              bytesText(memory.total()), formatBytes(target.freeBytes));
}

std::string Preflight::describeTime() const
{
    if (!time)
        return tr("Not measured yet");
    const std::string step =
        time->stepSeconds < 60 ? formatFixed(time->stepSeconds, 1) + " s" : formatDuration(time->stepSeconds);
    const std::string bound = isUpperBound ? tr("At most") : tr("About");
    return time->seconds ? tr("%1 %2, at %3 a step", bound, formatDuration(*time->seconds), step)
                         : tr("%1 %2 a step", bound, step);
}

std::string Preflight::describeDisk() const
{
    const std::string checkpoints = tr(steps ? tr("%1 of checkpoints") : tr("%1 a checkpoint"), bytesText(diskBytes));
    return downloadBytes > 0 ? tr("%1, and a download of %2", checkpoints, bytesText(downloadBytes)) : checkpoints;
}

Preflight Preflight::of(const Plan &plan, const Workload &workload, const Machine &machine,
                        const std::optional<fs::path> &out)
{
    Preflight preflight{.target = Target::of(plan.recipe, machine),
                        .isUpperBound = workload.isUpperBound,
                        .steps = plan.recipe[settings::steps]};
    preflight.memory = estimateMemory(plan, plan.recipe, workload, preflight.target);
    if (const auto speed = Speed::recall(plan, workload, preflight.target))
        preflight.time = estimateTime(plan, workload, *speed);
    if (plan.recipe[device] == "cuda" && !machine.gpu)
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
